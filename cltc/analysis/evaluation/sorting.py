"""Sorting documents into classes, with English keywords for a reader who lacks their language."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cltc.model.arrays import Bools, Floats, Ints, ranks, rows_of
from cltc.model.documents import map_batches, tokenise
from cltc.model.methods import DEFAULT_METHOD, check_method
from cltc.model.model import NO_CLASS, Inference, Model, as_texts
from cltc.progress import Progress, silent

KEYWORDS = 5
_NO_WORD = -1


class Sorted(NamedTuple):
    """One document. With no usable word it has no label and no probability."""

    label: str | None
    probability: float | None
    keywords: list[str]  # The English words that speak most for the label, strongest first.
    coverage: float  # The share of its content words that the model knows.
    fits: bool  # False if it resembles no class. Its label is then only the nearest.


class Outcome(NamedTuple):
    """What is worth keeping of one method's inference. Rows are documents."""

    predicted: Ints
    certainty: Floats  # The predicted class's probability, and 0 where there is none.
    logits: Floats  # (documents, classes): their softmax is the class probabilities.
    keywords: Ints  # (documents, KEYWORDS)
    coverage: Floats
    fits: Bools

    @staticmethod
    def of(inference: Inference) -> "Outcome":
        predicted, coverage = inference.predicted, inference.translations.documents.coverage
        certainty = inference.probabilities.max(axis=1) * (predicted != NO_CLASS)
        keywords = _keywords(inference)
        return Outcome(predicted, certainty, inference.logits, keywords, coverage, inference.fits)

    def rows(self, model: Model) -> list[Sorted]:
        words = model.english_words
        columns = self.predicted, self.certainty, self.keywords, self.coverage, self.fits
        return [
            Sorted(model.classes[best], sure, [words[w] for w in top if w != _NO_WORD], *rest)
            if best != NO_CLASS
            else Sorted(None, None, [], *rest)
            for best, sure, top, *rest in zip(*(each.tolist() for each in columns), strict=True)
        ]


def sort_documents(
    model: Model,
    texts: str | Sequence[str],
    method: str = DEFAULT_METHOD,
    progress: Progress = silent,
) -> Iterator[Sorted]:
    """A row for each text, in order, holding only a few batches in memory."""
    check_method(method)

    def work(batch: Sequence[str]) -> list[Sorted]:
        return Outcome.of(model.infer(tokenise(batch, model.lookup), method)).rows(model)

    for rows in map_batches(work, as_texts(texts), progress, "Classifying"):
        yield from rows


def _keywords(inference: Inference) -> Ints:
    """The English words that lift the predicted class most above the average class."""
    features, lifts = inference.features, inference.classifier.weights
    row, words = rows_of(features), features.indices
    average = lifts[words].mean(axis=1) if len(words) < len(lifts) else lifts.mean(axis=1)[words]
    strength = features.data * (lifts[words, inference.predicted[row]] - average)
    # Most words are faint alternatives. Dropping them first keeps the sort short.
    strongest = np.zeros(features.shape[0])
    np.maximum.at(strongest, row, strength)
    kept = np.flatnonzero(strength > strongest[row] / 20)
    # Ties go by word, so that a document's keywords do not depend on its batch.
    kept = kept[np.lexsort((words[kept], -strength[kept].round(6), row[kept]))]
    row = row[kept]
    rank = ranks(row)
    top = rank < KEYWORDS
    keywords = np.full((features.shape[0], KEYWORDS), _NO_WORD, np.int32)
    keywords[row[top], rank[top]] = words[kept[top]]
    return keywords
