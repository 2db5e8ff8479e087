"""What the page's tables and their downloads share."""

from collections.abc import Callable, Iterable
from typing import Any

import streamlit as st
from streamlit import column_config as columns

from cltc.render.spreadsheet import as_bytes

ARROW = "→"  # Marks a cell that opens documents in Explore.
ROW_HEIGHT = 30


def download_csv(label: str, name: str, lines: Callable[[], Iterable[str]], **options: Any) -> None:
    """The file is made on the click, and not on every rerun."""
    options |= {"on_click": "ignore", "icon": ":material/download:"}
    st.download_button(label, lambda: as_bytes(lines()), f"{name}.csv", "text/csv", **options)


def action_column(key: str, on_click: Callable[[], None] | None = None, width: int = 80) -> Any:
    """A table's first column, with a button on each row."""
    return columns.ButtonColumn("", key=key, on_click=on_click, width=width, pinned=True)


def table_height(rows: int, most: int) -> int:
    return 38 + ROW_HEIGHT * min(rows, most)
