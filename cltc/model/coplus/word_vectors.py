"""Latent semantic analysis of the English documents: which words keep company."""

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, unit_rows
from cltc.model.coplus.svd import main_directions

DIMENSIONS = 100
DOCUMENTS_A_DIMENSION = 5
ROUNDS = 8
MOST_WORDS = 20_000
MOST_DOCUMENTS = 20_000
# Vectors are kept as bytes: a quarter of the size of single precision.
_BYTE_SCALE = 127


def fit_word_space(features: Sparse, seed: int) -> tuple[Ints, Floats]:
    """Packed vectors for the most widespread words, and a unit vector for each document."""
    repeated = np.count_nonzero(np.bincount(features.indices) > 1)
    features = features[:, : min(max(repeated, 1), MOST_WORDS)].astype(np.float32)
    sample = features[np.random.default_rng(seed).permutation(features.shape[0])[:MOST_DOCUMENTS]]
    # With a dimension for each document, words would be related only by sharing one.
    dimensions = min(DIMENSIONS, max(sample.shape[0] // DOCUMENTS_A_DIMENSION, 2))
    words, _ = main_directions(sample, dimensions, ROUNDS, seed)
    # What all words have in common tells none of them apart.
    vectors = unit_rows(words)
    vectors = unit_rows(vectors - np.average(vectors, axis=0, weights=features.sum(axis=0) + 1e-9))
    return np.rint(vectors * _BYTE_SCALE).astype(np.int8), unit_rows(features @ words)


def unpack(vectors: Ints, words: int) -> Floats:
    """A row for each English word, zero where too little is known.

    Rows have length one, or less in a small corpus's few dimensions, where cosines are large by
    chance.
    """
    length = (vectors.shape[1] / DIMENSIONS) ** 0.5
    unpacked = np.zeros((words, vectors.shape[1]), np.float32)
    unpacked[: len(vectors)] = vectors * np.float32(length / _BYTE_SCALE)
    return unpacked
