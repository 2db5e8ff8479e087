"""A file of documents, tokenised once for every method and every question about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

import numpy as np
from scipy import sparse

from cltc.analysis.evaluation.sorting import Outcome, Sorted
from cltc.errors import InputError
from cltc.lang.languages import language_name
from cltc.model.arrays import Floats, Ints, Numbering, Sparse, count_matrix
from cltc.model.documents import Documents, encode, map_batches
from cltc.model.model import NO_CLASS, Model, as_texts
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
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # Of the methods run so far.
    _rows: dict[str, list[Sorted]] = field(default_factory=dict)

    @cached_property
    def coverage(self) -> Floats:
        return self.documents.coverage

    @property
    def coverage_warning(self) -> str:
        """Empty, unless the model reads these documents too badly for its results to mean much."""
        known = self.documents.overall_coverage or 0
        # Whether a document gets any class is the same under every method.
        unread = np.mean(self.outcome(next(iter(self.outcomes))).predicted == NO_CLASS)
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

    def outcome(self, method: str, progress: Progress = silent) -> Outcome:
        if method not in self.outcomes:
            everything, step = np.arange(len(self.documents)), f"Classifying with {method}"
            batches = in_batches(self.documents, everything, progress, step)
            parts = [Outcome.of(self.model.infer(batch, method)) for _, batch in batches]
            self.outcomes[method] = Outcome(*map(np.concatenate, zip(*parts, strict=True)))
        return self.outcomes[method]

    def rows(self, method: str, progress: Progress = silent) -> list[Sorted]:
        if method not in self._rows:
            self._rows[method] = self.outcome(method, progress).rows(self.model)
        return self._rows[method]

    def class_sizes(self, method: str) -> dict[str | None, int]:
        """How many documents each class got. Those under None got no class."""
        names = [None, *self.model.classes]
        sizes = np.bincount(self.outcome(method).predicted - NO_CLASS, minlength=len(names))
        return {name: size for name, size in zip(names, sizes.tolist(), strict=True) if size}

    def find(self, method: str, classes: Sequence[str | None] = (), query: str = "") -> Ints:
        """The documents, least certain first: of these classes, and with `query` in them, if given.

        `query` is looked for in the text, the keywords and the user's other columns.
        """
        numbers = np.argsort(self.outcome(method).certainty, kind="stable").tolist()
        rows, query = self.rows(method), query.strip().casefold()
        if classes:
            numbers = [n for n in numbers if rows[n].label in classes]
        if query:
            numbers = [
                n for n in numbers if query in self._cells[n] or query in " ".join(rows[n].keywords)
            ]
        return np.array(numbers, int)

    @property
    def other_columns(self) -> list[str]:
        """The user's columns, but for the text and the label."""
        corpus = self.corpus
        used = corpus.text_column, corpus.label_column
        return [
            n for n, cells in corpus.columns.items() if n not in used and cells is not corpus.texts
        ]

    @cached_property
    def _cells(self) -> list[str]:
        columns = self.corpus.columns.values() or [self.corpus.texts]
        return ["\n".join(cells).casefold() for cells in zip(*columns, strict=True)]


def collect(model: Model, corpus: Corpus, progress: Progress = silent) -> Collection:
    if not len(corpus.texts):
        raise InputError("There are no documents. Give at least one.")
    tokeniser = model.lexicon.tokeniser
    words, parts, blocks = Numbering(), [], []
    for tokens in map_batches(
        lambda batch: [tokeniser.tokens(text) for text in batch],
        as_texts(corpus.texts),
        progress,
        "Finding the words",
    ):
        parts.append(encode(tokens, model.lookup))
        keys = list(map(model.lookup.dictionary_keys, tokens))
        numbers = words(chain.from_iterable(keys))
        blocks.append(count_matrix(numbers, np.array(list(map(len, keys))), len(words)))
    for block in blocks:
        block.resize(block.shape[0], len(words))
    counts = sparse.vstack(blocks, "csr")
    return Collection(model, corpus, Documents.join(parts), words.strings, counts)


def in_batches(
    documents: Documents, numbers: Ints, progress: Progress = silent, step: str = ""
) -> Iterator[tuple[slice, Documents]]:
    """The documents with these numbers, which may repeat: each batch and its slice of `numbers`."""
    start = 0
    for batch in documents.take(numbers).batches(30_000) if len(numbers) else ():
        progress(step, start / len(numbers))
        yield slice(start, start + len(batch)), batch
        start += len(batch)
