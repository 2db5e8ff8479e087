"""Small tables of words and numbers, as HTML: legible on a projector, and drawn at once.

Every string is escaped on its way in, unless it is `Html` that a function here has made.
"""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from cltc.charts.palette import ACCENT, SHIFT, topic_colour

STYLE = """<style>
.cltc-table { overflow-x: auto; }
.cltc-table table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
.cltc-table caption { caption-side: top; text-align: left; color: inherit; font-weight: 600;
  padding: 0 0 .3em; }
.cltc-table th, .cltc-table td { padding: .25em .6em; text-align: left; vertical-align: middle;
  border-bottom: 1px solid color-mix(in srgb, currentColor 14%, transparent); }
.cltc-table thead th { font-size: .85em; font-weight: 600; vertical-align: bottom;
  border-bottom-color: color-mix(in srgb, currentColor 45%, transparent); }
.cltc-table tfoot td { font-weight: 650; border-bottom: 0;
  border-top: 2px solid color-mix(in srgb, currentColor 45%, transparent); }
.cltc-table .figure { text-align: right; }
.cltc-table td.figure { white-space: nowrap; }
.cltc-shade { display: block; margin: -.15em -.45em; padding: .15em .45em; border-radius: .2em; }
.cltc-swatch { display: inline-block; width: .7em; height: .7em; border-radius: .2em;
  margin-right: .4em; }
.cltc-bar { display: flex; align-items: center; gap: .5em; white-space: nowrap; }
.cltc-bar i { flex: 0 0 4em; height: .7em; border-radius: .2em; overflow: hidden;
  background: color-mix(in srgb, currentColor 10%, transparent); }
.cltc-bar b { display: block; height: 100%; }
.cltc-words { display: flex; flex-wrap: wrap; gap: .2em 1em; }
.cltc-glossed { display: inline-flex; flex-direction: column; line-height: 1.25; }
.cltc-glossed bdi { white-space: nowrap; }
.cltc-glossed small, .cltc-faint { opacity: .72; }
.cltc-glossed small { font-size: .8em; font-weight: 400; }
</style>"""


class Html(str):
    """Markup whose text is escaped already."""


def _markup(content: object) -> str:
    return content if isinstance(content, Html) else escape(str(content))


def joined(*parts: object) -> Html:
    return Html("".join(map(_markup, parts)))


def strong(content: object) -> Html:
    return Html(f"<strong>{_markup(content)}</strong>")


def marked(content: object) -> Html:
    line = f"border-bottom:.18em solid {SHIFT}"
    return Html(f'<strong style="{line}">{_markup(content)}</strong>')


def faint(content: object) -> Html:
    return Html(f'<span class="cltc-faint">{_markup(content)}</span>')


def foreign(word: str, language: str) -> Html:
    """Without its language, a browser may draw Japanese with Chinese glyphs."""
    return Html(f'<bdi lang="{escape(language)}">{escape(word)}</bdi>')


def glossed(word: object, gloss: object) -> Html:
    return Html(f'<span class="cltc-glossed">{_markup(word)}<small>{_markup(gloss)}</small></span>')


def in_a_row(items: Iterable[object]) -> Html:
    spans = "".join(f"<span>{_markup(item)}</span>" for item in items)
    return Html(f'<div class="cltc-words">{spans}</div>')


def topic(index: int, name: object) -> Html:
    swatch = f'<span class="cltc-swatch" style="background:{topic_colour(index)}"></span>'
    return Html(swatch + _markup(name))


def bar(share: float, label: object, colour: str = ACCENT) -> Html:
    fill = f'<b style="width:{min(share, 1):.1%};background:{colour}"></b>'
    return Html(f'<span class="cltc-bar"><i>{fill}</i>{_markup(label)}</span>')


def shaded(share: float, label: object, colour: str = ACCENT) -> Html:
    """The tint stops at 60%, where the theme's text still reads on it in light and in dark."""
    tint = f"{colour}{round(153 * min(share, 1)):02x}"
    return Html(f'<span class="cltc-shade" style="background:{tint}">{_markup(label)}</span>')


def probability(value: float) -> Html:
    return shaded(value, f"{value:.2f}")


def show_table(
    title: object,
    header: Sequence[object],
    rows: Iterable[Sequence[object]],
    figures: range = range(0),
    total: Sequence[object] = (),
) -> None:
    """`figures` are the columns to align as numbers. `total` is a last row, set apart."""

    def line(cells: Sequence[object], tag: str = "td") -> str:
        return "<tr>" + "".join(
            f"<{tag}{' class=figure' * (column in figures)}>{_markup(cell)}</{tag}>"
            for column, cell in enumerate(cells)
        )

    st.html(
        f'<div class="cltc-table"><table><caption>{_markup(title)}</caption>'
        f"<thead>{line(header, 'th') if header else ''}</thead>"
        f"<tbody>{''.join(map(line, rows))}</tbody>"
        f"<tfoot>{line(total) if total else ''}</tfoot></table></div>"
    )


def show_line(*parts: object) -> None:
    """A sentence that has users' words in it."""
    st.html(f"<div>{joined(*parts)}</div>")
