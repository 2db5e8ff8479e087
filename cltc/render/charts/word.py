"""Charts of one word's translations."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter

import altair as alt

from cltc.analysis.document.comparison import ComparedTranslation
from cltc.analysis.document.context_effects import Sense
from cltc.analysis.document.word_detail import TopicColumn
from cltc.analysis.top_n import folded
from cltc.analysis.wording import percent
from cltc.render.charts.bars import PADDING, Bar, bars, label_axis, ordered, title_layer
from cltc.render.charts.figure import INK, Figure, Template
from cltc.render.palette import ACCENT, NEUTRAL

MOST_BARS = 7
_TEXT = attrgetter("text")
SIDE_COLOURS = (ACCENT, "#e69f00")


def translations(headword: str, options: list[Sense]) -> Figure:
    """p(e|f,F) as bars, with the out-of-context probability marked on each."""
    rows = []
    for label, members in folded(options, MOST_BARS, _TEXT, weight=_here_or_alone):
        here, alone = sum(s.probability for s in members), sum(s.alone for s in members)
        rows.append(Bar(label, here, percent(here), NEUTRAL if members[1:] else ACCENT, alone))
    axis = "Bar: in this document, p(e|f,F)\n◇: the word on its own"
    return bars(rows, axis, title=f"Translations of {headword}", probabilities=True)


def _here_or_alone(sense: Sense) -> float:
    return max(sense.probability, sense.alone)


def by_topic(headword: str, options: list[Sense], topics: Sequence[TopicColumn]) -> Figure:
    """p(e|f,z) as a grid: a row a translation, a column a topic."""
    peaks = [max(topic.probabilities[row] for topic in topics) for row in range(len(options))]
    groups = folded(range(len(options)), 5, lambda n: options[n].text, weight=peaks.__getitem__)
    rows: list[dict[str, object]] = []
    for column, (name, probabilities) in enumerate(topics):
        for place, (label, members) in enumerate(groups):
            value = float(probabilities[members].sum())
            rows.append(
                {
                    "row": ordered(place, label),
                    "column": ordered(column, name.replace(" · ", ", ")),
                    "value": value,
                    "text": percent(value),
                    "says": f"{label} in topic {name}: {percent(value)}",
                    "title": "" if rows else f"Translations of {headword}, by topic",
                }
            )
    return Figure(_grid(), rows)


def in_two_documents(headword: str, table: Sequence[ComparedTranslation]) -> Figure:
    """A pair of bars for each translation."""
    rows: list[dict[str, object]] = []
    for place, (label, members) in enumerate(folded(table, MOST_BARS, _TEXT)):
        for side, name in enumerate(["Document 1", "Document 2"]):
            if table[0].probabilities[side] is not None:
                value = sum(row.probabilities[side] or 0 for row in members)
                rows.append(
                    {
                        "row": ordered(place, label),
                        "document": name,
                        "value": value,
                        "says": f"{label} in {name.lower()}: {percent(value)}",
                        "title": "" if rows else f"Translations of {headword}",
                    }
                )
    return Figure(_paired(), rows)


@cache
def _grid() -> Template:
    columns = label_axis(orient="top", labelAngle=0, labelLimit=80, labelFontSize=11)
    columns.labelExpr = f"slice(split({columns.labelExpr}, ', '), 0, 3)"
    columns.labelPadding, columns.labelBaseline = 40, "top"
    base = alt.Chart().encode(
        x=alt.X("column:O", axis=columns),
        y=alt.Y("row:O", axis=label_axis(labelLimit=110, labelFontSize=13)),
    )
    cells = base.mark_rect(color=ACCENT, cornerRadius=2).encode(
        opacity=alt.Opacity(
            "value:Q", scale=alt.Scale(domain=[0, 1], range=[0.04, 0.7]), legend=None
        ),
        description="says:N",
        tooltip=alt.Tooltip("says:N"),
    )
    numbers = base.mark_text(aria=False, color=INK).encode(text="text:N")
    return Template(
        alt.layer(cells, numbers, title_layer(above=48)).properties(
            height=alt.Step(24), padding=PADDING
        )
    )


@cache
def _paired() -> Template:
    sides = ["Document 1", "Document 2"]
    chart = (
        alt.Chart()
        .mark_bar(cornerRadius=2)
        .encode(
            x=alt.X(
                "value:Q",
                scale=alt.Scale(domain=[0, 1]),
                axis=alt.Axis(title=None, format="%", tickCount=4),
            ),
            y=alt.Y("row:O", axis=label_axis(labelLimit=150, labelFontSize=13)),
            yOffset=alt.YOffset("document:N", scale=alt.Scale(domain=sides)),
            color=alt.Color(
                "document:N",
                scale=alt.Scale(domain=sides, range=list(SIDE_COLOURS)),
                legend=alt.Legend(title=None, orient="bottom", offset=2, padding=0),
            ),
            description="says:N",
            tooltip=alt.Tooltip("says:N"),
        )
    )
    return Template(
        alt.layer(chart, title_layer()).properties(height=alt.Step(11), padding=PADDING)
    )
