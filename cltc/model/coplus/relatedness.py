"""Which English words the dictionary relates, so that a classifier can share evidence among them.

"Tennis" and "volleyball" are related because their headwords share 球; "jail" and "prison" because
they translate one headword. This lets a word count that no English training document has.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from cltc.lang.scripts import code_points, is_han
from cltc.model.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    count_matrix,
    grouping,
    owners_of,
    rows_of,
    unit_rows,
    with_values,
)
from cltc.model.coplus.svd import truncated_svd
from cltc.model.lexicon.pairs import Pairs

TRAITS_A_WORD = 40
THEMES = 200
THEME_ROUNDS = 2
LETTERS_A_PIECE = 5
_PIECE_BUCKETS = 2**20
_MOST_WORD_PAIRS = 25_000_000  # EDICT and Ding each have under 6 million.


@dataclass(frozen=True, eq=False)
class Relatedness:
    """Two words are as related as the dot products of their rows."""

    traits: Sparse  # (words, traits): PMI with headwords' n-grams, and with co-translations.
    themes: Floats  # (words, THEMES): their truncated SVD, which gives second-order similarity.
    trait_weight: float
    theme_weight: float

    def among(self, words: Ints) -> "Relatedness":
        return replace(self, traits=self.traits[words], themes=self.themes[words])

    def propagate(self, weights: Floats, onto: "Relatedness | None" = None) -> Floats:
        """What each word (of `onto`) receives from the weights of the words related to it."""
        onto = onto or self
        by_trait = onto.traits @ (self.traits.T @ weights)
        return self.trait_weight * by_trait + self.theme_weight * (
            onto.themes @ (self.themes.T @ weights)
        )


def word_traits(pairs: Pairs, content: Bools) -> Sparse:
    """A row for every English word."""
    listed = np.arange(len(pairs.listing))
    words = pairs.words_of(listed)
    words = with_values(words, np.sqrt(words.data) * content[words.indices])
    meanings = grouping(pairs.sizes[: pairs.headwords], np.ones(len(listed), np.float32)) @ words
    meanings = _damped(with_values(meanings, np.minimum(meanings.data, 1)))
    by_word = _affordable(meanings).T.tocsr()
    pieces = _damped(_headword_pieces(pairs.lexicon.headwords))
    traits = sparse.hstack([_top_pmi(by_word @ pieces), _top_pmi(by_word @ meanings)], format="csr")
    # A trait of one word relates nothing.
    return traits[:, np.flatnonzero(np.bincount(traits.indices) > 1).astype(np.int32)]


def relate(
    traits: Sparse, in_use: Ints, trait_weight: float, theme_weight: float, seed: int
) -> Relatedness:
    """The themes are those of the words `in_use`."""
    used = traits[in_use]
    shared = np.flatnonzero(np.bincount(used.indices) > 1).astype(np.int32)
    directions, values = truncated_svd(used[:, shared], THEMES, THEME_ROUNDS, seed)
    themes = traits[:, shared] @ (directions / np.sqrt(np.maximum(values, 1)))
    return Relatedness(traits, unit_rows(themes), trait_weight, theme_weight)


def _affordable(meanings: Sparse) -> Sparse:
    """Empty the longest rows until the pairs of words within rows, a quadratic count, fit."""
    sizes = np.diff(meanings.indptr).astype(np.int64)
    shortest_first = np.argsort(sizes, kind="stable")
    kept = np.empty(len(sizes), bool)
    kept[shortest_first] = np.cumsum(sizes[shortest_first] ** 2) <= _MOST_WORD_PAIRS
    meanings = meanings.copy()
    meanings.data *= np.repeat(kept, sizes)
    meanings.eliminate_zeros()
    return meanings


def _headword_pieces(headwords: list[str]) -> Sparse:
    """(headwords, pieces): Han characters alone and in twos, and runs of any other letters."""
    single = [f"<{headword}>" if " " not in headword else "" for headword in headwords]
    text = "".join(single) + ">" * LETTERS_A_PIECE
    codes = code_points(text).astype(np.uint64)
    owner = owners_of(np.array([*map(len, single), LETTERS_A_PIECE]))
    han = is_han(codes)
    places = len(codes) - LETTERS_A_PIECE
    hashes = np.zeros(places, np.uint64)
    alike = np.ones(places, bool)
    found, owners = [], []
    for length in range(1, LETTERS_A_PIECE + 1):
        last = slice(length - 1, length - 1 + places)
        hashes = (hashes + codes[last]) * np.uint64(0x9E3779B97F4A7C15)
        alike &= (han[last] == han[:places]) & (owner[last] == owner[:places])
        if length <= 2 or length == LETTERS_A_PIECE:
            kept = alike & (han[:places] == (length <= 2))
            found.append(hashes[kept] // np.uint64(2**64 // _PIECE_BUCKETS))
            owners.append(owner[:places][kept])
    piece, holder = np.concatenate(found).astype(np.int32), np.concatenate(owners)
    recurring = np.bincount(piece)[piece] > 2
    piece, holder = piece[recurring], holder[recurring]
    order = np.argsort(holder, kind="stable")
    return count_matrix(piece[order], np.bincount(holder, minlength=len(headwords)), _PIECE_BUCKETS)


def _damped(matrix: Sparse) -> Sparse:
    """A headword with many translations or pieces says less about each."""
    totals = np.repeat(matrix.sum(axis=1), np.diff(matrix.indptr))
    return with_values(matrix, matrix.data / np.sqrt(np.maximum(totals, 1)))


def _top_pmi(together: Sparse) -> Sparse:
    """Each word's strongest traits by pointwise mutual information, as a row of length one."""
    together.eliminate_zeros()
    row, rows = rows_of(together), together.shape[0]
    smoothed = together.sum(axis=0) ** 0.75
    expected = together.sum(axis=1)[row] * smoothed[together.indices] / smoothed.sum()
    strength = np.log(together.data / expected) * np.sqrt(np.minimum(together.data, 1))
    order = np.argsort(row + 1 / (2 + np.maximum(strength, 0, dtype=float)), kind="stable")
    kept = order[
        (np.arange(len(row)) - together.indptr[row] < TRAITS_A_WORD) & (strength[order] > 0)
    ]
    row, strength = row[kept], strength[kept]
    strength = strength / np.sqrt(np.bincount(row, strength**2))[row]
    starts = np.searchsorted(row, np.arange(rows + 1)).astype(np.int32)
    return Sparse((strength.astype(np.float32), together.indices[kept], starts), together.shape)
