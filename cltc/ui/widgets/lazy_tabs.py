"""Tabs of which only the open one is computed."""

from collections.abc import Callable, Mapping

import streamlit as st

from cltc.ui.session import view


def show_open_tab(views: Mapping[str, Callable[[], object]], key: str) -> str:
    """Returns the open tab's name, which the view and the URL keep under `key`."""
    names = list(views)
    if st.session_state.get(f"{key} names") != names:
        # Other names make another widget, which opens on its first tab unless it is set anew.
        st.session_state[f"{key} names"] = names
        st.session_state.pop(key, None)
    tabs = dict(zip(names, st.tabs(names, **view.kept(key, names[0], names)), strict=True))
    opened = next(name for name, tab in tabs.items() if tab.open)
    with tabs[opened]:
        views[opened]()
    return opened
