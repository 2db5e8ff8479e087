"""What some documents seem to be about, in English, whatever their class."""

import numpy as np

from cltc.model.arrays import Ints, count_matrix
from cltc.model.classifier import rennie
from cltc.model.model import Model


class Subjects:
    """Tf-idf over the translations that a file's words got."""

    def __init__(self, model: Model, readings: Ints, sizes: Ints) -> None:
        """`readings` has each word's likeliest pair, and `sizes` each document's words."""
        self._model, pairs = model, model.pairs
        used = np.flatnonzero(np.bincount(readings))
        translations, first = np.unique(pairs.translation[used], return_index=True)
        self._pairs = used[first]  # A pair for each column, to name it by.
        column = np.zeros(len(pairs.source), np.int32)
        column[used] = np.searchsorted(translations, pairs.translation[used])
        counts = count_matrix(column[readings], sizes, len(translations))
        # A few documents cannot tell which words are common, so English frequency counts too.
        frequency = np.bincount(counts.indices, minlength=len(translations))
        idf = np.log((counts.shape[0] + 1) / frequency)
        seen = model.english_idf[: pairs.seen]
        english_idf = np.pad(seen, (0, len(pairs.stems) - len(seen)), constant_values=seen.mean())
        english_idf[-1] = 0  # It stands for every name and number that English lacks.
        self._features = rennie(counts, idf * (pairs.words_of(self._pairs) @ english_idf))

    def of(self, numbers: Ints, most: int) -> list[str]:
        """The translations that best set these documents apart from the file's others."""
        features = self._features
        weights = features[numbers].sum(axis=0) / max(len(numbers), 1)
        if 1 < len(numbers) < features.shape[0]:
            weights -= features.sum(axis=0) / features.shape[0]
        best = np.argsort(-weights, kind="stable")[: min(most, np.count_nonzero(weights > 0))]
        return [self._model.gloss(pair) for pair in self._pairs[best].tolist()]
