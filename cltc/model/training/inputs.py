"""Whatever a caller gives to train with, as corpora, labels and a lexicon."""

import os
from collections.abc import Sequence, Sized
from typing import TypeVar

import numpy as np

from cltc.errors import InputError
from cltc.lang.languages import language_code
from cltc.model.arrays import Ints
from cltc.model.lexicon.compiled import Lexicon, compile_lexicon
from cltc.model.model import Model
from cltc.model.storage.file import is_model_file, load
from cltc.model.training import checks
from cltc.model.training.class_names import ClassLines, parse_classes
from cltc.readers import (
    Corpus,
    Dictionary,
    Source,
    read_corpus,
    read_dictionary,
    suggest_language,
    where_to_get_dictionary,
)
from cltc.readers.corpus.in_memory import Data
from cltc.readers.dictionary.in_memory import Words
from cltc.readers.dictionary.reading import each_dictionary
from cltc.readers.labels import merge_labels

T = TypeVar("T")
# A model stands for its dictionaries.
OneDictionary = Model | Lexicon | Dictionary | Source
Dictionaries = OneDictionary | Sequence[OneDictionary] | Words


def as_corpus(given: Corpus | Source | Data | None, labelled: bool) -> Corpus:
    if given is None or (
        isinstance(given, Sized) and not isinstance(given, str) and not len(given)
    ):
        return Corpus([])
    return read_corpus(given, labelled=labelled)


def number_classes(corpus: Corpus) -> tuple[list[str], Ints]:
    if corpus.labels is None or not len(corpus.texts) or len(corpus.labels) != len(corpus.texts):
        raise InputError("Training needs English documents, each with one label.")
    names = merge_labels([str(label) for label in corpus.labels])
    if "" in names:
        raise InputError(
            f"English document {names.index('') + 1} has no label. Give it one, or remove it."
        )
    classes = sorted(set(names))
    checks.check_classes(classes)
    number = {name: index for index, name in enumerate(classes)}
    return classes, np.array([number[name] for name in names])


def read_classes(
    given: ClassLines | Model | None, labelled: Corpus, topics: int | None
) -> dict[str, str] | Model | None:
    """The typed classes, or the model whose classes to take. None if `labelled` gives them."""
    if given is None:
        number_classes(labelled)
        return None
    if topics is not None:
        raise InputError(
            "Without English documents the topics are borrowed. Leave out their number."
        )
    given = _loaded(given)
    return given if isinstance(given, Model) else parse_classes(given)


def prepare_lexicon(given: Dictionaries, language: str | None, unlabelled: Corpus) -> Lexicon:
    """Read and merge the dictionaries, in the language that is given or that the files suggest."""
    several = [_opened(each) for each in each_dictionary(given)]
    match several:
        case []:
            spoken = language_code(language) if language else suggest_language(unlabelled.texts)
            raise InputError(f"Training needs a dictionary. {where_to_get_dictionary(spoken)}")
        case [Lexicon() as compiled] if language in (None, compiled.language):
            return compiled
    dictionaries = [
        dictionary
        for each in several
        for dictionary in (each.dictionaries() if isinstance(each, Lexicon) else [each])
    ]
    language = checks.settle_language(language, dictionaries, unlabelled.texts)
    return compile_lexicon(dictionaries, language)


def _loaded(given: T) -> T | Model:
    return load(given) if isinstance(given, str | os.PathLike) and is_model_file(given) else given


def _opened(given: OneDictionary) -> Lexicon | Dictionary:
    given = _loaded(given)
    if isinstance(given, Model):
        return given.lexicon
    return given if isinstance(given, Lexicon | Dictionary) else read_dictionary(given)
