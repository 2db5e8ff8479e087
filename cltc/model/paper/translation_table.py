"""Section 3.2 of the paper: theta, p(f|e), from the unlabelled source documents."""

from collections.abc import Iterator

import numpy as np

from cltc.model.arrays import (
    Floats,
    Sparse,
    grouping,
    log_sum_exp,
    normalise_groups,
    owners_of,
    paired_dots,
    softmax,
)
from cltc.model.lexicon.pairs import Pairs
from cltc.model.paper.topics import MOST_ITERATIONS, TOLERANCE

# A symmetric Dirichlet prior, as a count added to every pair.
PAIR_PRIOR = 0.1
# The paper has no phrases. Here one is this much rarer than the geometric mean of its words.
PHRASE_RARITY = 0.1


def theta(pairs: Pairs, pair_counts: Floats) -> Floats:
    """p(f|e) for each pair, from its expected count."""
    return normalise_groups(pair_counts + np.float64(PAIR_PRIOR), pairs.translation)


def rarity(pairs: Pairs) -> Floats:
    return np.where(pairs.further_words > 0, PHRASE_RARITY, 1.0)[pairs.translation]


def iterate(
    pairs: Pairs, counts: Sparse, log_phi: Floats, topic_shares: Floats
) -> Iterator[tuple[Floats, float]]:
    """EM from a uniform theta: each iteration's expected pair counts, and their objective.

    `counts` is (documents, source words). The objective is log-likelihood plus log-prior. Only
    the pairs of the words in use are held: the rest of the dictionary keeps its prior.
    """
    sources = np.flatnonzero(counts.sum(axis=0)).astype(np.int32)
    counts = counts[:, sources].astype(float)
    used, sizes = pairs.of(sources), pairs.sizes[sources]
    phi = np.exp(pairs.words_of(used) @ log_phi, dtype=float) * rarity(pairs)[used, None]
    owner, column = owners_of(sizes), pairs.translation[used]
    column_sizes = np.bincount(pairs.translation)

    def maximise(expected: Floats) -> tuple[Floats, float]:
        """Theta of the used pairs, and the log-prior of the whole table."""
        totals = np.bincount(column, expected, len(column_sizes)) + PAIR_PRIOR * column_sizes
        log_theta = np.log1p(expected / PAIR_PRIOR).sum()
        log_theta += column_sizes @ np.log(PAIR_PRIOR / totals)
        return (expected + PAIR_PRIOR) / totals[column], PAIR_PRIOR * log_theta

    def expect(table: Floats) -> tuple[Floats, float]:
        """The used pairs' expected counts, and the log-likelihood."""
        likelihood = grouping(sizes, table) @ phi  # p(f|z)
        log_joint = np.log(topic_shares) + counts @ np.log(likelihood)
        weights = (counts.T @ softmax(log_joint)) / likelihood
        expected = table * paired_dots(phi, np.arange(len(used)), weights, owner)
        return expected, log_sum_exp(log_joint).sum()

    expected: Floats = np.zeros(len(used))
    previous = -np.inf
    for _ in range(MOST_ITERATIONS + 1):
        pair_counts = np.zeros(len(pairs.source), np.float32)
        pair_counts[used] = expected
        table, log_prior = maximise(expected)
        expected, log_likelihood = expect(table)
        objective = float(log_likelihood + log_prior)
        yield pair_counts, objective
        if objective - previous <= TOLERANCE * abs(objective):
            return
        previous = objective
