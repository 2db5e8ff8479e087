"""What each topic is about."""

from typing import NamedTuple

import numpy as np

from cltc.analysis.caching import per_model
from cltc.analysis.inspection.topic_translations import TopicTranslations, frequent_sources
from cltc.model.arrays import Floats
from cltc.model.methods import DEFAULT_METHOD
from cltc.model.model import Model

_LEAST_CLASS_SHARE = 0.01
TELLING_WORDS = 12
WORDS_IN_A_NAME = 3
# The vocabulary is in order of document frequency. Rarer words are too obscure to name a topic.
_MOST_CANDIDATES = 6000


class TellingWord(NamedTuple):
    headword: str
    translation: str


@per_model
def topic_names(model: Model) -> list[str]:
    """As in "7 · police, arrested, suspect". Numbers start at 1, on every page and export."""
    names = []
    taken: set[frozenset[str]] = set()
    for number, words in enumerate(english_words(model), 1):
        size = WORDS_IN_A_NAME
        while frozenset(words[:size]) in taken and size < len(words):
            size += 1
        taken.add(frozenset(words[:size]))
        names.append(f"{number} · {', '.join(words[:size]) or 'no telling words'}")
    return names


@per_model
def english_words(model: Model) -> list[list[str]]:
    """Each topic's most telling English words, best first."""
    spellings = model.vocabulary.spellings[: min(model.vocabulary.content, _MOST_CANDIDATES)]
    real = [number for number, word in enumerate(spellings) if len(word) > 2 and word.isalpha()]
    rows = real or list(range(len(spellings)))
    return [
        [spellings[rows[place]] for place in places]
        for places in _most_telling(model.topics.word_counts[rows])
    ]


@per_model
def source_words(model: Model) -> list[list[TellingWord]]:
    """Each topic's most telling source words, best first, with what they mean there."""
    sources, counts = frequent_sources(model)
    meanings = TopicTranslations(model, sources, DEFAULT_METHOD, tagged=False)
    candidates = meanings.candidates
    # A word tells of a topic when it is common and its translations are common in that topic.
    english = candidates.mean @ candidates.words @ model.padded(model.topics.word_counts)
    weights = (counts / counts.min()) ** 0.3
    lists = []
    for topic, words in enumerate(_most_telling(weights[:, None] * english)):
        first_of: dict[str, int] = {}  # Synonyms would fill a list with one meaning.
        for word in words:
            first_of.setdefault(meanings.likeliest(word, topic).translation, sources[word])
        lists.append([TellingWord(model.headword(f), e) for e, f in first_of.items()])
    return lists


def topics_by_class(model: Model) -> list[list[float]]:
    """p(z|c), a row for each topic."""
    return model.topics.topic_given_class.T.tolist()


def class_shares(model: Model, topic: int) -> list[tuple[str, float]]:
    """p(z|c) of the topic's main class, then of any other with a share worth naming in it."""
    shares = model.topics.topic_given_class[:, topic]
    order = np.argsort(-shares, kind="stable").tolist()
    return [
        (model.record.topic_classes[c], float(shares[c]))
        for c in order
        if c == order[0] or shares[c] >= _LEAST_CLASS_SHARE
    ]


def _most_telling(counts: Floats) -> list[list[int]]:
    """For each column of (words, topics), the best words by frequency times log lift."""
    counts = counts.astype(float)
    in_topic = counts / np.maximum(counts.sum(axis=0), 1e-9)
    overall = counts.sum(axis=1, keepdims=True) / max(counts.sum(), 1e-9)
    lift = np.log(np.maximum(in_topic, 1e-12) / np.maximum(overall, 1e-12))
    # Frequency breaks ties, which is all there is to go by in a model with one topic.
    scores = in_topic**0.7 * (lift + 1e-6)
    best = np.argsort(-scores, axis=0, kind="stable")[:TELLING_WORDS]
    return [
        [word for word in words if scores[word, topic] > 0 and counts[word, topic] > 0.1]
        for topic, words in enumerate(best.T.tolist())
    ]
