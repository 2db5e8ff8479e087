"""The multilingual transformer that cltc is compared with. It needs the `transformer` extra."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from sklearn.svm import LinearSVC

from cltc.model.arrays import unit_rows
from cltc.model.coplus.self_training import surest
from cltc.readers import Corpus

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ROUNDS = (0.3, 0.45, 0.6, 0.7, 0.8)


@cache
def encoder() -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(NAME, device="cpu")


def embed(texts: Sequence[str]) -> np.ndarray:
    return encoder().encode(list(texts), normalize_embeddings=True)


def fit(vectors: np.ndarray, english: Corpus) -> LinearSVC:
    return LinearSVC(random_state=0).fit(vectors, english.labels)


def adapted_predictions(
    english: np.ndarray, labels: Sequence[str], unlabelled: np.ndarray, test: np.ndarray
) -> list[str]:
    """Given the unlabelled documents too: each language is centred, then it trains on itself."""
    centre = unlabelled.mean(axis=0)
    english = unit_rows(english - english.mean(axis=0))
    unlabelled, test = unit_rows(unlabelled - centre), unit_rows(test - centre)
    svm = LinearSVC(random_state=0).fit(english, labels)
    for share in ROUNDS:
        scores = svm.decision_function(unlabelled)
        scores = np.c_[-scores, scores] if scores.ndim == 1 else scores
        sure = surest(scores, share)
        guessed = svm.classes_[scores[sure].argmax(axis=1)]
        svm.fit(np.vstack([english, unlabelled[sure]]), [*labels, *guessed])
    return svm.predict(test).tolist()
