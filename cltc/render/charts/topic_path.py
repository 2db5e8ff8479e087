"""p(z|F) after each word of a sentence, as stacked bars."""

from collections.abc import Sequence
from functools import cache

import altair as alt

from cltc.analysis.lesson.topic_steps import TopicPath
from cltc.analysis.wording import percent
from cltc.render.charts.bars import label_axis, ordered
from cltc.render.charts.figure import Figure, Template
from cltc.render.palette import NEUTRAL, topic_colour

_SHARE_A_CHARACTER = 0.02


def topic_path_chart(
    path: TopicPath, words: Sequence[str], names: Sequence[str], read: int
) -> Figure:
    """The rows after the first `read` words are faded."""
    rows, groups = [], path.groups
    for place, label in enumerate(["before any word", *(f"+ {word}" for word in words)]):
        start = 0.0
        for topic, members in groups:
            share = float(path.posteriors[place, members].sum())
            name = "other topics" if topic is None else names[topic]
            number = "others" if topic is None else str(topic + 1)
            fits = share > _SHARE_A_CHARACTER * (len(number) + 1)
            rows.append(
                {
                    "row": ordered(place, label),
                    "start": start,
                    "end": start + share,
                    "middle": start + share / 2,
                    "colour": NEUTRAL if topic is None else topic_colour(topic),
                    "opacity": 1.0 if place <= read else 0.3,
                    "number": number if fits and place <= read else "",
                    "says": f"{label}: {name}: {percent(share)}",
                }
            )
            start += share
    return Figure(_template(), rows)


@cache
def _template() -> Template:
    base = alt.Chart().encode(
        y=alt.Y("row:O", axis=label_axis(labelLimit=230, labelFontSize=15)),
        opacity=alt.Opacity("opacity:Q", scale=None),
    )
    shares = base.mark_bar(height={"band": 0.82}, stroke="white", strokeWidth=0.5).encode(
        x=alt.X(
            "start:Q",
            scale=alt.Scale(domain=[0, 1]),
            axis=alt.Axis(title=None, format="%", tickCount=4),
        ),
        x2="end:Q",
        color=alt.Color("colour:N", scale=None),
        description="says:N",
        tooltip=alt.Tooltip("says:N"),
    )
    # Black reads on every topic's colour, whatever the theme.
    numbers = base.mark_text(color="black", fontSize=14, fontWeight=600, aria=False).encode(
        x="middle:Q", text="number:N"
    )
    return Template(alt.layer(shares, numbers).properties(height=alt.Step(28)))
