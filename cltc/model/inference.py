"""p(z|F), p(e|f,F) and the expected counts: one routine for every method and every what-if."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cltc.model.arrays import (
    Floats,
    Ints,
    Sparse,
    count_matrix,
    grouping,
    normalise_groups,
    owners_of,
    paired_dots,
    ranges,
    softmax,
    starts_of,
)
from cltc.model.coplus.context import Context, around
from cltc.model.documents import Documents
from cltc.model.lexicon.pairs import Pairs

FREE = -1  # In `pins` and `forced_topics`: leave this one to the model.


@dataclass(frozen=True, eq=False)
class Translator:
    """A method as data. p(e|f,F) is proportional to its factors, its topic factor and context."""

    pairs: Pairs
    factors: dict[str, Floats]  # Named factors over the pairs, the same in every document.
    topic_shares: Floats  # p(z)
    log_phi: Floats | None = None  # (English words, topics); None ignores topics.
    # A longer document weighs only as much as this many words in p(z|F).
    most_words: float = math.inf
    context: Context | None = None

    @cached_property
    def weights(self) -> Floats:
        return math.prod(self.factors.values(), start=np.ones(len(self.pairs.source)))


@dataclass(frozen=True, eq=False)
class Candidates:
    """The translations of some distinct source words, laid end to end."""

    translator: Translator
    sources: Ints
    pins: Ints  # For each source word, the one pair that it may take, or FREE.

    @cached_property
    def sizes(self) -> Ints:
        return self.translator.pairs.sizes[self.sources]

    @cached_property
    def owner(self) -> Ints:
        return owners_of(self.sizes)

    @cached_property
    def pair(self) -> Ints:
        return self.translator.pairs.of(self.sources)

    @cached_property
    def words(self) -> Sparse:
        return self.translator.pairs.words_of(self.pair)

    @cached_property
    def prior(self) -> Floats:
        """The product of the factors, summing to one for each source word."""
        pin = self.pins[self.owner]
        allowed = (pin == FREE) | (pin == self.pair)
        return normalise_groups(self.translator.weights[self.pair] * allowed, self.owner)

    @cached_property
    def mean(self) -> Sparse:
        """Averages rows of candidates into rows of source words, by the prior."""
        return grouping(self.sizes, self.prior.astype(np.float32))

    @cached_property
    def phi(self) -> Floats:
        """(candidates, topics). A phrase takes the geometric mean of its words."""
        return np.exp(self.words @ self.translator.log_phi)

    @cached_property
    def likelihood(self) -> Floats:
        """p(f|z), up to a constant for each word: (source words, topics)."""
        return self.mean @ self.phi

    @cached_property
    def topic_lift(self) -> Floats:
        """p(e|f,z) over the prior: (candidates, topics)."""
        return self.phi / self.likelihood[self.owner]

    @cached_property
    def by_topic(self) -> Floats:
        """p(e|f,z): (candidates, topics)."""
        return self.prior[:, None] * self.topic_lift


@dataclass(frozen=True, eq=False)
class Translations:
    """What a method makes of some documents.

    A *cell* is one translation of one occurrence of a word. Word i of `documents.source` has the
    cells `starts[i]` to `starts[i + 1]`, in dictionary order.
    """

    documents: Documents
    candidates: Candidates
    kind: Ints  # Each word's place in `candidates.sources`.
    topics: Floats  # p(z|F): (documents, topics)
    starts: Ints
    word: Ints  # Each cell's word.
    candidate: Ints  # Each cell's place in `candidates`.
    document_factors: dict[str, Floats]  # "topic" and "context", where used: over the cells.
    probability: Floats  # p(e|f,F) of each cell.

    @property
    def pair(self) -> Ints:
        return self.candidates.pair[self.candidate]

    def factors(self, cells: slice) -> dict[str, Floats]:
        """Every named factor of these cells. Their product is proportional to `probability`."""
        pairs = self.candidates.pair[self.candidate[cells]]
        fixed = {name: factor[pairs] for name, factor in self.candidates.translator.factors.items()}
        return fixed | {name: factor[cells] for name, factor in self.document_factors.items()}

    @cached_property
    def counts(self) -> Sparse:
        """Eq. 2, the expected counts: (documents, English words)."""
        return self._summed(self.starts[self.documents.starts])

    @cached_property
    def word_counts(self) -> Sparse:
        """What each occurrence adds to the expected counts: (words, English words)."""
        return self._summed(self.starts)

    def _summed(self, starts: Ints) -> Sparse:
        cells = Sparse(
            (self.probability, self.candidate.astype(np.int32), starts.astype(np.int32)),
            shape=(len(starts) - 1, len(self.candidates.pair)),
        )
        return cells @ self.candidates.words


def translate(
    translator: Translator,
    documents: Documents,
    pins: Ints | None = None,
    forced_topics: Ints | None = None,
) -> Translations:
    """`pins` gives each word a pair that counts as observed; `forced_topics` is by document."""
    span = len(translator.weights) + 1
    choices = documents.source.astype(np.int64) * span + (0 if pins is None else pins - FREE)
    distinct, kind = np.unique(choices, return_inverse=True)
    candidates = Candidates(translator, distinct // span, distinct % span + FREE)
    sizes = candidates.sizes[kind]
    word, starts = owners_of(sizes), starts_of(sizes)
    candidate = ranges(starts_of(candidates.sizes)[kind], sizes)
    counts = count_matrix(kind, documents.sizes, len(distinct))

    factors = {}
    topics = np.tile(translator.topic_shares, (len(documents), 1))
    if translator.log_phi is not None:
        evidence = counts @ np.log(candidates.likelihood, dtype=float)
        topics = topic_posterior(translator, evidence, documents.sizes)
        if forced_topics is not None:
            forced = forced_topics != FREE
            topics[forced] = np.eye(topics.shape[1])[forced_topics[forced]]
        # The floor keeps float32 arithmetic out of its slow subnormal range.
        weights = np.where(topics > 1e-20, topics, 0).astype(np.float32)
        factors["topic"] = paired_dots(
            weights, documents.document[word], candidates.topic_lift, candidate
        )
    if translator.context is not None:
        vectors, meanings = translator.context.embed(candidates.words, candidates.mean)
        fit = np.empty(len(word), np.float32)
        for first, stretch in around(documents, kind, counts, meanings):
            cells = slice(starts[first], starts[first + len(stretch)])
            fit[cells] = paired_dots(stretch, word[cells] - first, vectors, candidate[cells])
        factors["context"] = np.exp(fit)

    probability = normalise_groups(
        math.prod(factors.values(), start=candidates.prior[candidate]), word
    )
    return Translations(
        documents, candidates, kind, topics, starts, word, candidate, factors, probability
    )


def topic_posterior(translator: Translator, evidence: Floats, words: Ints) -> Floats:
    """p(z|F) from each document's log p(F|z) and its number of words."""
    return softmax(topic_logits(translator, evidence, words))


def topic_logits(translator: Translator, evidence: Floats, words: Ints) -> Floats:
    """log p(z|F), up to a constant for each document."""
    tempering = np.minimum(1, translator.most_words / np.maximum(words, 1))
    return np.log(translator.topic_shares) + tempering[:, None] * evidence
