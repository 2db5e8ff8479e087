"""A translation counts more when the document's topics use it more than the corpus does."""

from dataclasses import dataclass, replace

import numpy as np

from cltc.model.factor import TopicFactor
from cltc.model.inference import Translator
from cltc.model.knowledge import Knowledge


@dataclass(frozen=True)
class TopicLift(TopicFactor):
    reason = "The paper's idea, softened."

    power: float = 0.5
    smoothing: float = 3000.0  # Words of the whole corpus added to each topic.
    # The weight of the other topics of a topic's class: a fraud case also speaks of custody.
    class_share: float = 0.3
    most_words: float = 20.0  # See `Translator.most_words`.

    def added_to(self, before: Translator, known: Knowledge) -> Translator:
        topics = known.topics
        counts = topics.word_counts.astype(np.float32)
        totals = counts.sum(axis=0, dtype=float).astype(np.float32)
        frequency = np.maximum(counts.sum(axis=1, keepdims=True), 1) / totals.sum()
        # Less in a small corpus, whose topics would otherwise be smoothed away.
        smoothing = min(self.smoothing, totals.mean(), totals.sum() / 10)
        lift = (counts / frequency + smoothing) / (totals + smoothing)
        joint = topics.class_shares[:, None] * topics.topic_given_class
        same_class = (topics.topic_given_class.T @ (joint / topics.shares)).astype(np.float32)
        lift = (1 - self.class_share) * lift + self.class_share * (lift @ same_class)
        log_phi = known.padded(np.float32(self.power) * np.log(lift))
        return replace(super().added_to(before, known), log_phi=log_phi, most_words=self.most_words)
