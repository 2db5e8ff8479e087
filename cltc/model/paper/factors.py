"""The paper's methods and baselines, as lists of factors. They have nothing to set."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from cltc.model.arrays import Array, Floats, Shape, Sparse, count_matrix, normalise_groups
from cltc.model.factor import Corpora, Factor, PairFactor, TopicFactor
from cltc.model.inference import Translator
from cltc.model.knowledge import Knowledge
from cltc.model.paper import translation_table
from cltc.model.paper.topics import converge

_PAIR_COUNTS = Shape(np.floating, ("pairs",), least=0)


class PhraseRarity(PairFactor):
    name, label = "phrase", "Phrases are rarer"

    def values(self, known: Knowledge, before: Translator) -> Floats:
        return translation_table.rarity(known.pairs)


class EnglishFrequency(PairFactor):
    name, label = "frequency", "Frequency in English"

    def values(self, known: Knowledge, before: Translator) -> Floats:
        return np.exp(known.pairs.words @ known.log_frequency)[known.pairs.translation]


class PaperTopics(TopicFactor):
    def added_to(self, before: Translator, known: Knowledge) -> Translator:
        return replace(super().added_to(before, known), log_phi=known.log_phi)


class UniformTable(PairFactor):
    name, label = "table", "Translation table θ"

    def values(self, known: Knowledge, before: Translator) -> Floats:
        return normalise_groups(np.ones(len(known.pairs.source)), known.pairs.translation)


class FrequencyTable(UniformTable):
    def values(self, known: Knowledge, before: Translator) -> Floats:
        pairs = known.pairs
        return normalise_groups(known.source_counts[pairs.source] + 1.0, pairs.translation)


class LearnedTable(UniformTable):
    """Section 3.2. The curve is its objective after each iteration, from the uniform table on."""

    stores: ClassVar = {
        "pair_counts": _PAIR_COUNTS,
        "table_curve": Shape(np.floating, ("table iterations",)),
    }

    def fit(self, known: Knowledge, before: Translator, corpora: Corpora) -> dict[str, Array]:
        documents, pairs = corpora.unlabelled, known.pairs
        counts = count_matrix(documents.source, documents.sizes, len(pairs.sizes))
        steps = translation_table.iterate(pairs, counts, known.log_phi, known.topics.shares)
        pair_counts, curve = converge(steps, corpora.progress, "Learning the translation table")
        return {"pair_counts": pair_counts, "table_curve": np.array(curve if counts.nnz else [])}

    def values(self, known: Knowledge, before: Translator) -> Floats:
        return translation_table.theta(known.pairs, known.learned["pair_counts"])


class OneTopicTable(UniformTable):
    stores: ClassVar = {"one_topic_pair_counts": _PAIR_COUNTS}

    def fit(self, known: Knowledge, before: Translator, corpora: Corpora) -> dict[str, Array]:
        # With one topic the documents might as well be one.
        counts, log_phi = Sparse(known.source_counts[None]), known.log_frequency[:, None]
        steps = translation_table.iterate(known.pairs, counts, log_phi, np.ones(1))
        pair_counts, _ = converge(steps, corpora.progress, "Learning the table without context")
        return {"one_topic_pair_counts": pair_counts}

    def values(self, known: Knowledge, before: Translator) -> Floats:
        return translation_table.theta(known.pairs, known.learned["one_topic_pair_counts"])


PAPER_FACTORS: dict[str, tuple[Factor, ...]] = {
    "co": (PhraseRarity(), LearnedTable(), PaperTopics()),
    "co-freq": (PhraseRarity(), FrequencyTable(), PaperTopics()),
    "co-uni": (PhraseRarity(), UniformTable(), PaperTopics()),
    "context-free": (PhraseRarity(), OneTopicTable(), EnglishFrequency()),
    "freq": (PhraseRarity(), EnglishFrequency()),
    "uniform": (),
}
