"""The context factor of `co-plus`: translations that keep company with the words around them."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cltc.model.arrays import Floats, Ints, Sparse, with_values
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

    def around(self, documents: Documents, kind: Ints, counts: Sparse, meanings: Floats) -> Floats:
        """Each word's surroundings as one vector. `counts` is (documents, kinds of word)."""
        return surroundings(documents, kind, counts) @ np.vstack([meanings, counts @ meanings])


def strength(around: Floats) -> Floats:
    """What scales each word's surroundings to length STRENGTH, or less if they say very little."""
    return STRENGTH / np.maximum(np.sqrt(np.einsum("ij,ij->i", around, around)), 1)


def surroundings(documents: Documents, kind: Ints, counts: Sparse) -> Sparse:
    """What makes up each word's surroundings: (words, kinds of word and then documents).

    They are its window and its whole document, less the word itself wherever it stands, since a
    word is no evidence about itself.
    """
    document, kinds = documents.document, counts.shape[1]
    # With a window's width of nothing between the documents, no window reaches into the next.
    place = np.arange(len(kind)) + WINDOW * (document + 1)
    spaced = np.full(len(kind) + WINDOW * (len(documents) + 2) + 1, -1, np.int32)
    spaced[place] = kind
    columns = sliding_window_view(spaced, 2 * WINDOW + 2)[place - WINDOW]
    weights = ((columns >= 0) & (columns != kind[:, None])).astype(np.float32)

    share = DOCUMENT_WEIGHT / documents.sizes[document]
    weights[:, WINDOW] = -share * (counts[document, kind] if len(kind) else 0)
    columns[:, -1], weights[:, -1] = kinds + document, share
    starts = np.arange(len(kind) + 1, dtype=np.int32) * columns.shape[1]
    return Sparse(
        (weights.ravel(), np.maximum(columns.ravel(), 0), starts),
        shape=(len(kind), kinds + len(documents)),
    )
