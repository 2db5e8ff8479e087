"""Word vectors from latent semantic analysis of the English documents."""

from dataclasses import dataclass

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, unit_rows, with_values
from cltc.model.coplus.svd import truncated_svd

# With a dimension for each document, words would be related only by sharing one.
DOCUMENTS_A_DIMENSION = 5
ROUNDS = 3
MOST_WORDS = 20_000
MOST_DOCUMENTS = 20_000
_BYTE_SCALE = 127


@dataclass(frozen=True, eq=False)
class WordVectors:
    """Of the most widespread words."""

    packed: Ints  # Unit vectors as bytes: (words, dimensions).
    # Under one in a small corpus's few dimensions, where cosines are large by chance.
    length: float

    def unpacked(self) -> Floats:
        return self.packed * np.float32(self.length / _BYTE_SCALE)


def fit_word_vectors(
    features: Sparse, most_dimensions: int, seed: int
) -> tuple[WordVectors, Floats]:
    """The words' vectors, and a unit vector for each document."""
    repeated = np.count_nonzero(np.bincount(features.indices) > 1)
    features = features[:, : min(max(repeated, 1), MOST_WORDS)].astype(np.float32)
    sample = features[np.random.default_rng(seed).permutation(features.shape[0])[:MOST_DOCUMENTS]]
    dimensions = min(most_dimensions, max(sample.shape[0] // DOCUMENTS_A_DIMENSION, 2))
    words, _ = truncated_svd(sample, dimensions, ROUNDS, seed)
    # Centred, since the direction that all words share tells none of them apart.
    vectors = unit_rows(words)
    vectors = unit_rows(vectors - np.average(vectors, axis=0, weights=features.sum(axis=0) + 1e-9))
    packed = np.rint(vectors * _BYTE_SCALE).astype(np.int8)
    length = (packed.shape[1] / most_dimensions) ** 0.5
    return WordVectors(packed, length), unit_rows(features @ words)


def embed(words: Sparse, mean: Sparse, vectors: Floats, idf: Floats) -> tuple[Floats, Floats]:
    """A vector for each candidate, and for each source word their idf-weighted mean."""
    weighted = with_values(words, words.data * idf[words.indices])
    return words @ vectors, (mean @ weighted) @ vectors
