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
    within_budget,
)
from cltc.model.coplus.word_vectors import embed
from cltc.model.documents import Documents
from cltc.model.factor import Corpora, PairFactor
from cltc.model.inference import FREE, Candidates, Translator, translate
from cltc.model.knowledge import Knowledge

MOST_WORDS = 500_000  # Whose neighbours are read.


@dataclass(frozen=True)
class Usage(PairFactor):
    name, label = "usage", "Use in the unlabelled documents"
    reason = "It should suit the texts that use the word."
    stores: ClassVar = {"log_usage": Shape(np.floating, ("pairs",))}

    strength: float = 4.5  # Of its similarity to those documents.
    # Of the mean log that the contextual factors before this one give it there.
    neighbour_strength: float = 1.3
    # A word's uses are averaged with this many empty ones, so that one or two prove little.
    shrinkage: float = 2.0

    def fit(self, known: Knowledge, before: Translator, corpora: Corpora) -> dict[str, Array]:
        log_usage = np.zeros(len(before.weights))
        if len(corpora.unlabelled.source):
            log_usage += self.strength * self._similarity(known, before, corpora.unlabelled)
            log_usage += self.neighbour_strength * self._mean_context(before, corpora.unlabelled)
        return {"log_usage": log_usage.astype(np.float16)}

    def values(self, known: Knowledge, before: Translator) -> Floats:
        return np.exp(known.learned["log_usage"], dtype=float)

    def _similarity(self, known: Knowledge, before: Translator, unlabelled: Documents) -> Floats:
        sources = np.flatnonzero(known.source_counts)
        word_type = np.cumsum(known.source_counts > 0, dtype=np.int32) - 1
        counts = count_matrix(word_type[unlabelled.source], unlabelled.sizes, len(sources))
        candidates = Candidates(before, sources, np.full(len(sources), FREE), 0 * sources)
        vectors, means = embed(
            candidates.words, candidates.mean, known.english_vectors, known.english_idf
        )
        documents = unit_rows(with_values(counts, np.log1p(counts.data)) @ means)
        documents = unit_rows(documents - documents.mean(axis=0))
        uses = with_values(counts, np.ones_like(counts.data))
        centroids = (uses.T @ documents) / (uses.sum(axis=0)[:, None] + self.shrinkage)
        fit = paired_dots(vectors, np.arange(len(vectors)), centroids, candidates.owner)
        return np.bincount(candidates.pair, fit, len(before.weights)).astype(float)

    def _mean_context(self, before: Translator, unlabelled: Documents) -> Floats:
        sample = unlabelled.take(within_budget(unlabelled.sizes, MOST_WORDS))
        sums, uses = np.zeros((2, len(before.weights)))
        for batch in sample.batches():
            translations = translate(before, batch)
            pair = translations.pair
            np.add.at(uses, pair, 1.0)
            for factor in translations.document_factors.values():
                np.add.at(sums, pair, np.log(factor, dtype=float))
        return sums / np.maximum(uses + self.shrinkage, 1)
