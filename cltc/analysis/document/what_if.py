"""Before and after: one document under two methods, or with and without a what-if."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Explanation
from cltc.analysis.wording import percent
from cltc.lang import folding_for
from cltc.model.methods import METHODS
from cltc.model.model import Model, Prediction
from cltc.readers import Edit


class Change(NamedTuple):
    headword: str
    before: str
    after: str
    occurrences: int


def changed_words(before: ContextEffects, after: ContextEffects) -> list[Change]:
    """The words whose likeliest translation changed, in the document's order.

    Both are of one text under one model.
    """
    changed = np.flatnonzero(before.likeliest != after.likeliest).tolist()
    counts = Counter((after.headword(w), before.gloss(w), after.gloss(w)) for w in changed)
    return [Change(*change, occurrences) for change, occurrences in counts.items()]


def outcome(before: ContextEffects, after: ContextEffects) -> str:
    """The class before and after. Its lead shows a change that a saturated probability hides."""
    first, second = before.explanation, after.explanation
    sentence = f"Before: {_said(first)}. After: {_said(second)}."
    # Two methods' scores need not share a scale.
    if (first.method, first.label) == (second.method, second.label):
        top_two = (np.sort(e.inference.scores[0])[-2:] for e in (first, second))
        old, new = (best - runner_up for runner_up, best in top_two)
        sentence += f" Its lead goes from {old:.2f} to {new:.2f}."
    changed = np.count_nonzero(before.likeliest != after.likeliest)
    return f"{sentence} {changed:,} {'word reads' if changed == 1 else 'words read'} differently."


def by_method(explanation: Explanation) -> dict[str, str]:
    """The document's class under every method, with no what-if."""
    model, documents = explanation.model, explanation.read.documents
    return {name: _said(model.predictions(model.infer(documents, name))[0]) for name in METHODS}


def _said(result: Explanation | Prediction) -> str:
    said = f"{result.label} {percent(result.probabilities[str(result.label)])}"
    return said if result.fits else f"no class fits (nearest: {said})"


def fixing(model: Model, headword: str, translation: str) -> list[Edit]:
    """The dictionary edits that make `translation` a word's only one."""
    listed = folding_for(model.language)(headword) in model.lexicon.index
    return [Edit(headword, "", remove=True)] * listed + [Edit(headword, translation)]
