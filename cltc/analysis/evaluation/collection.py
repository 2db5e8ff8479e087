"""A file of documents, tokenised once for every method and every question about it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count

import numpy as np
from scipy import sparse

from cltc.analysis.evaluation.sorting import Outcome, Sorted
from cltc.analysis.evaluation.subjects import Subjects
from cltc.analysis.evaluation.word_types import WordTypes
from cltc.errors import InputError
from cltc.lang import Token, folding_for
from cltc.lang.languages import language_name
from cltc.model.arrays import Bools, Ints, Numbering, Sparse, count_matrix
from cltc.model.documents import Documents, encode, map_batches, tokens_of
from cltc.model.inference import Translations
from cltc.model.methods import DEFAULT_METHOD
from cltc.model.model import NO_CLASS, Inference, Model, as_texts
from cltc.model.training.checks import other_language
from cltc.progress import Progress, silent
from cltc.readers import Corpus

# Below this share of known words, the model has too little to go by.
LEAST_COVERAGE = 0.5


@dataclass(frozen=True, eq=False)
class Collection:
    model: Model
    corpus: Corpus
    documents: Documents
    words: list[str]  # Every distinct content word, in the dictionary or not.
    word_counts: Sparse  # (documents, words)
    types: WordTypes
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # Of the methods run so far.
    _readings: dict[str, Ints] = field(default_factory=dict)
    _subjects: dict[str, Subjects] = field(default_factory=dict)
    # Keys a cache without keeping this alive.
    serial: int = field(default_factory=count().__next__)

    @property
    def coverage_warning(self) -> str:
        """Empty, unless the model reads these documents too badly for its results to mean much."""
        known = self.documents.overall_coverage or 0
        # Whether a document gets any class is the same under every method.
        unread = np.mean(
            self.outcome(next(iter(self.outcomes), DEFAULT_METHOD)).predicted == NO_CLASS
        )
        if unread >= 0.5:
            finding = f"{unread:.0%} of the documents have no word that the model can use"
        elif written := other_language(self.corpus.texts, self.model.language, known):
            finding = f"These documents look {written}"
        elif known < LEAST_COVERAGE:
            finding = f"The dictionary has only {known:.0%} of these documents' words"
        else:
            return ""
        language = language_name(self.model.language)
        return f"{finding}. Check that they are in {language}, or choose another model."

    @cached_property
    def learned(self) -> Bools:
        """The documents whose label the model was given."""
        return self.model.learned_from(self.corpus.texts)

    def outcome(self, method: str, progress: Progress = silent) -> Outcome:
        if method not in self.outcomes:
            self._keep(method, [Outcome.of(each) for each in self._inferences(method, progress)])
        return self.outcomes[method]

    def readings(self, method: str, progress: Progress = silent) -> Ints:
        """The likeliest pair of each word. It is large, so `outcome` alone does not keep it."""
        if method not in self._readings:
            inferences = self._inferences(method, progress)
            parts = [(Outcome.of(each), _likeliest(each.translations)) for each in inferences]
            self._keep(method, [outcome for outcome, _ in parts])
            self._readings[method] = np.concatenate([pairs for _, pairs in parts])
        return self._readings[method]

    def prepare(self, method: str, progress: Progress = silent) -> None:
        """Do the slow work behind lists and searches now, so that no click waits for it."""
        self.readings(method, progress)
        progress("Indexing the words", 1)
        self.subjects(method)
        _ = self.folded, self.copies, self.types.meaning(""), self.types.key_numbers

    def subjects(self, method: str) -> Subjects:
        if method not in self._subjects:
            self._subjects[method] = Subjects(
                self.model, self.readings(method), self.documents.sizes
            )
        return self._subjects[method]

    def _inferences(self, method: str, progress: Progress) -> Iterator[Inference]:
        everything, step = np.arange(len(self.documents)), f"Classifying with {method}"
        for _, batch in in_batches(self.documents, everything, progress, step):
            yield self.model.infer(batch, method)

    def _keep(self, method: str, parts: Sequence[Outcome]) -> None:
        self.outcomes[method] = Outcome(*map(np.concatenate, zip(*parts, strict=True)))

    def rows(self, method: str, progress: Progress = silent) -> list[Sorted]:
        return self.outcome(method, progress).rows(self.model)

    def row(self, method: str, number: int) -> Sorted:
        own = Outcome._make(column[[number]] for column in self.outcome(method))
        return own.rows(self.model)[0]

    def under(self, model: Model) -> "Collection":
        """The same documents for a model that tokenises them in the same way."""
        types = replace(self.types, model=model)
        return Collection(model, self.corpus, self.documents, self.words, self.word_counts, types)

    def document_of(self, words: Ints) -> Ints:
        """For places in `documents.source`."""
        return np.searchsorted(self.documents.starts, words, side="right") - 1

    @cached_property
    def copies(self) -> dict[str, list[int]]:
        """The documents that have each text."""
        numbers: dict[str, list[int]] = {}
        for number, text in enumerate(self.corpus.texts):
            numbers.setdefault(text, []).append(number)
        return numbers

    @property
    def other_columns(self) -> list[str]:
        """The user's columns, but for the text and the label."""
        corpus = self.corpus
        used = corpus.text_column, corpus.label_column
        return [
            n for n, cells in corpus.columns.items() if n not in used and cells is not corpus.texts
        ]

    @cached_property
    def folded(self) -> list[str]:
        """Each document's text and other columns, to search in."""
        columns = [self.corpus.texts, *(self.corpus.columns[n] for n in self.other_columns)]
        fold = folding_for(self.model.language)
        return ["\n".join(map(fold, cells)) for cells in zip(*columns, strict=True)]


def _likeliest(translations: Translations) -> Ints:
    return translations.pair[translations.likeliest].astype(np.int32)


def collect(model: Model, corpus: Corpus, progress: Progress = silent) -> Collection:
    if not len(corpus.texts):
        raise InputError("There are no documents. Give at least one.")
    tokeniser = model.lexicon.tokeniser
    words, parts, blocks, numbered = Numbering(), [], [], []
    types: defaultdict[Token, int] = defaultdict(count().__next__)
    for tokens in map_batches(
        lambda batch: list(tokens_of(batch, tokeniser)),
        as_texts(corpus.texts),
        progress,
        "Finding the words",
    ):
        parts.append(encode(tokens, model.lookup))
        numbered.append(np.fromiter(map(types.__getitem__, chain.from_iterable(tokens)), np.int32))
        keys = list(map(model.lookup.dictionary_keys, tokens))
        numbers = words(chain.from_iterable(keys))
        blocks.append(count_matrix(numbers, np.array(list(map(len, keys))), len(words)))
    for block in blocks:
        block.resize(block.shape[0], len(words))
    counts = sparse.vstack(blocks, "csr")
    known = np.array([model.lookup.found[token].source >= 0 for token in types], bool)
    word_types = WordTypes(model, list(types), np.concatenate([n[known[n]] for n in numbered]))
    return Collection(model, corpus, Documents.join(parts), words.strings, counts, word_types)


def in_batches(
    documents: Documents, numbers: Ints, progress: Progress = silent, step: str = ""
) -> Iterator[tuple[slice, Documents]]:
    """The documents with these numbers, which may repeat: each batch and its slice of `numbers`."""
    start = 0
    for batch in documents.take(numbers).batches(30_000) if len(numbers) else ():
        progress(step, start / len(numbers))
        yield slice(start, start + len(batch)), batch
        start += len(batch)
