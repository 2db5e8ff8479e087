"""Putting a chart on the page."""

import pyarrow
import streamlit as st

from cltc.render.charts.figure import Figure


def draw(figure: Figure, description: str) -> None:
    """Screen readers get the `description`, and a saved image is named after it."""
    rows = pyarrow.Table.from_pylist(figure.rows)
    st.vega_lite_chart(rows, figure.template.spec, width="stretch", alt=description)
