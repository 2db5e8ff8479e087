"""p(z|F), kept informative where one topic takes nearly all of it."""

from typing import NamedTuple

import numpy as np

from cltc.analysis.document.explanation import Explanation
from cltc.analysis.inspection.topics import topic_names
from cltc.model.arrays import log_sum_exp


class RankedTopic(NamedTuple):
    topic: int  # Its index in p(z|F).
    name: str
    probability: float
    log10: float  # Of its probability when no topic is forced. It never rounds to minus infinity.


def ranked_topics(explanation: Explanation) -> list[RankedTopic]:
    """Likeliest first. Empty under a method that ignores topics."""
    translations = explanation.inference.translations
    if translations.candidates.translator.log_phi is None:
        return []
    logs = translations.topic_logits[0]
    logs = (logs - log_sum_exp(logs)) / np.log(10)
    names = topic_names(explanation.model)
    return [
        RankedTopic(topic, names[topic], float(explanation.topics[topic]), float(logs[topic]))
        for topic in np.lexsort((-logs, -explanation.topics)).tolist()
    ]
