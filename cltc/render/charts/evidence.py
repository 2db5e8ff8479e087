"""Charts of why a document got its class."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import altair as alt

from cltc.analysis.document.explanation import Explanation
from cltc.analysis.document.margin_breakdown import EnglishCount, Route, SourceEvidence
from cltc.analysis.wording import counted, signed
from cltc.model.arrays import Floats
from cltc.render.charts.bars import Bar, bars
from cltc.render.charts.figure import INK, Figure, Row, Template
from cltc.render.palette import AGAINST, FOR, NEUTRAL

ENGLISH_WORDS = 18
_THICKEST = 11  # Pixels.
# Where the ribbons start and end, as shares of the width.
_SOURCE, _ENGLISH_IN, _ENGLISH_OUT, _CLASS = 0.15, 0.39, 0.61, 0.82


def contributions(
    explanation: Explanation, words: Sequence[SourceEvidence], rest: Floats
) -> Figure:
    """Signed bars that sum to the score."""
    rows = []
    for headword, occurrences, part, routes in words:
        label = headword if occurrences == 1 else f"{headword} ×{occurrences}"
        english = f" → {routes[0].english}" if routes else ""
        rows.append(Bar(label + english, part, signed(part), FOR if part >= 0 else AGAINST))
    if len(rest):
        others = counted(len(rest), "other word")
        rows.append(Bar(others, rest.sum(), signed(rest.sum()), NEUTRAL))
    bias = explanation.bias or 0.0
    rows.append(Bar("bias (no word)", bias, signed(bias), NEUTRAL))
    title = f"For {explanation.target} (+) or {explanation.rival} (−)"
    return bars(rows, "Part of the score", title=title)


def english_counts(counts: Sequence[EnglishCount]) -> Figure:
    shown = counts[:14]
    rows = [Bar(each.english, each.expected, f"{each.expected:,.2f}") for each in shown]
    return bars(rows, "Expected count", title=f"The largest {len(shown)} of {len(counts):,}")


def flow(explanation: Explanation, words: Sequence[SourceEvidence]) -> Figure:
    """Ribbons from source words to English words to the two classes, as thick as the evidence."""
    routes = _strongest_routes(words)
    carried: dict[str, float] = defaultdict(float)
    for route in routes:
        carried[route.english] += route.contribution
    if not routes:
        return Figure(_flow(), [])
    scale = _THICKEST / max(abs(part) for part in [*carried.values(), *(r[2] for r in routes)])
    sources = _spread(list(dict.fromkeys(route.headword for route in routes)))
    english = _spread(sorted(carried, key=lambda word: carried[word] < 0))
    classes = {True: (str(explanation.target), 0.35), False: (str(explanation.rival), 0.9)}

    rows: list[Row] = []

    def ribbon(says: str, part: float, x: tuple[float, float], y: tuple[float, float]) -> None:
        look = {"width": max(abs(part) * scale, 0.7), "colour": FOR if part >= 0 else AGAINST}
        shared = _BLANK | look | {"ribbon": len(rows), "says": f"{says}: {signed(part)}"}
        # Level at both ends, so that the curve leaves and meets its words squarely.
        for along, height in zip((0, 0.45, 0.55, 1), (y[0], y[0], y[1], y[1]), strict=True):
            rows.append(shared | {"x": x[0] + along * (x[1] - x[0]), "y": height})

    def label(text: str, x: float, y: float, align: str) -> None:
        rows.append(_BLANK | {"label": text, "x": x, "y": y, "align": align})

    for headword, word, part in routes:
        heights = sources[headword], english[word]
        ribbon(f"{headword} → {word}", part, (_SOURCE, _ENGLISH_IN), heights)
    for word, part in carried.items():
        name, height = classes[part >= 0]
        ribbon(f"{word} → {name}", part, (_ENGLISH_OUT, _CLASS), (english[word], height))
        label(word, (_ENGLISH_IN + _ENGLISH_OUT) / 2, english[word], "center")
    for headword, height in sources.items():
        label(headword, _SOURCE - 0.012, height, "right")
    for name, height in classes.values():
        label(name, _CLASS + 0.012, height, "left")
    return Figure(_flow(), rows)


_BLANK = {"ribbon": -1, "width": 0.0, "colour": "", "says": "", "label": "", "align": ""}


def _strongest_routes(words: Sequence[SourceEvidence]) -> list[Route]:
    """Each word's main route, and the strongest of the others that there is room for."""
    main = [word.routes[0] for word in words if word.routes]
    others = sorted((r for word in words for r in word.routes[1:]), key=lambda r: -abs(r[2]))
    faint = max((abs(route.contribution) for route in main), default=0) / 50
    kept = main + [r for r in others[: ENGLISH_WORDS - len(main)] if abs(r.contribution) > faint]
    return [r for word in words for r in word.routes if r in kept and r.contribution]


def _spread(names: Sequence[str]) -> dict[str, float]:
    return {name: (place + 0.5) / len(names) for place, name in enumerate(names)}


@cache
def _flow() -> Template:
    caption = alt.Axis(
        title="The strongest routes: source word → English word → class",
        labels=False,
        ticks=False,
        grid=False,
        domain=False,
        titleFontSize=12,
    )
    base = alt.Chart().encode(
        x=alt.X("x:Q", scale=alt.Scale(domain=[0, 1]), axis=caption),
        y=alt.Y("y:Q", scale=alt.Scale(domain=[1, 0]), axis=None),
    )
    ribbons = (
        base.transform_filter("datum.ribbon >= 0")
        .mark_line(interpolate="basis", opacity=0.55, strokeCap="butt")
        .encode(
            detail="ribbon:N",
            color=alt.Color("colour:N", scale=None),
            strokeWidth=alt.StrokeWidth("width:Q", scale=None),
            description="says:N",
            tooltip=alt.Tooltip("says:N"),
        )
    )
    labels = (
        base.transform_filter("datum.ribbon < 0")
        .mark_text(
            fontSize=13,
            color=INK,
            align=alt.ExprRef("datum.align"),
            limit=alt.ExprRef("width * (datum.align == 'center' ? 0.21 : 0.17)"),
        )
        .encode(text="label:N", tooltip=alt.Tooltip("label:N"))
    )
    return Template(alt.layer(ribbons, labels).properties(height=430))
