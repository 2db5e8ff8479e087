"""Precision-recall curves, with their break-even points and a threshold."""

from collections.abc import Sequence
from functools import cache

import altair as alt
import numpy as np

from cltc.analysis.evaluation.scoring import Evaluation
from cltc.model.methods import METHODS
from cltc.render.charts.figure import Figure, Row, Template
from cltc.render.palette import NEUTRAL, class_colours

_MOST_POINTS = 200


def precision_recall(
    evaluation: Evaluation, positive: str, methods: Sequence[str], threshold: float
) -> Figure:
    """A curve for each method. The threshold is marked on the first."""
    rows: list[Row] = []

    def add(kind: str, method: str, recall: float, precision: float, at: float) -> None:
        place = {"recall": float(recall), "precision": float(precision), "threshold": float(at)}
        rows.append({"kind": kind, "method": method, "order": len(rows), **place})

    for method in methods:
        curve = evaluation.curve(positive, method)
        count = len(curve.recall)
        # Most of a long curve is its tail, where nothing more is found.
        by_recall = np.searchsorted(curve.recall, np.linspace(0, 1, _MOST_POINTS // 2))
        evenly = np.linspace(0, count - 1, min(count, _MOST_POINTS // 2)).astype(int)
        for point in np.union1d(by_recall[by_recall < count], evenly):
            add(
                "curve", method, curve.recall[point], curve.precision[point], curve.threshold[point]
            )
        even, even_at = evaluation.break_even(positive, method)
        add("break-even", method, even, even, even_at)
    at = evaluation.at_threshold(positive, threshold, methods[0])
    if at.precision is not None:
        add("threshold", methods[0], at.recall, at.precision, threshold)
    return Figure(_template(tuple(methods)), rows)


@cache
def _template(methods: tuple[str, ...]) -> Template:
    unit, colours = alt.Scale(domain=[0, 1]), class_colours(list(METHODS))
    numbers = [
        alt.Tooltip(f"{name}:Q", format=".3f") for name in ("precision", "recall", "threshold")
    ]
    axis = alt.Axis(tickCount=5, grid=True)
    marks = alt.Chart().encode(
        x=alt.X(
            "recall:Q", scale=unit, axis=axis, title="Recall: the share of the class that is found"
        ),
        y=alt.Y(
            "precision:Q",
            scale=unit,
            axis=axis,
            title="Precision: the share of finds that are right",
        ),
        color=alt.Color(
            "method:N",
            scale=alt.Scale(domain=methods, range=[colours[name] for name in methods]),
            legend=alt.Legend(title=None, orient="top", symbolType="stroke"),
        ),
        tooltip=["method:N", *numbers],
    )
    diagonal = (
        alt.Chart()
        .mark_rule(color=NEUTRAL, strokeDash=[3, 4], aria=False)
        .encode(x=alt.datum(0), y=alt.datum(0), x2=alt.datum(1), y2=alt.datum(1))
        .transform_filter("datum.order == 0")
    )
    chart = alt.layer(
        diagonal,
        marks.mark_line().encode(order="order:Q").transform_filter("datum.kind == 'curve'"),
        marks.mark_point(shape="diamond", filled=True, size=150, opacity=1).transform_filter(
            "datum.kind == 'break-even'"
        ),
        marks.mark_point(size=260, strokeWidth=2.5, opacity=1).transform_filter(
            "datum.kind == 'threshold'"
        ),
    )
    return Template(chart.properties(height=480))
