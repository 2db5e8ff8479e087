"""The colours of every page and export. Each shows on the light and on the dark background.

The hues follow Okabe and Ito's and Paul Tol's colour-blind-safe sets. Past a handful no set stays
distinct, so a chart always names what it colours.
"""

from collections.abc import Sequence

ACCENT = "#2b82c2"  # A chart's one series, such as p(e|f,F).
NEUTRAL = "#8a94a0"  # Baselines, folded tails and reference marks.
FOR = "#2b82c2"  # Signed evidence: blue against orange, never green against red.
AGAINST = "#dd6b1d"
SHIFT = "#a666c4"  # How far context moved a word.

_CATEGORIES = (
    "#2b82c2",
    "#e69f00",
    "#009e73",
    "#cc79a7",
    "#56b4e9",
    "#d55e00",
    "#7b68c8",
    "#999933",
    "#aa4499",
    "#44aa99",
    "#a6761d",
    "#ee8877",
)


def topic_colour(topic: int) -> str:
    """The colour of the topic at this index of p(z|F), counted from 0."""
    return _CATEGORIES[topic % len(_CATEGORIES)]


def class_colours(classes: Sequence[str]) -> dict[str, str]:
    """Pass all of a model's classes, in its order, so that each keeps its colour everywhere."""
    return {name: _CATEGORIES[number % len(_CATEGORIES)] for number, name in enumerate(classes)}
