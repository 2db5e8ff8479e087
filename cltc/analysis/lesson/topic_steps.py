"""p(z|F), word by word."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cltc.analysis.lesson.worked import Worked
from cltc.analysis.top_n import top_and_rest
from cltc.model.arrays import Floats, softmax


def topic_groups(shares: Floats, rows: int, standing: Floats) -> list[tuple[int | None, list[int]]]:
    """The topics of highest standing, the largest share first, and then the rest as None."""
    top, rest = top_and_rest((-shares).argsort().tolist(), rows, standing.item)
    return [(topic, [topic]) for topic in top] + ([(None, rest)] if rest else [])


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
        return topic_groups(final, 5, standing)

    def update(self, word: int) -> list[Update]:
        before, after = self.posteriors[word], self.posteriors[word + 1]
        likely, weights = self.likelihoods[word], before + 1e-300
        return [
            Update(z, before[n].sum(), np.average(likely[n], weights=weights[n]), after[n].sum())
            for z, n in self.groups
        ]


def topic_path(worked: Worked) -> TopicPath:
    """p(z|F) for every prefix of the sentence."""
    translations = worked.under().translations
    candidates, types = translations.candidates, translations.word_type
    evidence = np.pad(candidates.log_likelihood[types], [(1, 0), (0, 0)]).cumsum(axis=0)
    logits = candidates.translator.topic_logits(evidence, np.arange(len(evidence)))
    # The model leaves out of p(f|z) the constant that is the same for every topic.
    constant = np.bincount(candidates.owner, candidates.translator.weights[candidates.pair])
    return TopicPath(softmax(logits), (candidates.likelihood * constant[:, None])[types])


def doubt_when_repeated(worked: Worked, method: str, times: int) -> float:
    """What p(z|F) leaves for all but its likeliest topic, if the sentence is said `times` over."""
    translations = worked.under(method).translations
    candidates = translations.candidates
    evidence = times * (translations.type_counts @ candidates.log_likelihood)
    logits = candidates.translator.topic_logits(evidence, times * translations.documents.sizes)
    return float(np.sort(softmax(logits)[0])[:-1].sum())
