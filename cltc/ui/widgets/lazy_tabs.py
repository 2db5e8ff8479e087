"""Tabs of which only the open one is computed."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st


def show_open_tab(
    views: Mapping[str, Callable[[], object]], key: str, on_change: Callable[[], None] | None = None
) -> str:
    """Returns the open tab's name. The URL keeps it under `key`, unless `on_change` keeps it."""
    keeping: dict[str, Any] = {"on_change": on_change} if on_change else {"bind": "query-params"}
    tabs = dict(zip(views, st.tabs(list(views), key=key, **keeping), strict=True))
    opened = next(name for name, tab in tabs.items() if tab.open)
    with tabs[opened]:
        views[opened]()
    return opened
