"""Charts of a document's classes and topics."""

from collections.abc import Sequence

from cltc.analysis.document_topics import RankedTopic
from cltc.analysis.explanation import Explanation
from cltc.analysis.wording import chance, percent
from cltc.charts.bars import Bar, bars
from cltc.charts.figure import Figure
from cltc.charts.palette import NEUTRAL, class_colours, topic_colour

LEADING_TOPICS = 5
RUNNERS_UP = 10


def classes(explanation: Explanation, before: Explanation | None = None) -> Figure:
    """Every class, likeliest first. `before` is marked on each bar."""
    colours, rows = class_colours(explanation.model.classes), []
    for name, p in sorted(explanation.probabilities.items(), key=lambda each: -each[1]):
        was = before.probabilities[name] if before else None
        text = percent(p) if was is None else f"{percent(was)} → {percent(p)}"
        rows.append(Bar(name, p, text, colours[name], was))
    axis = "Bar: after   ◇: before" if before else "Probability of the class"
    return bars(rows, axis, probabilities=True)


def topics(ranked: Sequence[RankedTopic]) -> Figure:
    kept = len(ranked) if len(ranked) <= LEADING_TOPICS + 1 else LEADING_TOPICS
    rows = [Bar(name, p, percent(p), topic_colour(topic)) for topic, name, p, _ in ranked[:kept]]
    if rest := ranked[kept:]:
        total = sum(topic.probability for topic in rest)
        rows.append(Bar(f"{len(rest)} other topics", total, percent(total), NEUTRAL))
    return bars(rows, "Probability of the topic, p(z|F)", probabilities=True)


def runners_up(ranked: Sequence[RankedTopic]) -> Figure:
    """On a logarithmic scale, where a topic with 0.999 does not hide the others."""
    shown = sorted(ranked, key=lambda topic: -topic.log10)[:RUNNERS_UP]
    rows = [Bar(name, log10, chance(log10), topic_colour(topic)) for topic, name, _, log10 in shown]
    title = f"The likeliest {len(shown)} of {len(ranked)} topics"
    return bars(rows, "log₁₀ p(z|F): the longer the bar, the less likely", title=title)
