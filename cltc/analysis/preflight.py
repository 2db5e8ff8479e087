"""What can be said of a training run's inputs before it starts, even while some are missing."""

from collections.abc import Sequence
from typing import NamedTuple

from cltc.errors import InputError, WrongInput
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.model import Model
from cltc.model.training import checks
from cltc.model.training.inputs import prepare_lexicon
from cltc.readers import Corpus, Dictionary, suggest_language
from cltc.readers.labels import number_corrections


class Findings(NamedTuple):
    refusal: WrongInput | None
    coverage: checks.Coverage | None = None  # Of the unlabelled documents.


def likely_language(dictionaries: Sequence[Dictionary | Model], texts: Sequence[str]) -> str | None:
    """The source language that training would settle on, or the texts' own with no dictionary."""
    if not dictionaries:
        written = suggest_language(texts)
        return None if written == "en" else written
    # A model knows its language, so its entries need not be unpacked.
    stated = [
        Dictionary([], language=each.language) if isinstance(each, Model) else each
        for each in dictionaries
    ]
    try:
        return checks.settle_language(None, stated, texts)
    except WrongInput:  # They disagree, which `merged` will say.
        return next(each.language for each in stated if each.language)
    except InputError:
        return None


def merged(
    dictionaries: Sequence[Dictionary | Model], language: str | None
) -> Lexicon | WrongInput | None:
    """The dictionaries as `train` takes them without further work, or why they cannot be used."""
    if not (dictionaries and language):
        return None
    try:
        return prepare_lexicon(dictionaries, language, Corpus([]))
    except InputError as error:
        return WrongInput(str(error), "dictionary")


def examine(labelled: Corpus, unlabelled: Corpus, lexicon: Lexicon | WrongInput | None) -> Findings:
    """An input that is still missing is an empty corpus, or None."""
    if isinstance(lexicon, WrongInput):
        return Findings(lexicon)
    try:
        if lexicon:
            checks.check_languages(lexicon, labelled, unlabelled)
        else:
            _check_without_dictionary(labelled, unlabelled)
        if labelled.labels:
            checks.check_classes(sorted(set(labelled.labels)))
    except WrongInput as refusal:
        return Findings(refusal.with_traceback(None))
    if lexicon and unlabelled.texts:
        return Findings(None, checks.coverage(lexicon, unlabelled.texts))
    return Findings(None)


def refuse_corrections(corrections: Corpus, classes: Sequence[str]) -> WrongInput | None:
    """Why these cannot be learned from, if so. `classes` is empty while they are missing."""
    if suggest_language(corrections.texts) == "en":
        reason = "The corrections are in English. Give documents in the language to classify."
        return WrongInput(reason, "corrections")
    try:
        if classes:
            number_corrections(corrections, sorted(set(classes)))
    except WrongInput as refusal:
        return refusal.with_traceback(None)
    return None


def _check_without_dictionary(labelled: Corpus, unlabelled: Corpus) -> None:
    checks.check_sides(
        labelled_foreign=suggest_language(labelled.texts) not in (None, "en"),
        unlabelled_english=suggest_language(unlabelled.texts) == "en",
    )
