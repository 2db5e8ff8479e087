"""The context factor of `co-plus`: translations that keep company with the words around them."""

from dataclasses import dataclass

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, count_matrix, unit_rows, with_values
from cltc.model.corpora import Documents

# The factor is exp(STRENGTH * cosine) between a translation and its surroundings.
STRENGTH = 3.0
WINDOW = 8
# The whole document, however long, weighs as much as this many words of the window.
DOCUMENT_WEIGHT = 5.0


@dataclass(frozen=True, eq=False)
class Context:
    vectors: Floats  # (English words, dimensions)
    idf: Floats  # (English words,)

    def embed(self, words: Sparse, mean: Sparse) -> tuple[Floats, Floats]:
        """A vector for each candidate, and the idf-weighted *meaning* of each source word."""
        telling = with_values(words, words.data * self.idf[words.indices])
        return words @ self.vectors, (mean @ telling) @ self.vectors

    def around(self, documents: Documents, kind: Ints, meanings: Floats) -> Floats:
        """Each word's surroundings as one vector of length STRENGTH."""
        nearby, share, own = neighbours(documents, kind, len(meanings))
        whole = count_matrix(kind, documents.sizes, len(meanings)) @ meanings
        total = nearby @ meanings + (whole * share[:, None])[documents.document]
        total -= meanings[kind] * own[:, None]
        return STRENGTH * unit_rows(total)


def neighbours(documents: Documents, kind: Ints, kinds: int) -> tuple[Sparse, Floats, Floats]:
    """How much each kind of word weighs in each word's surroundings.

    Returns the window's weights (words, kinds), the weight of any word of each document, and
    what those give each word of its own kind, which is no evidence about itself.
    """
    steps = np.r_[-WINDOW:0, 1 : WINDOW + 1]
    place = np.arange(len(kind))[:, None] + steps
    document = documents.document
    inside = (place >= documents.starts[document, None]) & (
        place < documents.starts[document + 1, None]
    )
    other = kind.take(place, mode="clip").astype(np.int32)
    weights = (inside & (other != kind[:, None])).astype(np.float32)
    starts = np.arange(len(kind) + 1, dtype=np.int32) * len(steps)
    nearby = Sparse((weights.ravel(), other.ravel(), starts), shape=(len(kind), kinds))
    share = (DOCUMENT_WEIGHT / np.maximum(documents.sizes, 1)).astype(np.float32)
    _, same, repeats = np.unique(document * kinds + kind, return_inverse=True, return_counts=True)
    return nearby, share, share[document] * repeats[same].astype(np.float32)
