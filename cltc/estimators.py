"""Eq. 2 as a scikit-learn transformer, so that any classifier trained on English can use it."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, Literal, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin

from cltc.errors import InputError
from cltc.lang import english
from cltc.model.arrays import Sparse, count_matrix
from cltc.model.methods import DEFAULT_METHOD
from cltc.model.model import Model, as_texts


class ExpectedCounts(TransformerMixin, BaseEstimator):
    """Texts -> counts of the model's English content words.

    With `side="english"` the counts are observed; with `side="source"` they are expected. Fit a
    classifier on the first, and predict on the second.
    """

    def __init__(
        self,
        model: Model,
        method: str = DEFAULT_METHOD,
        side: Literal["source", "english"] = "source",
    ) -> None:
        self.model = model
        self.method = method
        self.side = side

    def fit(self, texts: Iterable[str], labels: object = None) -> Self:
        """There is nothing to learn: the model has learned it."""
        return self

    def transform(self, texts: Iterable[str]) -> sparse.csr_matrix:
        if self.side == "english":
            counts = self._observed(as_texts(texts))
        elif self.side == "source":
            batches = self.model.encode(as_texts(texts)).batches()
            counts = sparse.vstack(
                [self.model.infer(batch, self.method).translations.counts for batch in batches]
            )
        else:
            raise InputError(f"side is {self.side!r}. Choose 'source' or 'english'.")
        return sparse.csr_matrix(counts, dtype=float)[:, : self.model.vocabulary.content]

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        return np.array(self.model.english_words[: self.model.vocabulary.content], dtype=object)

    def _observed(self, texts: list[str]) -> Sparse:
        index = self.model.pairs.stem_index
        documents = [
            [index[stem] for stem in english.stems(english.words(text)) if stem in index]
            for text in texts
        ]
        words = np.fromiter(chain.from_iterable(documents), np.int32)
        return count_matrix(words, np.array([len(each) for each in documents], int), len(index))

    def __sklearn_clone__(self) -> Self:
        # The default would copy the whole model for every fold.
        return type(self)(self.model, self.method, self.side)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        return tags
