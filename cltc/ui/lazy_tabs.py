"""Tabs of which only the open one is computed."""

from collections.abc import Callable, Mapping

import streamlit as st


def show_open_tab(views: Mapping[str, Callable[[], object]], key: str) -> str:
    """Returns the open tab's name, which the URL keeps under `key`."""
    tabs = dict(zip(views, st.tabs(list(views), key=key, bind="query-params"), strict=True))
    opened = next(name for name, tab in tabs.items() if tab.open)
    with tabs[opened]:
        views[opened]()
    return opened
