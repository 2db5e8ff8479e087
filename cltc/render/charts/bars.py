"""Labelled horizontal bars: probabilities, signed evidence and counts."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import altair as alt

from cltc.render.charts.figure import INK, Figure, Template
from cltc.render.palette import ACCENT

_BETWEEN = "\x1f"
_ROW_HEIGHT = 26
PADDING = {"top": 2, "bottom": 2, "left": 2, "right": 4}


class Bar(NamedTuple):
    label: str
    value: float
    text: str  # The value as people read it.
    colour: str = ACCENT
    mark: float | None = None  # A value to compare with, drawn as a tick.


def bars(rows: Sequence[Bar], axis: str, *, title: str = "", probabilities: bool = False) -> Figure:
    """Bars in the order given. `title` may hold users' words; `axis` is fixed text."""
    return Figure(
        _template(axis, bool(title), probabilities),
        [
            {
                "row": ordered(place, bar.label, bar.text),
                "value": float(bar.value),
                "colour": bar.colour,
                "mark": float("nan" if bar.mark is None else bar.mark),
                "says": f"{bar.label}: {bar.text}",
                "title": "" if place else title,
            }
            for place, bar in enumerate(rows)
        ],
    )


def ordered(place: int, *labels: str) -> str:
    """An axis value that keeps its place, and stays apart from another with the same label."""
    return _BETWEEN.join([f"{place:04}", *(label.replace(_BETWEEN, " ") for label in labels)])


def label_axis(label: int = 1, **options: object) -> alt.Axis:
    """Shows one of the labels given to `ordered`."""
    text = f"split(datum.value, '{_BETWEEN}')[{label}]"
    plain = {"title": None, "ticks": False, "domain": False, "grid": False, "aria": False}
    return alt.Axis(labelExpr=text, labelPadding=10, labelFlush=False, **plain, **options)  # type: ignore[arg-type]


def title_layer(above: int = 5) -> alt.Chart:
    """The rows' `title`, drawn as data so that a new title does not rebuild the chart."""
    return (
        alt.Chart()
        .mark_text(
            align="left", baseline="bottom", fontSize=12, limit=alt.ExprRef("width + 30"), color=INK
        )
        .encode(text="title:N", x=alt.value(0), y=alt.value(-above))
        .transform_filter("datum.title")
    )


@cache
def _template(axis: str, titled: bool, probabilities: bool) -> Template:
    x = alt.X(
        "value:Q",
        stack=None,
        scale=alt.Scale(domain=[0, 1]) if probabilities else alt.Scale(nice=False),
        axis=alt.Axis(
            title=axis.split("\n"),
            format="%" if probabilities else ",~f",
            tickCount=4,
            titleFontSize=12,
            titlePadding=6,
        ),
    )
    room = alt.ExprRef("min(240, containerSize()[0] * 0.45) || 240")
    labels = alt.Y("row:O", axis=label_axis(labelLimit=room, labelFontSize=13))
    values = alt.Y("row:O", axis=label_axis(2, orient="right", labelFontSize=13))
    layers = [
        alt.Chart()
        .mark_bar(height={"band": 0.72}, cornerRadius=2)
        .encode(
            x=x,
            y=labels,
            color=alt.Color("colour:N", scale=None),
            description="says:N",
            tooltip=alt.Tooltip("says:N"),
        ),
        alt.Chart()
        .mark_point(
            shape="diamond",
            size=110,
            fill="white",
            stroke="#3d4854",
            strokeWidth=1.5,
            opacity=1,
            aria=False,
        )
        .encode(x="mark:Q", y=values),
    ]
    if titled:
        layers.append(title_layer())
    chart = alt.layer(*layers).resolve_axis(y="independent")
    return Template(chart.properties(height=alt.Step(_ROW_HEIGHT), padding=PADDING))
