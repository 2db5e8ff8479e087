"""From source words, through English words, to the class."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.attribution import routes
from cltc.analysis.document.explanation import Explanation
from cltc.model.arrays import Floats, Ints, Numbering, Sparse, count_matrix

_EACH_SIDE = 3


class SourceEvidence(NamedTuple):
    """All the occurrences of one source word."""

    headword: str
    occurrences: int
    contribution: float
    english: str  # The English word that carries most of it, if any does.


class EnglishCount(NamedTuple):
    """One English word's way into the margin."""

    english: str
    givers: list[tuple[str, float]]  # Source words and the count that each gave, largest first.
    expected: float  # Their sum: eq. 2.
    feature: float
    weight: float  # The target class's weight minus the rival's.

    @property
    def contribution(self) -> float:
        return self.feature * self.weight


@dataclass(frozen=True, eq=False)
class MarginBreakdown:
    """The margin of an explanation that has a class, taken apart."""

    explanation: Explanation

    @cached_property
    def _grouping(self) -> tuple[list[str], Sparse]:
        """The distinct headwords, and the matrix that sums each one's occurrences."""
        distinct = Numbering()
        number = distinct(self.explanation.headwords)
        ones = np.ones(len(number), int)
        return distinct.strings, count_matrix(number, ones, len(distinct)).T.tocsr()

    @cached_property
    def _classes(self) -> tuple[Ints, Ints]:
        classes = self.explanation.model.classes
        target, rival = str(self.explanation.target), str(self.explanation.rival)
        return np.array([classes.index(target)]), np.array([classes.index(rival)])

    def strongest(self, most: int) -> tuple[list[SourceEvidence], Floats]:
        """The weightiest words, most in favour first, and each other word's contribution."""
        model, (headwords, grouping) = self.explanation.model, self._grouping
        table = grouping @ routes(self.explanation.inference, *self._classes)
        totals = table.sum(axis=1)
        # The strongest few on each side come first, so that the rival's words show too.
        rising = np.argsort(totals)
        leading = np.isin(np.arange(len(totals)), [*rising[:_EACH_SIDE], *rising[-_EACH_SIDE:]])
        by_weight = np.lexsort((-np.abs(totals), ~leading))
        words = []
        for row in sorted(by_weight[:most].tolist(), key=lambda row: -totals[row]):
            cells = slice(*table.indptr[row : row + 2])
            carriers = table.indices[cells][np.argsort(-np.abs(table.data[cells]), kind="stable")]
            english = model.english_words[carriers[0]] if len(carriers) else ""
            occurrences = int(grouping.indptr[row + 1] - grouping.indptr[row])
            words.append(SourceEvidence(headwords[row], occurrences, float(totals[row]), english))
        return words, totals[by_weight[most:]]

    def english_counts(self) -> list[EnglishCount]:
        """The document as the classifier sees it, largest count first."""
        model, (headwords, grouping) = self.explanation.model, self._grouping
        inference, (target, rival) = self.explanation.inference, self._classes
        given = (grouping @ inference.translations.word_counts).tocsc()
        counts, features = given.sum(axis=0), inference.features.toarray()[0]
        present = np.flatnonzero(counts)
        weights = inference.classifier.weights[present]
        found = []
        for e, weight in zip(present, weights[:, target[0]] - weights[:, rival[0]], strict=True):
            cells = slice(*given.indptr[e : e + 2])
            shares = zip(given.indices[cells].tolist(), given.data[cells].tolist(), strict=True)
            givers = [(headwords[f], n) for f, n in sorted(shares, key=lambda each: -each[1])]
            numbers = map(float, (counts[e], features[e], weight))
            found.append(EnglishCount(model.english_words[e], givers, *numbers))
        return sorted(found, key=lambda count: -count.expected)
