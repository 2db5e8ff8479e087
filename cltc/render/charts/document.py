"""Charts of a document's classes and topics."""

import math
from collections.abc import Sequence

from cltc.analysis.document.document_topics import RankedTopic
from cltc.analysis.document.explanation import Explanation
from cltc.analysis.top_n import folded
from cltc.analysis.wording import chance, percent
from cltc.model.arrays import Floats
from cltc.render.charts.bars import Bar, bars
from cltc.render.charts.figure import Figure
from cltc.render.palette import NEUTRAL, class_colours, topic_colour

TOPIC_BARS = 6
RUNNERS_UP = 10
_BEFORE = " (◇: before)"


def classes(explanation: Explanation, before: Explanation | None = None) -> Figure:
    """Every class, likeliest first. `before` is marked on each bar."""
    colours = class_colours(explanation.model.classes)
    rows = [
        _bar(name, p, colours[name], before.probabilities[name] if before else None)
        for name, p in sorted(explanation.probabilities.items(), key=lambda each: -each[1])
    ]
    axis = "Probability of the class" + _BEFORE * bool(before)
    return bars(rows, axis, probabilities=True)


def topics(ranked: Sequence[RankedTopic], before: Floats | None = None) -> Figure:
    """p(z|F), with its tail folded. An earlier p(z|F) is marked on each bar."""
    if before is not None:
        ranked = sorted(ranked, key=lambda each: -max(each.probability, before[each.topic]))
    rows = []
    for name, members in folded(ranked, TOPIC_BARS, lambda each: each.name, ("other topic",)):
        was = None if before is None else float(before[[each.topic for each in members]].sum())
        colour = NEUTRAL if members[1:] else topic_colour(members[0].topic)
        rows.append(_bar(name, sum(each.probability for each in members), colour, was))
    axis = "Probability of the topic, p(z|F)" + _BEFORE * (before is not None)
    return bars(rows, axis, probabilities=True)


def _bar(name: str, probability: float, colour: str, was: float | None) -> Bar:
    earlier = "" if was is None else f"{percent(was)} → "
    return Bar(name, probability, earlier + percent(probability), colour, was)


def runners_up(ranked: Sequence[RankedTopic]) -> Figure:
    """On a logarithmic scale, where a topic with 0.999 does not hide the others."""
    shown = sorted(ranked, key=lambda topic: -topic.log10)[:RUNNERS_UP]
    floor = math.floor(shown[-1].log10 * 1.05) - 1
    rows = [Bar(name, log - floor, chance(log), topic_colour(z)) for z, name, _, log in shown]
    title = f"The likeliest {len(shown)} of {len(ranked)} topics"
    return bars(rows, "p(z|F) on a log scale: each unit is ten times as likely", title=title)
