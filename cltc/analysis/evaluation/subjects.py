"""What some documents seem to be about, in English, whatever their class."""

import numpy as np

from cltc.model.arrays import Ints, Sparse, count_matrix, ranks, rows_of, with_values
from cltc.model.model import Model

# Beyond this idf, a rarer English word says no more about a subject.
_RARE = 3.0
_KEYWORDS = 8  # Of one document.
_SAMPLE = 400


class Subjects:
    """Tf-idf over the translations that words got. Names are left out, as too uncertain."""

    def __init__(self, model: Model, readings: Ints, sizes: Ints) -> None:
        """`readings` has each word's likeliest pair, and `sizes` each document's words."""
        self._model, pairs = model, model.pairs
        used = np.flatnonzero(np.bincount(readings))
        translations, first = np.unique(pairs.translation[used], return_index=True)
        self._pairs = used[first]  # A pair for each column, to name it by.
        column = np.zeros(len(pairs.source), np.int32)
        column[used] = np.searchsorted(translations, pairs.translation[used])
        self._counts = count_matrix(column[readings], sizes, len(translations))
        frequency = np.bincount(self._counts.indices, minlength=len(translations))
        # A few documents cannot tell which words are common, so English frequency counts too.
        english = np.minimum(model.english_idf, _RARE)
        english[pairs.seen :] = _RARE
        is_word = (self._pairs < len(pairs.listing)) & ~pairs.only_names[self._pairs]
        is_word &= np.array([len(gloss) > 2 for gloss in self._named(slice(None))], bool)
        # Cap the idf: the file's rarest words are more often misreadings than subjects.
        idf = np.log((len(sizes) + 1) / np.maximum(frequency, len(sizes) / 50))
        self._idf = is_word * (pairs.words_of(self._pairs) @ english) * idf

    def of(self, number: int, most: int = 5) -> list[str]:
        """One document's keywords."""
        keywords = self._keywords(np.array([number]))
        return self._named(keywords.indices[np.argsort(-keywords.data, kind="stable")[:most]])

    def shared(self, numbers: Ints, most: int = 4) -> str:
        """The commonest subjects, as in "typhoon, storm; election, party".

        Each is the keyword of most remaining documents, with the keywords that they share besides.
        The words that a whole group shares would not do: they are those of its house style.
        """
        keywords = self._keywords(numbers[:: len(numbers) // _SAMPLE + 1])
        subjects: list[str] = []
        while keywords.nnz and len(subjects) < most:
            has_it = keywords[:, [keywords.sum(axis=0).argmax()]].toarray().ravel() > 0
            weights = keywords[has_it].sum(axis=0)
            best = np.argsort(-weights, kind="stable")[:3]
            subjects.append(", ".join(self._named(best[weights[best] > weights.max() / 4])))
            keywords = keywords[~has_it]
        return "; ".join(subjects)

    def _keywords(self, numbers: Ints) -> Sparse:
        """(documents, translations): the weightiest few, as shares of each document's heaviest."""
        counts = self._counts[numbers]
        weights, row = (np.log1p(counts.data) * self._idf[counts.indices], rows_of(counts))
        order, rank = np.lexsort((-weights, row)), np.zeros(len(row), int)
        rank[order] = ranks(row)
        heaviest = np.maximum(weights[order[counts.indptr[row]]], 1e-9)
        kept = with_values(counts, weights / heaviest * (rank < _KEYWORDS))
        kept.eliminate_zeros()
        return kept

    def _named(self, columns: Ints | slice) -> list[str]:
        return [self._model.gloss(pair) for pair in self._pairs[columns].tolist()]
