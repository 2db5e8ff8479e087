"""The model as a scikit-learn classifier, and its Eq. 2 as a transformer."""

from collections.abc import Iterable
from itertools import chain, compress
from typing import Any, Literal, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d

from cltc.errors import InputError
from cltc.lang import english
from cltc.model.arrays import Floats, Sparse, count_matrix
from cltc.model.methods import DEFAULT_METHOD, check_method
from cltc.model.model import Model, as_texts
from cltc.model.training.checks import is_foreign
from cltc.model.training.inputs import Dictionaries
from cltc.model.training.stages import train
from cltc.readers import Corpus, label_key
from cltc.readers.cells import cell_text


class CrossLingualClassifier(ClassifierMixin, BaseEstimator):
    """Fit on labelled English texts, and predict on texts in the dictionary's language.

    A text with no usable word gets the classes' shares of the English texts as its probabilities.
    """

    def __init__(
        self,
        dictionary: Dictionaries = (),
        language: str | None = None,
        method: str = DEFAULT_METHOD,
        topics: int | None = None,
        seed: int = 0,
    ) -> None:
        self.dictionary = dictionary
        self.language = language
        self.method = method
        self.topics = topics
        self.seed = seed

    def fit(self, X: Iterable[str], y: Any, unlabelled: Any = None) -> Self:
        """`unlabelled` holds documents in the source language. Texts with no label are left out."""
        check_method(self.method)
        texts = as_texts(X)
        labelled, y = _labelled(y, len(texts))
        check_classification_targets(y)
        classes, numbers, sizes = np.unique(y, return_inverse=True, return_counts=True)
        names = [cell_text(each) for each in classes.tolist()]
        if len(set(map(label_key, names))) < len(names):
            raise InputError("Some labels differ only by case or spaces. Spell each class one way.")
        corpus = Corpus(list(compress(texts, labelled)), [names[number] for number in numbers])
        self.model_ = train(
            corpus,
            unlabelled,
            self.dictionary,
            language=self.language,
            topics=self.topics,
            seed=self.seed,
        )
        self.classes_, self.class_prior_ = classes, sizes / sizes.sum()
        return self

    def predict_proba(self, X: Iterable[str]) -> Floats:
        """(texts, classes), in the order of `classes_`."""
        check_is_fitted(self)
        name_of = {label_key(name): name for name in self.model_.classes}
        names = [name_of[label_key(cell_text(each))] for each in self.classes_.tolist()]
        rows = [
            [each.probabilities[name] for name in names] if each.label else self.class_prior_
            for each in self.model_.stream(as_texts(X), self.method)
        ]
        return np.array(rows, float).reshape(-1, len(names))

    def predict(self, X: Iterable[str]) -> np.ndarray:
        best = self.predict_proba(X).argmax(axis=1)
        return self.classes_[best]

    def score(self, X: Iterable[str], y: Any, sample_weight: Any = None) -> float:
        """The accuracy on the texts that have a label."""
        predicted = self.predict(X)
        labelled, y = _labelled(y, len(predicted))
        weights = None if sample_weight is None else np.asarray(sample_weight)[labelled]
        return float(np.average(predicted[labelled] == y, weights=weights))

    def __sklearn_clone__(self) -> Self:
        # The default would copy the whole dictionary for every fold.
        return type(self)(**self.get_params(deep=False))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


def _labelled(y: Any, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Which texts have a label, and those labels in their own type."""
    # As objects first: among strings, NumPy would turn NaN into the string "nan".
    given = column_or_1d(np.asarray(y, object), warn=True)
    if len(given) != count:
        raise InputError(f"There are {count:,} texts and {len(given):,} labels. Give one for each.")
    labelled = np.array([bool(cell_text(label).strip()) for label in given], bool)
    if not labelled.any():
        raise InputError("No text has a label. Give the labels as y.")
    is_typed = getattr(getattr(y, "dtype", None), "kind", "O") != "O" and labelled.all()
    return labelled, np.asarray(y).ravel() if is_typed else np.array(given[labelled].tolist())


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
        if is_foreign(self.model.lexicon, texts):
            raise InputError(
                "These texts are not in English, but side is 'english'. Transform texts in the "
                "source language with side='source'; in a Pipeline, set it after fitting."
            )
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
