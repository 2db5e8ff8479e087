"""Tables of words and shaded numbers, as HTML: legible on a projector, and drawn at once.

A plain string is users' text, and is escaped.
"""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from cltc.render.palette import ACCENT, SHIFT, topic_colour
from cltc.ui.asset_files import asset


class Html(str):
    """Markup whose text is escaped already."""


STYLE = f"<style>{asset('tables.css')}</style>"


def joined(*parts: object) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(str(part)) for part in parts))


def tag(name: str, *parts: object, kind: str = "", **attributes: str) -> Html:
    pairs = {"class": kind, **attributes}.items()
    opening = " ".join([name, *(f'{key}="{escape(value)}"' for key, value in pairs if value)])
    return Html(f"<{opening}>{joined(*parts)}</{name}>")


def strong(content: str) -> Html:
    return tag("strong", content)


def marked(content: str) -> Html:
    return tag("strong", content, kind="cltc-marked", style=f"--colour: {SHIFT}")


def faint(*parts: str) -> Html:
    return tag("span", *parts, kind="cltc-faint")


def foreign(word: str, language: str) -> Html:
    """Without its language, a browser may draw Japanese with Chinese glyphs."""
    return tag("bdi", word, lang=language)


def glossed(word: str, gloss: str) -> Html:
    return tag("span", word, tag("small", gloss), kind="cltc-glossed")


def in_a_row(items: Iterable[str]) -> Html:
    return tag("div", *(tag("span", item) for item in items), kind="cltc-words")


def topic(index: int, name: str) -> Html:
    return joined(tag("span", kind="cltc-swatch", style=f"background: {topic_colour(index)}"), name)


def bar(share: float, label: str, colour: str = ACCENT) -> Html:
    fill = tag("b", style=f"width: {min(share, 1):.1%}; background: {colour}")
    return tag("span", tag("i", fill), tag("span", label), kind="cltc-bar")


def shaded(share: float, label: str, colour: str = ACCENT) -> Html:
    """The tint stops at 60%, where the theme's text still reads on it in light and in dark."""
    tint = f"{colour}{round(153 * min(share, 1)):02x}"
    return tag("span", label, kind="cltc-shade", style=f"background: {tint}")


def probabilities(values: Iterable[float]) -> list[Html]:
    return [shaded(value, f"{value:.2f}") for value in values]


def show_table(
    title: str,
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    figures: range = range(0),
    total: Sequence[str] = (),
) -> None:
    """`figures` are the columns to align as numbers. `total` is a last row, set apart."""

    def line(cells: Sequence[str], name: str = "td") -> Html:
        kinds = ("figure" * (column in figures) for column in range(len(cells)))
        return tag("tr", *(tag(name, c, kind=kind) for c, kind in zip(cells, kinds, strict=True)))

    table = tag(
        "table",
        tag("caption", title) if title else "",
        tag("thead", line(header, "th")) if header else "",
        tag("tbody", *map(line, rows)),
        tag("tfoot", line(total)) if total else "",
    )
    st.html(tag("div", table, kind="cltc-table"))


def show_note(*parts: str) -> None:
    st.html(tag("div", faint(*parts)))
