"""Before and after: one document under two methods, or with and without a what-if."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from cltc.analysis.explanation import Explanation
from cltc.analysis.senses import Senses
from cltc.model.methods import METHODS
from cltc.model.model import Prediction


class Change(NamedTuple):
    headword: str
    before: str
    after: str
    occurrences: int


def changed_words(before: Senses, after: Senses) -> list[Change]:
    """The words whose likeliest translation changed, in the document's order."""
    changed = np.flatnonzero(before.likeliest != after.likeliest).tolist()
    counts = Counter((after.headword(w), before.gloss(w), after.gloss(w)) for w in changed)
    return [Change(*change, occurrences) for change, occurrences in counts.items()]


def by_method(explanation: Explanation) -> dict[str, Prediction]:
    """The document's class under every method, with no what-if."""
    model, documents = explanation.model, explanation.read.documents
    return {name: model.predictions(model.infer(documents, name))[0] for name in METHODS}
