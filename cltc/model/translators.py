"""What training learns about translating, and each method's `Translator` built from it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cltc.model.arrays import Floats, Ints, normalise_groups
from cltc.model.coplus import priors
from cltc.model.coplus import word_vectors as word_space
from cltc.model.coplus.context import Context
from cltc.model.documents import Vocabulary
from cltc.model.inference import Translator
from cltc.model.lexicon.pairs import Pairs
from cltc.model.methods import check_method
from cltc.model.paper import translation_table
from cltc.model.paper.topics import WORD_PRIOR, Topics

# co-plus: each topic is smoothed with this many words of the whole corpus, and its lift damped.
LIFT_SMOOTHING = 3000
LIFT_POWER = 0.7
CLASS_SHARE = 0.3
MOST_WORDS = 20


@dataclass(frozen=True, eq=False)
class SourceStatistics:
    """All that the unlabelled documents teach about translations."""

    word_counts: Floats  # (source words,)
    pair_counts: Floats  # (pairs,): expected under section 3.2, from which theta follows.
    one_topic_pair_counts: Floats  # The same with one topic, for `context-free`.
    log_usage: Floats  # (pairs,): the usage factor of `co-plus`.

    @staticmethod
    def none(pairs: Pairs) -> "SourceStatistics":
        zeros = np.zeros(len(pairs.source), np.float32)
        return SourceStatistics(np.zeros(len(pairs.sizes), np.float32), zeros, zeros, zeros)


@dataclass(frozen=True, eq=False)
class Translators:
    """Builds each method when it is first asked for."""

    pairs: Pairs
    vocabulary: Vocabulary
    topics: Topics
    word_vectors: Ints
    statistics: SourceStatistics

    def __getitem__(self, method: str) -> Translator:
        if method not in self._built:
            self._built[method] = self._build(check_method(method))
        return self._built[method]

    @cached_property
    def _built(self) -> dict[str, Translator]:
        return {}

    def _build(self, method: str) -> Translator:
        pairs, shares = self.pairs, self.topics.shares
        if method == "uniform":
            return Translator(pairs, {}, shares)
        if method == "co-plus":
            factors = self.prior().factors | {
                "usage": np.exp(self.statistics.log_usage, dtype=float)
            }
            return Translator(pairs, factors, shares, self._log_lift(), MOST_WORDS, self.context)
        factors = {"phrase": translation_table.rarity(pairs)}
        if method != "freq":
            factors["table"] = self._theta(method)
        if method in ("freq", "context-free"):
            factors["frequency"] = np.exp(pairs.words @ self.log_frequency)[pairs.translation]
            return Translator(pairs, factors, shares)
        return Translator(pairs, factors, shares, self.log_phi)

    def _theta(self, method: str) -> Floats:
        pairs, statistics = self.pairs, self.statistics
        if method == "co":
            return translation_table.theta(pairs, statistics.pair_counts)
        if method == "context-free":
            return translation_table.theta(pairs, statistics.one_topic_pair_counts)
        if method == "co-freq":
            return normalise_groups(statistics.word_counts[pairs.source] + 1.0, pairs.translation)
        return normalise_groups(np.ones(len(pairs.source)), pairs.translation)

    def prior(self) -> Translator:
        """`co-plus` before it looks at any document."""
        dictionary = priors.dictionary_factor(self.pairs)
        frequency = priors.frequency_factor(self.pairs, np.log1p(self.english_counts))
        competition = priors.competition_factor(
            self.pairs, dictionary * frequency, self.statistics.word_counts
        )
        factors = {"dictionary": dictionary, "frequency": frequency, "competition": competition}
        return Translator(self.pairs, factors, self.topics.shares)

    @cached_property
    def english_counts(self) -> Floats:
        return self.padded(self.vocabulary.counts)

    def padded(self, values: Floats) -> Floats:
        """Rows for the first English words, with zeros for the rest."""
        missing = len(self.pairs.stems) - len(values)
        return np.pad(values, [(0, missing)] + [(0, 0)] * (values.ndim - 1))

    @cached_property
    def log_frequency(self) -> Floats:
        """Each English word's smoothed frequency, on the scale of phi."""
        content_words = self.vocabulary.counts[: self.vocabulary.content].sum(dtype=float)
        return np.log((self.english_counts + 1) / content_words).astype(np.float32)

    @cached_property
    def log_phi(self) -> Floats:
        """The paper's phi for every English word: (English words, topics).

        It sums to one over the seen words that the dictionary can reach. Otherwise p(z|F) would
        favour the topics that the dictionary covers best. Function words have no topic.
        """
        content, seen = self.vocabulary.content, self.pairs.seen
        smoothed = self.padded(self.topics.word_counts) + np.float32(WORD_PRIOR)
        reached = self.pairs.word_of_stem[self.pairs.word_of_stem < content]
        totals = smoothed[reached if len(reached) else slice(content)].sum(axis=0, dtype=float)
        log_phi = np.log(smoothed / totals.astype(np.float32))
        log_phi[content:seen] = self.log_frequency[content:seen, None]
        return log_phi

    def _log_lift(self) -> Floats:
        """How much more a topic uses each word than the corpus does. One for unseen words."""
        counts = self.topics.word_counts.astype(np.float32)
        totals = counts.sum(axis=0, dtype=float).astype(np.float32)
        frequency = np.maximum(counts.sum(axis=1, keepdims=True), 1) / totals.sum()
        # Less in a small corpus, whose topics would otherwise be smoothed away.
        smoothing = min(LIFT_SMOOTHING, totals.mean(), totals.sum() / 10)
        lift = (counts / frequency + smoothing) / (totals + smoothing)
        # Topics of one class tell of each other: a fraud case also speaks of custody.
        joint = self.topics.class_shares[:, None] * self.topics.topic_given_class
        kinship = (self.topics.topic_given_class.T @ (joint / self.topics.shares)).astype(
            np.float32
        )
        lift = (1 - CLASS_SHARE) * lift + CLASS_SHARE * (lift @ kinship)
        return self.padded(np.float32(LIFT_POWER) * np.log(lift))

    @cached_property
    def context(self) -> Context:
        vectors = word_space.unpack(self.word_vectors, len(self.pairs.stems))
        return Context(vectors, self.padded(self.vocabulary.idf))
