"""Bootstrap intervals for a score, and a paired permutation test for a gap between two."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from cltc.analysis.evaluation.measures import Answers, Scores, scores_from
from cltc.model.arrays import Floats, Sparse
from cltc.progress import Progress, silent

RESAMPLES = 1000
SHUFFLES = 2000
_AT_ONCE = 100


def bootstrap(answers: Sequence[Answers], progress: Progress = silent) -> list[Scores]:
    """Each one's scores on the same seeded resamples of the documents."""
    count, random = len(answers[0].truth), np.random.default_rng(0)
    parts = []
    for done in range(0, RESAMPLES, _AT_ONCE):
        progress("Resampling for the intervals", done / RESAMPLES)
        drawn = random.integers(count, size=(_AT_ONCE, count))
        counts = np.array([np.bincount(sample, minlength=count) for sample in drawn], np.float32)
        weights = np.ascontiguousarray(counts.T)
        parts.append([each.weighed(weights) for each in answers])
    return [Scores(*map(np.hstack, zip(*own, strict=True))) for own in zip(*parts, strict=True)]


def interval(resampled: Floats) -> tuple[float, float]:
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    return float(low), float(high)


def shuffled(first: Answers, second: Answers) -> tuple[Scores, Scores]:
    """Both scores under permutations that swap the two answers on random documents.

    For the break-even point a document's answer is whether it stands above that point.
    """
    mine, theirs = _contributions(first), _contributions(second)
    gap = theirs - mine
    gap = gap[:, np.unique(gap.nonzero()[1])]
    random = np.random.default_rng(0)
    moved = np.hstack(
        [
            gap @ random.integers(2, size=(gap.shape[1], _AT_ONCE), dtype=np.uint8)
            for _ in range(0, SHUFFLES, _AT_ONCE)
        ]
    )
    one, other = (
        scores_from(*np.split(totals, [3 * first.classes]))
        for totals in (mine.sum(axis=1)[:, None] + moved, theirs.sum(axis=1)[:, None] - moved)
    )
    return one, other


def p_value(gap: float, shuffled_gaps: Floats) -> float:
    """Two-sided: the share of permutations with a gap at least as wide."""
    as_wide = np.count_nonzero(np.abs(shuffled_gaps) >= abs(gap) - 1e-7)
    return float((as_wide + 1) / (len(shuffled_gaps) + 1))


def _contributions(answers: Answers) -> Sparse:
    """`tallies`, stacked on each document's share of the true positives at break-even."""
    found = np.zeros(len(answers.truth))
    for ranking in answers.rankings:
        found[ranking.order[ranking.hit]] = ranking.places()[ranking.hit]
    shape = (answers.classes, len(found))
    above = Sparse((found, (answers.truth, np.arange(len(found)))), shape=shape)
    return sparse.vstack([answers.tallies, above], format="csr")
