"""What source words mean in each topic, before any document is seen."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.caching import per_model
from cltc.model.arrays import Floats, Ints, starts_of
from cltc.model.inference import FREE, Candidates
from cltc.model.methods import DEFAULT_METHOD, METHODS
from cltc.model.model import Model

_MOST_SOURCE_WORDS = 3000
_MOST_CONTRASTS = 30
_TEXT_COVERED = 0.85
# A topic that holds less of a word's uses than this is no fair example of its meaning.
_FEWEST_USES = 0.02


class TopicSense(NamedTuple):
    topic: int
    translation: str
    probability: float  # p(e|f,z)


class TopicDependentWord(NamedTuple):
    """A word, and two topics in which its likeliest translations differ."""

    headword: str
    bits: float  # The mutual information of its translation and the topic.
    meanings: tuple[TopicSense, TopicSense]


@dataclass(frozen=True, eq=False)
class TopicTranslations:
    """Some source words across the topics, each word on its own."""

    model: Model
    sources: Ints
    method: str
    # Whether to tokenise each headword, which gives its part of speech and second lemma.
    # That takes a moment for thousands of words.
    tagged: bool = True

    @cached_property
    def candidates(self) -> Candidates:
        model, cues = self.model, np.zeros(len(self.sources), np.int64)
        if self.tagged:
            read = model.encode([model.headword(source) for source in self.sources.tolist()])
            whole = (read.sizes[read.document] == 1) & (read.source == self.sources[read.document])
            cues[read.document[whole]] = read.cues[whole]
        pins = np.full(len(self.sources), FREE)
        return Candidates(model.translators[self.method], self.sources, pins, cues)

    def gloss(self, candidate: int) -> str:
        model, pair = self.model, int(self.candidates.pair[candidate])
        if pair < len(model.pairs.listing):
            return model.gloss(pair)
        # The word may be a name, whose English is made as it is read.
        read = model.read(model.headword(self.sources[self.candidates.owner[candidate]]))
        return model.gloss(pair, read.words[read.known[0]])

    @property
    def _uses_topics(self) -> bool:
        return METHODS[self.method].uses_topics

    @cached_property
    def by_topic(self) -> Floats:
        """p(e|f,z): (candidates, topics)."""
        if self._uses_topics:
            return self.candidates.by_topic
        return np.tile(self.candidates.prior[:, None], len(self.model.topics))

    @cached_property
    def uses(self) -> Floats:
        """p(z|f), where each word is used: (words, topics)."""
        likelihood = self.candidates.likelihood if self._uses_topics else 1
        joint = likelihood * np.tile(self.model.topics.shares, (len(self.sources), 1))
        return joint / joint.sum(axis=1, keepdims=True)

    @cached_property
    def overall(self) -> Floats:
        """p(e|f), over all of a word's uses: (candidates,)."""
        return (self.by_topic * self.uses[self.candidates.owner]).sum(axis=1)

    @cached_property
    def _starts(self) -> Ints:
        return starts_of(self.candidates.sizes)

    def of(self, word: int) -> slice:
        """The candidates of the word at this place in `sources`."""
        return slice(self._starts[word], self._starts[word + 1])

    def likeliest(self, word: int, topic: int) -> TopicSense:
        own = self.of(word)
        best = own.start + int(self.by_topic[own, topic].argmax())
        return TopicSense(topic, self.gloss(best), float(self.by_topic[best, topic]))


@per_model
def frequent_sources(model: Model) -> tuple[Ints, Floats]:
    """The commonest headwords and their weights, by the unlabelled documents if there were any."""
    pairs = model.pairs
    counts = model.source_counts[: pairs.headwords]
    if not counts.any():
        # Estimated from the frequency of each word's translations in English.
        flow = np.bincount(pairs.source, model.translators[DEFAULT_METHOD].weights) / np.sqrt(
            pairs.sizes
        )
        counts = flow[: pairs.headwords]
    sources = np.argsort(-counts, kind="stable")[:_MOST_SOURCE_WORDS]
    spellings = [model.lexicon.headwords[source] for source in sources.tolist()]
    letters = np.array([len(word) < 3 and word.isascii() for word in spellings])
    used = counts[sources] > 0
    sources = sources[used & ~letters if (used & ~letters).any() else used]
    return sources, counts[sources].astype(float)


@per_model
def topic_dependent(model: Model, method: str) -> list[TopicDependentWord]:
    """The frequent words about whose translation the topic tells most, those first."""
    sources, counts = frequent_sources(model)
    # The commonest words that make up most of the text: rarer ones top the list by chance.
    enough = np.searchsorted(np.cumsum(counts), _TEXT_COVERED * counts.sum()) + 1
    words = TopicTranslations(model, sources[:enough], method)
    owner = words.candidates.owner
    by_topic = words.by_topic
    surprise = np.log2((by_topic + 1e-30) / (words.overall[:, None] + 1e-30))
    bits = np.bincount(owner, (by_topic * words.uses[owner] * surprise).sum(axis=1))
    # A name that the dictionary lacks is only a guess at a spelling, and no meaning to teach with.
    bits[owner[words.candidates.pair >= len(model.pairs.listing)]] = 0
    found: list[TopicDependentWord] = []
    for word in np.argsort(-bits, kind="stable").tolist():
        if len(found) == _MOST_CONTRASTS or bits[word] < 1e-3:
            break
        if topics := _opposed_topics(by_topic[words.of(word)], words.uses[word]):
            first, second = (words.likeliest(word, topic) for topic in topics)
            found.append(
                TopicDependentWord(
                    model.headword(sources[word]), float(bits[word]), (first, second)
                )
            )
    return found


def _opposed_topics(by_topic: Floats, uses: Floats) -> tuple[int, int] | None:
    """The topic that uses a word most, and the one that most often uses it in another sense."""
    best, first = by_topic.argmax(axis=0), int(uses.argmax())
    rivals = uses * by_topic.max(axis=0) * (best != best[first]) * (uses >= _FEWEST_USES)
    return (first, int(rivals.argmax())) if rivals.any() else None
