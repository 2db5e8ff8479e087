"""The nearest-neighbour graph of the unlabelled documents, and label spreading over it."""

import numpy as np

from cltc.model.arrays import Floats, Sparse, grouping, unit_rows
from cltc.model.coplus.svd import truncated_svd

NEIGHBOURS = 15
DIMENSIONS = 50
ROUNDS = 10
_BLOCK = 1000


def neighbour_graph(features: Sparse, seed: int) -> Sparse:
    """(documents, documents), with rows that sum to one. Nearness is the cosine after LSA."""
    size = features.shape[0]
    count = min(NEIGHBOURS, size // 5)
    directions, _ = truncated_svd(features, min(DIMENSIONS, size // 4), 2, seed)
    vectors = features @ directions
    vectors = unit_rows(vectors - vectors.mean(axis=0))
    nearest, weights = [], []
    for first in range(0, size, _BLOCK):
        cosines = vectors[first : first + _BLOCK] @ vectors.T
        np.fill_diagonal(cosines[:, first:], -1)
        nearest.append(np.argpartition(cosines, -count, axis=1)[:, -count:].copy())
        weights.append(np.maximum(np.take_along_axis(cosines, nearest[-1], axis=1), 1e-6))
    cells = np.vstack(weights).ravel(), np.vstack(nearest).ravel(), np.arange(size + 1) * count
    graph = Sparse(cells, shape=(size, size))
    graph = graph + graph.T
    return grouping(np.ones(size, int), 1 / graph.sum(axis=1)) @ graph


def smoothed(scores: Floats, graph: Sparse, weight: float) -> Floats:
    """Each document's scores mixed with its neighbours', which have this `weight`."""
    mixed = scores
    for _ in range(ROUNDS):
        mixed = (1 - weight) * scores + weight * (graph @ mixed)
    return mixed
