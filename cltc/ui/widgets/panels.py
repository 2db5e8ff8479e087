"""Putting the HTML of `render.markup` on the page."""

from collections.abc import Iterable, Sequence

import streamlit as st

from cltc.render.markup import faint, table, tag


def show(*parts: str) -> None:
    st.html(tag("div", *parts, class_="cltc"))


def show_table(
    title: str,
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    figures: range = range(0),
    total: Sequence[str] = (),
) -> None:
    st.html(table(title, header, rows, figures, total))


def show_note(*parts: str) -> None:
    st.html(tag("div", faint(*parts)))
