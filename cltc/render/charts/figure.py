"""A chart as a template and its rows, so that drawing it again costs only the rows."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import altair as alt

Row = Mapping[str, Any]

# For text marks, which Streamlit's theme leaves black even on a dark background.
INK = alt.ExprRef("luminance(background) < 0.5 ? '#e6ebf1' : '#1c2530'")


class Template:
    """An Altair chart without data. Make each one once: Altair takes far longer than the model."""

    def __init__(self, chart: alt.TopLevelMixin) -> None:
        chart.data = alt.NamedData("rows")
        # Not at the top level, Altair adds neither its own theme nor placeholder data.
        self.spec: dict[str, Any] = chart.to_dict(validate=False, context={"top_level": False})
        del self.spec["data"]


class Figure(NamedTuple):
    """Users' words go in `rows`, as values: there they stay literal."""

    template: Template
    rows: Sequence[Row]
