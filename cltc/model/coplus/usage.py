"""A translation counts more when it fits the unlabelled documents that use its source word."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from cltc.model.arrays import (
    Array,
    Floats,
    Shape,
    count_matrix,
    paired_dots,
    unit_rows,
    with_values,
)
from cltc.model.coplus.word_vectors import embed
from cltc.model.factor import Corpora, PairFactor
from cltc.model.inference import FREE, Candidates, Translator
from cltc.model.knowledge import Knowledge


@dataclass(frozen=True)
class Usage(PairFactor):
    name, label = "usage", "Use in the unlabelled documents"
    reason = "It should suit the texts that use the word."
    stores: ClassVar = {"log_usage": Shape(np.floating, ("pairs",))}

    strength: float = 8.0
    # A word's documents are averaged with this many empty ones, so that one or two prove little.
    shrinkage: float = 2.0

    def fit(self, known: Knowledge, before: Translator, corpora: Corpora) -> dict[str, Array]:
        factor = np.ones(len(before.weights))
        if len(corpora.unlabelled.source):
            sources, word_type = np.unique(corpora.unlabelled.source, return_inverse=True)
            counts = count_matrix(word_type, corpora.unlabelled.sizes, len(sources))
            candidates = Candidates(before, sources, np.full(len(sources), FREE))
            vectors, means = embed(
                candidates.words, candidates.mean, known.english_vectors, known.english_idf
            )
            documents = unit_rows(with_values(counts, np.log1p(counts.data)) @ means)
            documents = unit_rows(documents - documents.mean(axis=0))
            uses = with_values(counts, np.ones_like(counts.data))
            centroids = (uses.T @ documents) / (uses.sum(axis=0)[:, None] + self.shrinkage)
            fit = paired_dots(vectors, np.arange(len(vectors)), centroids, candidates.owner)
            factor[candidates.pair] = np.exp(self.strength * fit)
        return {"log_usage": np.log(factor).astype(np.float16)}

    def values(self, known: Knowledge, before: Translator) -> Floats:
        return np.exp(known.learned["log_usage"], dtype=float)
