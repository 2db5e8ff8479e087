"""Small read-outs in HTML, which a browser draws far sooner than a chart. All text is escaped."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from pathlib import Path

import streamlit as st


class Html(str):
    """Markup made here. Any other string is users' text."""


@cache
def asset(name: str) -> str:
    return (Path(__file__).parent / "assets" / name).read_text(encoding="utf-8")


def add_styles() -> None:
    """Once on each page that shows panels."""
    st.html(f"<style>{asset('panels.css')}</style>")


def show(*parts: str) -> None:
    st.html(tag("div", *parts, kind="cltc"))


def tag(name: str, *parts: str, kind: str = "", **attributes: str) -> Html:
    inside = "".join(part if isinstance(part, Html) else escape(part) for part in parts)
    pairs = {"class": kind, **attributes}.items()
    opening = " ".join([name, *(f'{key}="{escape(value)}"' for key, value in pairs if value)])
    return Html(f"<{opening}>{inside}</{name}>")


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


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    head = tag("tr", *(tag("th", cell) for cell in header))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("div", tag("table", tag("thead", head), tag("tbody", *body)), kind="table")
