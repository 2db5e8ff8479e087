"""The chart of why a document got its class."""

from collections.abc import Sequence

from cltc.analysis.document.explanation import Explanation
from cltc.analysis.document.margin_breakdown import SourceEvidence
from cltc.analysis.wording import counted, signed
from cltc.model.arrays import Floats
from cltc.render.charts.bars import Bar, bars
from cltc.render.charts.figure import Figure
from cltc.render.palette import AGAINST, FOR, NEUTRAL


def contributions(
    explanation: Explanation, words: Sequence[SourceEvidence], rest: Floats
) -> Figure:
    """Signed bars that sum to the score."""
    rows = []
    for headword, occurrences, part, english in words:
        label = headword if occurrences == 1 else f"{headword} ×{occurrences}"
        label += f" → {english}" if english else ""
        rows.append(Bar(label, part, signed(part), FOR if part >= 0 else AGAINST))
    if len(rest):
        others = counted(len(rest), "other word")
        rows.append(Bar(others, rest.sum(), signed(rest.sum()), NEUTRAL))
    bias = explanation.bias or 0.0
    rows.append(Bar("bias (no word)", bias, signed(bias), NEUTRAL))
    title = f"For {explanation.target} (+) or {explanation.rival} (−)"
    return bars(rows, "Part of the score", title=title)
