"""Both EMs again, keeping a model after every iteration, for teaching."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cltc.model.arrays import Floats, count_matrix
from cltc.model.documents import count_english
from cltc.model.model import Model
from cltc.model.paper import topics, translation_table
from cltc.readers import Corpus

# How far the first q(z) strays from an even share of the class's topics.
_FIRST_NUDGE = 0.05


class Step(NamedTuple):
    section: str  # Of the paper: "3.1" or "3.2".
    iteration: int
    objective: float
    model: Model  # To be used with the method `co`.


def replay(model: Model, labelled: Corpus, unlabelled: Corpus) -> list[Step]:
    """Refit `model` on the small corpora that it was trained on.

    Training starts from clusters and is over at once. This starts from topics that are nearly
    alike, nudged towards the model's own, so that they can be watched drawing apart.
    """
    _, counts = count_english(labelled.texts)
    labels = np.array([model.classes.index(label) for label in labelled.labels or ()])
    trained, _ = topics.expect(model.topics, counts, labels)
    start = (1 - _FIRST_NUDGE) * model.topics.topic_given_class[labels] + _FIRST_NUDGE * trained
    untaught = _with_table(model, np.zeros(len(model.pairs.source), np.float32))
    steps = [
        Step("3.1", iteration, objective, replace(untaught, topics=fitted))
        for iteration, (fitted, objective) in enumerate(
            topics.iterate(counts, labels, len(model.classes), start), 1
        )
    ]
    last = steps[-1].model
    documents = last.encode(unlabelled.texts)
    source_counts = count_matrix(documents.source, documents.sizes, len(last.pairs.sizes))
    tables = translation_table.iterate(last.pairs, source_counts, last.log_phi, last.topics.shares)
    for iteration, (pair_counts, objective) in enumerate(tables):
        steps.append(Step("3.2", iteration, objective, _with_table(last, pair_counts)))
    return steps


def _with_table(model: Model, pair_counts: Floats) -> Model:
    return replace(model, learned=model.learned | {"pair_counts": pair_counts})
