"""From source words, through English words, to the class."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.attribution import routes
from cltc.analysis.document.explanation import Explanation
from cltc.model.arrays import Floats, Ints, Sparse, count_matrix

_EACH_SIDE = 3


class Route(NamedTuple):
    headword: str
    english: str
    contribution: float


class SourceEvidence(NamedTuple):
    """All the occurrences of one source word."""

    headword: str
    occurrences: int
    contribution: float
    routes: list[Route]  # Strongest first.


class EnglishCount(NamedTuple):
    english: str
    expected: float  # Its count, by eq. 2.
    contribution: float
    headword: str  # The source word that gave it most.


@dataclass(frozen=True, eq=False)
class MarginBreakdown:
    """The margin of an explanation that has a class, taken apart."""

    explanation: Explanation

    @cached_property
    def _grouping(self) -> tuple[Ints, Sparse]:
        """The distinct source words, and the matrix that sums each one's occurrences."""
        distinct, kind = np.unique(self.explanation.read.documents.source, return_inverse=True)
        return distinct, count_matrix(kind, np.ones(len(kind), int), len(distinct)).T.tocsr()

    @cached_property
    def _routes(self) -> Sparse:
        explanation = self.explanation
        target, rival = (
            np.array([explanation.model.classes.index(str(name))])
            for name in (explanation.target, explanation.rival)
        )
        return self._grouping[1] @ routes(explanation.inference, target, rival)

    def strongest(self, most: int) -> tuple[list[SourceEvidence], Floats]:
        """The weightiest words, most in favour first, and each other word's contribution."""
        model, (sources, grouping), table = self.explanation.model, self._grouping, self._routes
        totals = table.sum(axis=1)
        # The strongest few on each side come first, so that the losing side is heard too.
        rising = np.argsort(totals)
        leading = np.isin(np.arange(len(totals)), [*rising[:_EACH_SIDE], *rising[-_EACH_SIDE:]])
        by_weight = np.lexsort((-np.abs(totals), ~leading))
        words = []
        for row in sorted(by_weight[:most].tolist(), key=lambda row: -totals[row]):
            headword, cells = model.headword(sources[row]), slice(*table.indptr[row : row + 2])
            own = [
                Route(headword, model.english_words[english], float(part))
                for english, part in zip(table.indices[cells], table.data[cells], strict=True)
            ]
            own.sort(key=lambda route: -abs(route.contribution))
            occurrences = int(grouping.indptr[row + 1] - grouping.indptr[row])
            words.append(SourceEvidence(headword, occurrences, float(totals[row]), own))
        return words, totals[by_weight[most:]]

    def english_counts(self) -> list[EnglishCount]:
        """The document as the classifier sees it, largest count first."""
        model, (sources, grouping) = self.explanation.model, self._grouping
        given = (grouping @ self.explanation.inference.translations.word_counts).tocsc()
        counts, parts = given.sum(axis=0), self._routes.sum(axis=0)
        present = np.flatnonzero(counts)
        present = present[np.argsort(-counts[present], kind="stable")]
        givers = sources[given[:, present].argmax(axis=0)]
        return [
            EnglishCount(
                model.english_words[e], float(counts[e]), float(parts[e]), model.headword(f)
            )
            for e, f in zip(present.tolist(), givers.tolist(), strict=True)
        ]
