"""Small read-outs in HTML, which a browser draws far sooner than a chart. All text is escaped."""

from collections.abc import Iterable

import streamlit as st

from cltc.ui.asset_files import asset
from cltc.ui.widgets.tables import STYLE, Html, tag


def add_styles() -> None:
    """Once on each page that shows panels."""
    st.html(f"{STYLE}<style>{asset('panels.css')}</style>")


def show(*parts: str) -> None:
    st.html(tag("div", *parts, kind="cltc"))


def note(*parts: str) -> Html:
    return tag("p", *parts, kind="note")


def side_by_side(left: Iterable[str], right: Iterable[str]) -> Html:
    return tag("div", tag("div", *left), tag("div", *right), kind="side-by-side")


def meter(label: str, filled: float, text: str, colour: str, lead: bool = False) -> Html:
    """A labelled row, tinted over the share `filled` of its width."""
    return tag(
        "div",
        tag("span", label),
        tag("span", text),
        kind="meter lead" if lead else "meter",
        style=f"--colour: {colour}; --filled: {filled:.1%}",
    )
