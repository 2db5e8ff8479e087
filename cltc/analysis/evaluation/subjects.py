"""What some documents seem to be about, in English, whatever their class."""

import numpy as np

from cltc.model.arrays import Ints, count_matrix
from cltc.model.model import Model

# Beyond this idf, a rarer English word says no more about a subject.
_RARE = 3.0
_PRIOR_DOCUMENTS = 20


class Subjects:
    """Counts of the translations that a file's words got. Names are left out, as too uncertain."""

    def __init__(self, model: Model, readings: Ints, sizes: Ints) -> None:
        """`readings` has each word's likeliest pair, and `sizes` each document's words."""
        self._model, pairs = model, model.pairs
        used = np.flatnonzero(np.bincount(readings))
        translations, first = np.unique(pairs.translation[used], return_index=True)
        self._pairs = used[first]  # A pair for each column, to name it by.
        column = np.zeros(len(pairs.source), np.int32)
        column[used] = np.searchsorted(translations, pairs.translation[used])
        self._counts = count_matrix(column[readings], sizes, len(translations))
        self._frequency = np.bincount(self._counts.indices, minlength=len(translations))
        # A few documents cannot tell which words are common, so English frequency counts too.
        idf = np.minimum(model.english_idf, _RARE)
        idf[pairs.seen :] = _RARE
        is_word = (self._pairs < len(pairs.listing)) & ~pairs.only_names[self._pairs]
        self._specificity = is_word * (pairs.words_of(self._pairs) @ idf)

    def of(self, numbers: Ints, most: int) -> list[str]:
        """One document's words by tf-idf; or those that several share and the others lack."""
        own, total, frequency = self._counts[numbers], self._counts.shape[0], self._frequency
        if len(numbers) == 1:
            weights = own.sum(axis=0) * np.log((total + 1) / frequency)
        else:
            holders = np.bincount(own.indices, minlength=len(frequency))
            beyond, others = frequency - holders, total - len(numbers)
            # The smoothed share serves where the other documents lack a word, or there are none.
            elsewhere = np.maximum(
                beyond / max(others, 1), (beyond + 1) / (others + _PRIOR_DOCUMENTS)
            )
            weights = holders * np.log(np.maximum(holders / len(numbers) / elsewhere, 1))
        weights = weights * self._specificity
        best = np.argsort(-weights, kind="stable")[:most]
        best = best[weights[best] > weights.max(initial=0) / 8]
        return [self._model.gloss(pair) for pair in self._pairs[best].tolist()]
