"""A translation counts more when longer headwords that contain its word share it.

The dictionary is a small parallel corpus: 円高 "strong yen" says that 円 is "yen", not "circle".
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from cltc.lang.scripts import code_points
from cltc.model.arrays import Array, Floats, Ints, Shape, Sparse, grouping, starts_of, with_values
from cltc.model.factor import Corpora, PairFactor
from cltc.model.inference import Translator
from cltc.model.knowledge import Knowledge

_HASH_BASE = 0x9E3779B97F4A7C15
_FILTER_BITS = 23


@dataclass(frozen=True)
class Compounds(PairFactor):
    name, label = "compounds", "Longer words that contain it"
    reason = "Compounds in the dictionary show which meaning is in use."
    stores: ClassVar = {"compound_counts": Shape(np.uint8, ("pairs",))}

    power: float = 0.6
    smoothing: float = 0.7  # Added to every count.

    def fit(self, known: Knowledge, before: Translator, corpora: Corpora) -> dict[str, Array]:
        pairs = known.pairs
        sizes = pairs.sizes[: pairs.headwords]
        words = pairs.words_of(np.arange(sizes.sum()))
        meanings = grouping(sizes, np.ones(sizes.sum(), np.float32)) @ words
        ambiguous = np.flatnonzero(sizes > 1)
        # (ambiguous headwords, English words): how many of the compounds have each in a gloss.
        shared = _marked(_containing(known.lexicon.headwords, ambiguous)) @ _marked(meanings)

        counts = np.zeros(len(pairs.source), np.uint8)
        if shared.nnz:
            own = pairs.of(ambiguous)
            words = pairs.words_of(own)
            rows = np.searchsorted(ambiguous, pairs.source[own]).repeat(np.diff(words.indptr))
            shared.sort_indices()
            # A phrase counts as its least shared word.
            least = np.minimum.reduceat(shared[rows, words.indices], words.indptr[:-1])
            counts[own] = np.minimum(least, np.iinfo(np.uint8).max)
        return {"compound_counts": counts}

    def values(self, known: Knowledge, before: Translator) -> Floats:
        return ((np.arange(256) + self.smoothing) ** self.power)[known.learned["compound_counts"]]


def _marked(matrix: Sparse) -> Sparse:
    return with_values(matrix, np.ones(matrix.nnz, np.float32))


def _containing(headwords: list[str], wanted: Ints) -> Sparse:
    """(wanted, headwords): the other headwords with a word that begins or ends with each one."""
    codes = code_points(" ".join(headwords) + " ")
    starts = starts_of(np.fromiter(map(len, headwords), int, len(headwords)) + 1)
    hashes = _SubstringHashes(codes)
    targets = hashes.of(starts[wanted], starts[wanted + 1] - 1)
    order = np.argsort(targets)
    targets = targets[order]
    # A Bloom filter spares most substrings the binary search.
    shift = np.uint64(64 - _FILTER_BITS)
    possible = np.zeros(2**_FILTER_BITS, bool)
    possible[targets >> shift] = True

    is_space = codes == ord(" ")
    letters, word_ends = np.flatnonzero(~is_space), np.flatnonzero(is_space)
    lengths = np.diff(word_ends, prepend=-1) - 1
    holder = np.arange(len(headwords)).repeat(np.diff(starts))[letters]
    prefixes = ((word_ends - lengths).repeat(lengths), letters + 1)
    suffixes = (letters, word_ends.repeat(lengths))
    parts, wholes = [], []
    for first, last in (prefixes, suffixes):
        keys = hashes.of(first, last)
        tried = np.flatnonzero(possible[keys >> shift])
        place = np.minimum(np.searchsorted(targets, keys[tried]), len(targets) - 1)
        part, whole = order[place], holder[tried]
        found = (targets[place] == keys[tried]) & (wanted[part] != whole)
        parts.append(part[found])
        wholes.append(whole[found])
    cells = np.concatenate(parts).astype(np.int32), np.concatenate(wholes).astype(np.int32)
    return Sparse((np.ones(len(cells[0]), np.float32), cells), (len(wanted), len(headwords)))


class _SubstringHashes:
    """Rabin-Karp hashes modulo 2^64, of any substring in constant time."""

    def __init__(self, codes: Ints) -> None:
        def powers(base: int) -> Ints:
            return np.cumprod(np.full(len(codes), base, np.uint64))

        self._sums = np.pad(np.cumsum(codes * powers(_HASH_BASE)), (1, 0))
        self._shifts = powers(pow(_HASH_BASE, -1, 2**64)) * np.uint64(_HASH_BASE)

    def of(self, first: Ints, last: Ints) -> Ints:
        return (self._sums[last] - self._sums[first]) * self._shifts[first]
