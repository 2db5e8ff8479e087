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

    `counts` is (documents, source words). The objective is log-likelihood plus log-prior.
    """
    sources = np.flatnonzero(counts.sum(axis=0)).astype(np.int32)
    counts = counts[:, sources].astype(float)
    used, sizes = pairs.of(sources), pairs.sizes[sources]
    owner, each = owners_of(sizes), np.arange(len(used))
    phi = np.exp(pairs.words_of(used) @ log_phi, dtype=float) * rarity(pairs)[used, None]
    # The rest of a large dictionary only ever holds its prior, so it is summed up front.
    column = pairs.translation[used]
    column_sizes = np.bincount(pairs.translation)

    expected = np.zeros(len(used))
    previous = -np.inf
    for _ in range(MOST_ITERATIONS + 1):
        totals = np.bincount(column, expected, len(column_sizes)) + PAIR_PRIOR * column_sizes
        table = (expected + PAIR_PRIOR) / totals[column]
        likelihood = grouping(sizes, table) @ phi
        log_joint = np.log(topic_shares) + counts @ np.log(likelihood)
        log_theta = np.log1p(expected / PAIR_PRIOR).sum() + column_sizes @ np.log(
            PAIR_PRIOR / totals
        )
        objective = float(log_sum_exp(log_joint).sum() + PAIR_PRIOR * log_theta)
        pair_counts = np.zeros(len(pairs.source), np.float32)
        pair_counts[used] = expected
        yield pair_counts, objective
        if objective - previous <= TOLERANCE * abs(objective):
            return
        previous = objective
        demand = (counts.T @ softmax(log_joint)) / likelihood
        expected = table * paired_dots(phi, each, demand, owner)
