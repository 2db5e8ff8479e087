"""Putting a chart on the page."""

from typing import TYPE_CHECKING

import streamlit as st

if TYPE_CHECKING:
    from cltc.render.charts.figure import Figure


def draw(figure: "Figure", description: str) -> None:
    """The chart's own toolbar saves it as an image. Screen readers get the `description`."""
    import pyarrow

    rows = pyarrow.Table.from_pylist(figure.rows)
    st.vega_lite_chart(rows, figure.template.spec, width="stretch", alt=description)
