"""A translation counts more when the dictionary's compounds of its word share it.

The dictionary is a small parallel corpus: 円高 "strong yen" says that 円 is "yen", not "circle".
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from cltc.lang.scripts import code_points, is_han
from cltc.model.arrays import (
    Array,
    Floats,
    Ints,
    Shape,
    Sparse,
    count_matrix,
    grouping,
    owners_of,
    starts_of,
    with_values,
)
from cltc.model.factor import Corpora, PairFactor
from cltc.model.inference import Translator
from cltc.model.knowledge import Knowledge
from cltc.model.lexicon.pairs import Pairs

_COUNTS = Shape(np.uint8, ("pairs",))
_HASH_BASE = 0x9E3779B97F4A7C15
_STRETCH = 8192  # So many headwords' hashes stay in the processor's cache.


@dataclass(frozen=True)
class Compounds(PairFactor):
    name, label = "compounds", "Compounds in the dictionary"
    reason = "Longer words that contain it show which meaning is in use."
    stores: ClassVar = {"compound_counts": _COUNTS, "shared_character_counts": _COUNTS}

    power: float = 0.55
    smoothing: float = 0.5  # Added to every count of compounds.
    # For headwords that only share a Han character with the word, as 逮捕 does with 捕獲.
    character_power: float = 0.25

    def fit(self, known: Knowledge, before: Translator, corpora: Corpora) -> dict[str, Array]:
        counts = _count_compounds(known.pairs), _count_shared_characters(known.pairs)
        return {
            name: np.minimum(each, 255).astype(np.uint8)
            for name, each in zip(self.stores, counts, strict=True)
        }

    def values(self, known: Knowledge, before: Translator) -> Floats:
        counts = np.arange(256)
        compounds = ((counts + self.smoothing) ** self.power)[known.learned["compound_counts"]]
        characters = ((counts + 1) ** self.character_power)[
            known.learned["shared_character_counts"]
        ]
        return compounds * characters


def _count_compounds(pairs: Pairs) -> Array:
    """For each pair, the compounds of its word that have its translation within a gloss."""
    sizes = pairs.sizes[: pairs.headwords]
    listed = np.arange(sizes.sum())
    words = pairs.words_of(listed)
    meanings = grouping(sizes, np.ones(len(listed), np.float32)) @ words
    # (headwords, English words)
    shared = _marked(_compounds_of(pairs.lexicon.headwords, sizes > 1)) @ _marked(meanings)
    shared.sort_indices()
    counts = shared[pairs.source[listed].repeat(np.diff(words.indptr)), words.indices]
    # A phrase counts as its least shared word.
    return pairs.extended(np.minimum.reduceat(counts, words.indptr[:-1]), 0)


def _count_shared_characters(pairs: Pairs) -> Array:
    """For each pair, how often another word with its translation has one of its Han characters."""
    headwords = pairs.lexicon.headwords
    codes = code_points("".join(headwords))
    holder = owners_of(np.fromiter(map(len, headwords), int))[is_han(codes)]
    sizes = np.bincount(holder, minlength=len(pairs.sizes))
    characters = count_matrix(codes[is_han(codes)], sizes, int(codes.max(initial=0)) + 1)
    by_pair = _marked(characters)[pairs.source]
    pair = owners_of(np.diff(by_pair.indptr))
    if not len(pair):
        return np.zeros(len(pairs.source))
    cells = pairs.translation[pair].astype(np.int32), by_pair.indices
    by_translation = Sparse((by_pair.data, cells))
    return np.bincount(pair, by_translation[cells] - 1, len(pairs.source))


def _marked(matrix: Sparse) -> Sparse:
    return with_values(matrix, np.ones(matrix.nnz, np.float32))


def _compounds_of(headwords: list[str], wanted: Array) -> Sparse:
    """For each `wanted` headword, the others in which a word begins or ends with it."""
    stretches = list(_affixes(headwords))
    targets = np.concatenate([stretch.wholes for stretch in stretches])
    order = np.flatnonzero(wanted)[np.argsort(targets[wanted])]
    # A hash table: sorted hashes, and where each value of their first few bits begins.
    bits = len(order).bit_length() + 2
    targets, shift = np.append(targets[order], np.uint64(2**64 - 1)), np.uint64(64 - bits)
    buckets = starts_of(np.bincount((targets >> shift).astype(int), minlength=2**bits))
    parts, compounds = [], []
    for _, affixes, holder in stretches:
        place = buckets.take((affixes >> shift).astype(int))
        behind = np.flatnonzero(targets[place] < affixes)
        while len(behind):
            place[behind] += 1
            behind = behind[targets[place[behind]] < affixes[behind]]
        found = np.flatnonzero((targets[place] == affixes) & (place < len(order)))
        part, compound = order[place[found]].astype(np.int32), holder[found]
        parts.append(part[part != compound])
        compounds.append(compound[part != compound])
    cells = np.concatenate(parts), np.concatenate(compounds)
    return Sparse((np.ones(len(cells[0]), np.float32), cells), (len(headwords), len(headwords)))


class _Hashes(NamedTuple):
    wholes: Ints  # Of each headword.
    affixes: Ints  # Of every prefix and suffix of each word in them.
    holder: Ints  # The headword of each of those.


def _affixes(headwords: list[str]) -> Iterator[_Hashes]:
    """Rabin-Karp hashes modulo 2^64, for a stretch of the headwords at a time."""
    for first in range(0, len(headwords), _STRETCH):
        stretch = headwords[first : first + _STRETCH]
        codes = code_points(" ".join(stretch) + " ")
        starts = starts_of(np.fromiter(map(len, stretch), int) + 1)
        letters, word_ends = np.flatnonzero(codes != ord(" ")), np.flatnonzero(codes == ord(" "))
        lengths = np.diff(word_ends, prepend=-1) - 1
        begins = np.concatenate([starts[:-1], (word_ends - lengths).repeat(lengths), letters])
        ends = np.concatenate([starts[1:] - 1, letters + 1, word_ends.repeat(lengths)])

        powers = np.cumprod(np.full(len(codes), _HASH_BASE, np.uint64))
        sums = np.pad(np.cumsum(codes * powers), (1, 0))
        # Dividing by the power at its start makes a hash the same wherever its text stands.
        inverse_powers = np.cumprod(np.full(len(codes), pow(_HASH_BASE, -1, 2**64), np.uint64))
        hashes = (sums[ends] - sums[begins]) * inverse_powers[begins] * np.uint64(_HASH_BASE)
        holder = (first + owners_of(np.diff(starts))[letters]).astype(np.int32)
        yield _Hashes(hashes[: len(stretch)], hashes[len(stretch) :], np.tile(holder, 2))
