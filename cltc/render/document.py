"""What the document component (`assets/document.js`) is given to draw."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.glossing import glossed
from cltc.analysis.wording import counted
from cltc.model.arrays import Floats
from cltc.render.palette import AGAINST, FOR, SHIFT

# A word that has moved this far gets the full colour.
_FULL_SHIFT = 0.6


class Colouring(NamedTuple):
    name: str
    strengths: Floats  # For each word, from -1 to 1.
    key: list[tuple[str, str]]  # A colour and its meaning: for positive strengths, then negative.


def by_evidence(effects: ContextEffects) -> Colouring:
    explanation = effects.explanation
    # Not the largest, or one strong word would leave a long document almost blank.
    full = max(np.quantile(np.abs(explanation.contributions), 0.98), 1e-12)
    sides = [(FOR, f"for {explanation.target}"), (AGAINST, f"for {explanation.rival}")]
    strengths = np.clip(explanation.contributions / full, -1, 1)
    return Colouring("Evidence", strengths, sides)


def by_context(effects: ContextEffects) -> Colouring:
    moved = "moved by context" if effects.shifts.max() > 1e-6 else "context moved no word"
    strengths = np.minimum(effects.shifts / _FULL_SHIFT, 1)
    return Colouring("Effect of context", strengths, [(SHIFT, moved)])


def by_difference(differences: Floats) -> Colouring:
    """Every word that two documents share is tinted, so that it stands out from the rest."""
    strengths = np.nan_to_num(np.minimum(0.15 + 1.5 * differences, 1))
    return Colouring("", strengths, [(SHIFT, "in both; stronger if read differently")])


def content(
    effects: ContextEffects,
    colourings: Sequence[Colouring],
    *,
    height: str = "none",
    part: int = 0,
    offers: Sequence[int] = (),
    english: str | None = None,
) -> dict[str, Any]:
    """One part of the document, ready for JSON. `offers` are words to try first.

    `english` is a translation of the whole, to stand beside it.
    """
    explanation, words = effects.explanation, glossed(effects, part)
    total = counted(len(explanation.read.words), "word")
    numbers = [each.word for each in words if each.text]
    return {
        "language": explanation.model.language,
        "height": height,
        "words": words,
        "english": english,
        "colourings": [
            {
                "name": name,
                "key": key,
                "strengths": [0 if n is None else round(float(strengths[n]), 2) for n in numbers],
            }
            for name, strengths, key in colourings
        ],
        "offers": [(word, effects.headword(word), effects.gloss(word)) for word in offers],
        "coverage": f"{len(effects):,} of {total} known",
    }
