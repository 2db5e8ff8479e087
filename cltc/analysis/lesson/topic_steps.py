"""p(z|F), word by word."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cltc.analysis.lesson.worked import PAPER, Worked
from cltc.model.arrays import Floats, ranges
from cltc.model.documents import Documents
from cltc.model.inference import translate

LEADING_TOPICS = 4


class Update(NamedTuple):
    """What one word does to one topic."""

    topic: int | None  # None stands for all the other topics together.
    before: float
    likelihood: float  # p(f|z)
    after: float


@dataclass(frozen=True, eq=False)
class TopicPath:
    posteriors: Floats  # (words + 1, topics): p(z), and then p(z|F) after each word.
    likelihoods: Floats  # p(f|z): (words, topics)

    @property
    def groups(self) -> list[tuple[int | None, list[int]]]:
        """The winner and the topics that came nearest on the way, and then the rest as one."""
        final = self.posteriors[-1]
        standing = self.posteriors[1:].max(axis=0) + (final == final.max())
        order = np.argsort(-standing, kind="stable").tolist()
        leading = sorted(order[:LEADING_TOPICS], key=lambda topic: -final[topic])
        rest = order[LEADING_TOPICS:]
        return [(topic, [topic]) for topic in leading] + ([(None, rest)] if rest else [])

    def update(self, word: int) -> list[Update]:
        before, after = self.posteriors[word], self.posteriors[word + 1]
        return [
            Update(
                topic,
                float(before[members].sum()),
                float(
                    np.average(self.likelihoods[word, members], weights=before[members] + 1e-300)
                ),
                float(after[members].sum()),
            )
            for topic, members in self.groups
        ]


def topic_path(worked: Worked) -> TopicPath:
    """Infers on every beginning of the sentence."""
    source = worked.read.documents.source
    sizes = np.arange(len(source) + 1)
    prefixes = Documents(source[ranges(0 * sizes, sizes)], sizes, 0 * sizes)
    translations = translate(worked.model.translators[PAPER], prefixes)
    candidates = translations.candidates
    # The model leaves out of p(f|z) the constant that is the same for every topic.
    constant = np.bincount(candidates.owner, candidates.translator.weights[candidates.pair])
    kinds = translations.word_type[-len(source) :]
    return TopicPath(translations.topics, (candidates.likelihood * constant[:, None])[kinds])


def doubt_when_repeated(worked: Worked, method: str, times: int) -> float:
    """What p(z|F) leaves for all but its likeliest topic, if the sentence is said `times` over."""
    source = np.tile(worked.read.documents.source, times)
    repeated = Documents(source, np.array([len(source)]), np.zeros(1, int))
    topics = translate(worked.model.translators[method], repeated).topics[0]
    return float(np.sort(topics)[:-1].sum())
