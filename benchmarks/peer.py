"""The multilingual transformer that cltc is compared with. It needs the `transformer` extra."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from sklearn.svm import LinearSVC

from cltc.readers import Corpus

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


@cache
def encoder() -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(NAME, device="cpu")


def embed(texts: Sequence[str]) -> np.ndarray:
    return encoder().encode(list(texts), normalize_embeddings=True)


def fit(vectors: np.ndarray, english: Corpus) -> LinearSVC:
    return LinearSVC(random_state=0).fit(vectors, english.labels)
