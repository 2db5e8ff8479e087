"""p(z|F), p(e|f,F) and the expected counts: one routine for every method and every what-if."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeVar

import numpy as np

from cltc import limits
from cltc.errors import InputError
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
    without_each,
)
from cltc.model.documents import Documents
from cltc.model.lexicon.cues import CUE_BITS
from cltc.model.lexicon.pairs import Pairs

FREE = -1  # In `pins` and `forced_topics`: leave this one to the model.
T = TypeVar("T")


class _cached(cached_property[T]):
    """Python 3.11 has one lock for all of a property's objects, so batches would take turns."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        super().__init__(compute)
        self.lock = nullcontext()


class Context(Protocol):
    """The part of a factor that reads a document."""

    def weigh(self, translations: "Translations") -> Floats:
        """The factor of each cell."""

    def blanked(self, translations: "Translations", word: int) -> Floats:
        """The factor of one word's cells with each word type of its document blanked out in turn,
        and last with none: (types + 1, cells). A blanked word keeps its place but says nothing."""


@dataclass(frozen=True, eq=False)
class Translator:
    """A method's factors, ready to use. p(e|f,F) is proportional to their product."""

    pairs: Pairs
    topic_shares: Floats  # p(z)
    factors: dict[str, Floats] = field(default_factory=dict)  # Over the pairs.
    # Over the candidates: these read each word's cue.
    cued: dict[str, Callable[["Candidates"], Floats]] = field(default_factory=dict)
    contexts: dict[str, Context] = field(default_factory=dict)
    log_phi: Floats | None = None  # (English words, topics); None ignores topics.
    # Tempering: a longer document weighs only as much as this many words in p(z|F).
    most_words: float = math.inf

    @cached_property
    def weights(self) -> Floats:
        return math.prod(self.factors.values(), start=np.ones(len(self.pairs.source)))

    def topic_logits(self, evidence: Floats, words: Ints) -> Floats:
        """log p(z|F) up to a constant, from each document's log p(F|z) and number of words."""
        tempering = np.minimum(1, self.most_words / np.maximum(words, 1))
        return np.log(self.topic_shares) + tempering[:, None] * evidence


@dataclass(frozen=True, eq=False)
class Candidates:
    """The translations of some distinct source words, laid end to end."""

    translator: Translator
    sources: Ints
    pins: Ints  # For each source word, the one pair that it may take, or FREE.
    cues: Ints  # A source word is here once for each cue that it has; see `lexicon.cues`.

    @_cached
    def _offered(self) -> tuple[Ints, Ints]:
        return self.translator.pairs.offered(self.sources, self.cues)

    @property
    def pair(self) -> Ints:
        return self._offered[0]

    @property
    def sizes(self) -> Ints:
        return self._offered[1]

    @_cached
    def owner(self) -> Ints:
        return owners_of(self.sizes)

    @_cached
    def cued(self) -> dict[str, Floats]:
        return {name: factor(self) for name, factor in self.translator.cued.items()}

    @_cached
    def words(self) -> Sparse:
        return self.translator.pairs.words_of(self.pair)

    @_cached
    def prior(self) -> Floats:
        """The product of the factors, summing to one for each source word."""
        pin = self.pins[self.owner]
        allowed = (pin == FREE) | (pin == self.pair)
        weights = math.prod(self.cued.values(), start=self.translator.weights[self.pair])
        return normalise_groups(weights * allowed, self.owner)

    @_cached
    def mean(self) -> Sparse:
        """Averages rows of candidates into rows of source words, by the prior."""
        return grouping(self.sizes, self.prior.astype(np.float32))

    @_cached
    def phi(self) -> Floats:
        """(candidates, topics). A phrase takes the geometric mean of its words."""
        return np.exp(self.words @ self.translator.log_phi)

    @_cached
    def likelihood(self) -> Floats:
        """p(f|z), up to a constant for each word: (source words, topics)."""
        return self.mean @ self.phi

    @_cached
    def log_likelihood(self) -> Floats:
        return np.log(self.likelihood, dtype=float)

    @_cached
    def topic_lift(self) -> Floats:
        """p(e|f,z) over the prior: (candidates, topics)."""
        return self.phi / self.likelihood[self.owner]

    @_cached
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
    word_type: Ints  # Each word's place in `candidates.sources`.
    type_counts: Sparse  # (documents, word types)
    forced_topics: Ints  # For each document, or FREE.
    starts: Ints
    word: Ints  # Each cell's word.
    candidate: Ints  # Each cell's place in `candidates`.

    @_cached
    def topic_logits(self) -> Floats:
        """log p(z|F) up to a constant, whatever topic is forced: (documents, topics)."""
        evidence = self.type_counts @ self.candidates.log_likelihood
        return self.candidates.translator.topic_logits(evidence, self.documents.sizes)

    @_cached
    def topics(self) -> Floats:
        """p(z|F): (documents, topics)."""
        translator = self.candidates.translator
        if translator.log_phi is None:
            return np.tile(translator.topic_shares, (len(self.documents), 1))
        topics, forced = softmax(self.topic_logits), self.forced_topics != FREE
        topics[forced] = np.eye(topics.shape[1])[self.forced_topics[forced]]
        return topics

    @_cached
    def document_factors(self) -> dict[str, Floats]:
        """Over the cells."""
        contexts = self.candidates.translator.contexts
        return {name: context.weigh(self) for name, context in contexts.items()}

    @_cached
    def probability(self) -> Floats:
        """p(e|f,F) of each cell."""
        prior = self.candidates.prior[self.candidate]
        return normalise_groups(math.prod(self.document_factors.values(), start=prior), self.word)

    @_cached
    def likeliest(self) -> Ints:
        """Each word's likeliest cell. Ties go to the first in the dictionary."""
        best = np.zeros(len(self.starts) - 1, self.probability.dtype)
        np.maximum.at(best, self.word, self.probability)
        cells = np.flatnonzero(self.probability == best[self.word])
        return cells[np.diff(self.word[cells], prepend=-1) > 0]

    @_cached
    def occurrences(self) -> tuple[Ints, Ints]:
        """For each word, the first word of its type in its document, and how many there are."""
        keys = self.documents.document * len(self.candidates.sources) + self.word_type
        _, first, group, counts = np.unique(
            keys, return_index=True, return_inverse=True, return_counts=True
        )
        return first[group], counts[group]

    def candidates_of(self, word: int) -> Ints:
        return self.candidate[self.starts[word] : self.starts[word + 1]]

    @property
    def pair(self) -> Ints:
        return self.candidates.pair[self.candidate]

    def factors(self, cells: slice) -> dict[str, Floats]:
        """Every named factor of these cells. Their product is proportional to `probability`."""
        pairs = self.candidates.pair[self.candidate[cells]]
        fixed = {name: factor[pairs] for name, factor in self.candidates.translator.factors.items()}
        fixed |= {name: each[self.candidate[cells]] for name, each in self.candidates.cued.items()}
        return fixed | {name: factor[cells] for name, factor in self.document_factors.items()}

    @_cached
    def counts(self) -> Sparse:
        """Eq. 2, the expected counts: (documents, English words)."""
        return self._summed(self.starts[self.documents.starts])

    @_cached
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
    keys = documents.source.astype(np.int64) << CUE_BITS | documents.cues
    if pins is None:
        pins = np.full(len(keys), FREE)
    else:
        keys = np.unique(keys, return_inverse=True)[1] * (len(translator.weights) + 1) + pins
    distinct, word_type = np.unique(keys, return_inverse=True)
    example = np.empty(len(distinct), int)
    example[word_type] = np.arange(len(keys))
    candidates = Candidates(
        translator, documents.source[example], pins[example], documents.cues[example]
    )
    sizes = candidates.sizes[word_type]
    if (cells := int(sizes.sum())) > limits.WEIGHED_TRANSLATIONS:
        raise InputError(
            f"The words to read have {cells:,} translations between them, over the limit of "
            f"{limits.WEIGHED_TRANSLATIONS:,}. Split the longest document, or give its words fewer "
            "translations."
        )
    return Translations(
        documents,
        candidates,
        word_type,
        type_counts=count_matrix(word_type, documents.sizes, len(distinct)),
        forced_topics=np.full(len(documents), FREE) if forced_topics is None else forced_topics,
        starts=starts_of(sizes),
        word=owners_of(sizes),
        candidate=ranges(starts_of(candidates.sizes)[word_type], sizes),
    )


def influence(translations: Translations, word: int, pair: int) -> tuple[Ints, dict[str, Floats]]:
    """The document's other source words, and by factor what each adds to the log-odds of `pair`.

    A word's push is what is lost when it is blanked out, from one factor after another.
    `translations` is of one document, and `word` indexes its words.
    """
    candidates, own = translations.candidates, translations.candidates_of(word)
    chosen = candidates.pair[own] == pair
    others = candidates.sources != translations.documents.source[word]
    contexts = candidates.translator.contexts
    blanked = {name: context.blanked(translations, word) for name, context in contexts.items()}
    weights = math.prod((rows[-1:] for rows in blanked.values()), start=candidates.prior[own][None])
    has_choice = np.count_nonzero(weights) > 1

    def log_odds(rows: Floats) -> Floats:
        return np.log((rows @ chosen + 1e-300) / (rows @ ~chosen + 1e-300))

    # A source word is several word types if its cues differ.
    sources, source = np.unique(candidates.sources[others], return_inverse=True)
    pushes: dict[str, Floats] = {}
    for name, rows in blanked.items():
        before, weights = weights, weights * rows[:-1] / np.maximum(rows[-1:], 1e-300)
        push = (log_odds(before) - log_odds(weights))[others] * has_choice
        pushes[name] = np.bincount(source, push, len(sources)).astype(float)
    return sources, pushes


class TopicMixture:
    """The sum over z of p(z|F) p(e|f,z), over the prior."""

    def weigh(self, translations: Translations) -> Floats:
        topics, lift = translations.topics, translations.candidates.topic_lift
        # The floor keeps float32 arithmetic out of its slow subnormal range.
        weights = np.where(topics > 1e-20, topics, 0).astype(np.float32)
        document = translations.documents.document[translations.word]
        return paired_dots(weights, document, lift, translations.candidate)

    def blanked(self, translations: Translations, word: int) -> Floats:
        candidates, counts = translations.candidates, translations.type_counts.toarray()
        evidence = without_each(counts.T * candidates.log_likelihood)
        topics = softmax(candidates.translator.topic_logits(evidence, translations.documents.sizes))
        if translations.forced_topics[0] != FREE:
            topics[:] = translations.topics
        return topics @ candidates.topic_lift[translations.candidates_of(word)].T
