"""The context factor of `co-plus`: translations that keep company with the words around them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cltc.model.arrays import Floats, Ints, Sparse, with_values
from cltc.model.documents import Documents

# The factor is exp(STRENGTH * cosine) between a translation and its surroundings.
STRENGTH = 3.0
WINDOW = 8
# The whole document, however long, weighs as much as this many words of the window.
DOCUMENT_WEIGHT = 5.0
_STRETCH = 1024


@dataclass(frozen=True, eq=False)
class Context:
    vectors: Floats  # (English words, dimensions)
    idf: Floats  # (English words,)

    def embed(self, words: Sparse, mean: Sparse) -> tuple[Floats, Floats]:
        """A vector for each candidate, and the idf-weighted *meaning* of each source word."""
        telling = with_values(words, words.data * self.idf[words.indices])
        return words @ self.vectors, (mean @ telling) @ self.vectors


def around(
    documents: Documents, kind: Ints, counts: Sparse, meanings: Floats
) -> Iterator[tuple[int, Floats]]:
    """Each word's surroundings as one vector, a stretch of words at a time, with the first's place.

    `counts` is (documents, kinds of word). A stretch stays in the processor's cache.
    """
    if not len(kind):
        return
    nearby, share = surroundings(documents, kind, counts)
    whole, padded = (counts @ meanings) * share[:, None], np.pad(kind, WINDOW)
    for first in range(0, len(kind), _STRETCH):
        words = slice(first, first + _STRETCH)
        in_order = meanings.take(padded[first : first + _STRETCH + 2 * WINDOW], axis=0)
        windows = sliding_window_view(in_order, 2 * WINDOW + 1, axis=0)
        vectors = (windows @ nearby[words, :, None])[:, :, 0]
        vectors += whole.take(documents.document[words], axis=0)
        yield first, vectors * scale(vectors)


def scale(vectors: Floats) -> Floats:
    """What brings surroundings to the length STRENGTH, or less if they say very little."""
    return (STRENGTH / np.maximum(np.sqrt(np.vecdot(vectors, vectors)), 1))[:, None]


def surroundings(documents: Documents, kind: Ints, counts: Sparse) -> tuple[Floats, Floats]:
    """The weights of the places in each word's window, and of any word in each document.

    A word is no evidence about itself, so its own place takes back what the document adds of it.
    """
    document = documents.document
    # With a window's width of nothing between the documents, no window reaches into the next.
    place = np.arange(len(kind)) + WINDOW * (document + 1)
    spaced = np.full(len(kind) + WINDOW * (len(documents) + 1), -1, np.int32)
    spaced[place] = kind
    others = sliding_window_view(spaced, 2 * WINDOW + 1)[place - WINDOW]
    nearby = ((others >= 0) & (others != others[:, WINDOW, None])).astype(np.float32)
    share = (DOCUMENT_WEIGHT / np.maximum(documents.sizes, 1)).astype(np.float32)
    nearby[:, WINDOW] = -share[document] * counts[document, kind]
    return nearby, share
