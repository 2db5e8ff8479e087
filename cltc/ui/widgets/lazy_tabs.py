"""Tabs of which only the open one is computed."""

from collections.abc import Callable, Mapping

import streamlit as st

from cltc.ui.session import view


def show_open_tab(
    views: Mapping[str, Callable[[], object]], key: str, on_change: Callable[[], None] | None = None
) -> str:
    """Returns the open tab's name. The view keeps it under `key`, unless `on_change` keeps it."""
    names = list(views)
    keeping = {"key": key, "on_change": on_change} if on_change else view.kept(key, names[0], names)
    tabs = dict(zip(names, st.tabs(names, **keeping), strict=True))
    opened = next(name for name, tab in tabs.items() if tab.open)
    with tabs[opened]:
        views[opened]()
    return opened
