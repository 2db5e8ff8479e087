"""Small read-outs and tables in HTML, which a browser draws far sooner than a chart.

A plain string is users' text, and is escaped.
"""

from collections.abc import Iterable, Sequence

from markupsafe import Markup, escape

from cltc.render.asset_files import asset
from cltc.render.palette import ACCENT, SHIFT, topic_colour

STYLE = Markup(f"<style>{asset('tables.css')}{asset('panels.css')}</style>")


def joined(*parts: object) -> Markup:
    return Markup().join(map(escape, parts))


def tag(name: str, *parts: object, class_: str = "", **attributes: str) -> Markup:
    pairs = {"class": class_, **attributes}.items()
    written = "".join(f' {key}="{escape(value)}"' for key, value in pairs if value)
    return Markup(f"<{name}{written}>{joined(*parts)}</{name}>")


def note(*parts: str) -> Markup:
    return tag("p", *parts, class_="note")


def side_by_side(left: Iterable[str], right: Iterable[str]) -> Markup:
    return tag("div", tag("div", *left), tag("div", *right), class_="side-by-side")


def meter(label: str, filled: float, text: str, colour: str, lead: bool = False) -> Markup:
    """A labelled row, tinted over the share `filled` of its width."""
    return tag(
        "div",
        tag("span", label),
        tag("span", text),
        class_="meter lead" if lead else "meter",
        style=f"--colour: {colour}; --filled: {filled:.1%}",
    )


def strong(content: str) -> Markup:
    return tag("strong", content)


def marked(content: str) -> Markup:
    return tag("strong", content, class_="cltc-marked", style=f"--colour: {SHIFT}")


def faint(*parts: str) -> Markup:
    return tag("span", *parts, class_="cltc-faint")


def foreign(word: str, language: str) -> Markup:
    """Without its language, a browser may draw Japanese with Chinese glyphs."""
    return tag("bdi", word, lang=language)


def glossed(word: str, gloss: str) -> Markup:
    return tag("span", word, tag("small", gloss), class_="cltc-glossed")


def in_a_row(items: Iterable[str]) -> Markup:
    return tag("div", *(tag("span", item) for item in items), class_="cltc-words")


def topic(index: int, name: str) -> Markup:
    return joined(
        tag("span", class_="cltc-swatch", style=f"background: {topic_colour(index)}"), name
    )


def bar(share: float, label: str, colour: str = ACCENT) -> Markup:
    fill = tag("b", style=f"width: {min(share, 1):.1%}; background: {colour}")
    return tag("span", tag("i", fill), tag("span", label), class_="cltc-bar")


def shaded(share: float, label: str, colour: str = ACCENT) -> Markup:
    """The tint stops at 60%, where the theme's text still reads on it in light and in dark."""
    tint = f"{colour}{round(153 * min(share, 1)):02x}"
    return tag("span", label, class_="cltc-shade", style=f"background: {tint}")


def probabilities(values: Iterable[float]) -> list[Markup]:
    return [shaded(value, f"{value:.2f}") for value in values]


def table(
    title: str,
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    figures: range = range(0),
    total: Sequence[str] = (),
) -> Markup:
    """`figures` are the columns to align as numbers. `total` is a last row, set apart."""

    def line(cells: Sequence[str], name: str = "td") -> Markup:
        drawn = (tag(name, cell, class_="figure" * (n in figures)) for n, cell in enumerate(cells))
        return tag("tr", *drawn)

    whole = tag(
        "table",
        tag("caption", title) if title else "",
        tag("thead", line(header, "th")) if header else "",
        tag("tbody", *map(line, rows)),
        tag("tfoot", line(total)) if total else "",
    )
    return tag("div", whole, class_="cltc-table")
