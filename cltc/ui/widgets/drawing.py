"""Putting a chart on the page."""

import pyarrow
import streamlit as st

from cltc.render.asset_files import asset
from cltc.render.charts.figure import Figure


def prepare_toolbars() -> None:
    """Once a page. A chart's rows hold colours and sort keys, so "Show data" is hidden."""
    st.html(
        '<span id="toolbars"></span><style>button[aria-label^="Show data"], '
        '[data-testid="stElementContainer"]:has(#toolbars) { display: none; }</style>'
        f"<script>{asset('charts.js')}</script>",
        unsafe_allow_javascript=True,
    )


def draw(figure: Figure, description: str) -> None:
    """Screen readers get the `description`, and a saved image is named after it."""
    rows = pyarrow.Table.from_pylist(figure.rows)
    st.vega_lite_chart(rows, figure.template.spec, width="stretch", alt=description)
