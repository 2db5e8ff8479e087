"""A batch's words by document, with what each of their translations does to the scores."""

import numpy as np

from cltc.analysis.document.attribution import cells, margin_parts
from cltc.model.arrays import Floats, Ints, Sparse, grouping, rows_of, with_values
from cltc.model.classifier import tf_idf
from cltc.model.model import Inference


class Uses:
    """A *use* is all of one word's occurrences in one document.

    An *option* is one translation of a use. The public arrays run over the options.
    """

    def __init__(self, inference: Inference) -> None:
        self._inference = inference
        made = inference.translations
        documents, cell_pair = made.documents, made.pair
        width = max(cell_pair.max(initial=0), documents.source.max(initial=0)) + np.int64(1)
        uses, use_of_word = np.unique(
            documents.document * width + documents.source, return_inverse=True
        )
        options, cell, option_of_cell, repeats = np.unique(
            use_of_word[made.word] * width + cell_pair,
            return_index=True,
            return_inverse=True,
            return_counts=True,
        )
        self._use, self.pair = np.divmod(options, width)
        self._use_document, self._sizes = uses // width, np.bincount(self._use)
        self._words = made.candidates.words[made.candidate[cell].astype(np.int32)]

        self.word: Ints = made.word[cell]  # The first occurrence that offers the option.
        self.document: Ints = self._use_document[self._use]
        self.repeats: Ints = repeats  # How many occurrences offer it.
        self.alternatives: Ints = self._sizes[self._use] - 1
        self.expected: Floats = np.bincount(option_of_cell, made.probability).astype(float)

    def contributions(self, target: Ints, rival: Ints) -> Floats:
        """`attribution.contributions`, for each option in place of each occurrence."""
        option, english = rows_of(self._words), self._words.indices
        given = self.expected[option] * self._words.data
        parts = margin_parts(self._inference, self.document[option], english, given, target, rival)
        return np.bincount(option, parts, len(self.pair)).astype(float)

    def scores_if_pinned(self) -> Floats:
        """(options, classes): the scores if a use took only this option, and no other word moved.

        That is exact for methods that ignore context, and a close forecast for the others.
        """
        counts, classifier = self._inference.translations.counts, self._inference.classifier
        given = grouping(self._sizes, self.expected) @ self._words
        whole = self._gain(counts, np.zeros(counts.nnz), counts.data)

        count = cells(counts, self._use_document[rows_of(given)], given.indices)
        taken_out = self._gain(given, count, count - given.data)

        option, english = rows_of(self._words), self._words.indices
        rest = cells(counts, self.document[option], english)
        rest = rest - cells(given, self._use[option], english)
        put_in = self._gain(self._words, rest, rest + self.repeats[option] * self._words.data)

        totals = whole[self.document] + taken_out[self._use] + put_in
        return totals[:, 1:] / np.sqrt(np.maximum(totals[:, :1], 1e-12)) + classifier.bias

    def _gain(self, pattern: Sparse, before: Floats, after: Floats) -> Floats:
        """How these changes of count change each row's squared norm (column 0) and raw scores."""
        classifier = self._inference.classifier
        idf, power = classifier.idf[pattern.indices], classifier.count_power
        old, new = (tf_idf(np.maximum(count, 0), idf, power) for count in (before, after))
        squares = np.bincount(rows_of(pattern), new**2 - old**2, pattern.shape[0])
        return np.column_stack([squares, with_values(pattern, new - old) @ classifier.weights])
