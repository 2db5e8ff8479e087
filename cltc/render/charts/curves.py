"""How training went: an EM's objective, and the choice of the number of topics."""

from collections.abc import Sequence
from functools import cache

import altair as alt

from cltc.model.paper.topic_choice import TopicTrial
from cltc.render.charts.figure import Figure, Template
from cltc.render.palette import ACCENT, AGAINST


def em_curve(
    objectives: Sequence[float], first: int, marked: int | None = None, height: int = 240
) -> Figure:
    """Iterations are numbered from `first`. The objective is drawn as its gain since then."""
    rows = [
        {
            "iteration": iteration,
            "objective": objective,
            "gain": objective - objectives[0],
            "marked": iteration == marked,
        }
        for iteration, objective in enumerate(objectives, first)
    ]
    return Figure(_em_curve(height), rows)


@cache
def _em_curve(height: int) -> Template:
    base = alt.Chart().encode(
        x=alt.X("iteration:O", title="Iteration", axis=alt.Axis(labelAngle=0, labelOverlap=True)),
        y=alt.Y(
            "gain:Q",
            title="Gain",
            # A flat curve still needs an axis with some length.
            scale=alt.Scale(domain={"unionWith": [0, 1]}),
            axis=alt.Axis(format=",~f", tickCount=4),
        ),
        tooltip=["iteration:O", alt.Tooltip("objective:Q", format=",.2f")],
    )
    return Template(
        alt.layer(base.mark_line(color=ACCENT), _points(base)).properties(height=height)
    )


def topic_choice(candidates: Sequence[TopicTrial], chosen: int) -> Figure:
    rows = [
        {
            "topics": each.topics,
            "f1": each.f1,
            "low": max(each.f1 - each.error, 0),
            "high": min(each.f1 + each.error, 1),
            "marked": each.topics == chosen,
            "note": "chosen" if each.topics == chosen else "",
        }
        for each in candidates
    ]
    return Figure(_topic_choice(), rows)


@cache
def _topic_choice() -> Template:
    base = alt.Chart().encode(
        x=alt.X("topics:O", title="Number of topics", axis=alt.Axis(labelAngle=0)),
        y=alt.Y(
            "f1:Q",
            title="Macro-F1 on English",
            scale=alt.Scale(zero=False, padding=20),
            axis=alt.Axis(format=".3~f", tickCount=5),
        ),
        tooltip=["topics:O", alt.Tooltip("f1:Q", title="macro-F1", format=".3f")],
    )
    layers = (
        base.mark_rule(color=ACCENT).encode(y="low:Q", y2="high:Q"),
        _points(base),
        base.mark_text(color=AGAINST, dy=-12, fontWeight=600).encode(y="high:Q", text="note:N"),
    )
    return Template(alt.layer(*layers).properties(height=240))


def _points(base: alt.Chart) -> alt.Chart:
    return base.mark_circle(opacity=1).encode(
        color=alt.condition("datum.marked", alt.value(AGAINST), alt.value(ACCENT)),
        size=alt.condition("datum.marked", alt.value(220), alt.value(50)),
    )
