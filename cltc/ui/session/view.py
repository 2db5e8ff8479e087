"""What one browser tab is looking at. A reload keeps all of it, and a link all that is public.

Public choices are written in the URL. In place of a private one, the URL has a random name for the
tab, which means nothing without this browser's cookie.
"""

import secrets
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from cltc.ui.session import visitor

T = TypeVar("T")

_PRIVATE = "private-"
_TABS_KEPT = 12


@dataclass
class _Tab:
    state: dict[str, Any]
    link: dict[str, str]  # The parameters of the URL that it opened on.
    page: str | None  # That URL without them.
    reloaded: bool  # Whether the link named an earlier tab of this browser.
    name: str = field(default_factory=lambda: _PRIVATE + secrets.token_hex(3))
    asked: set[str] = field(default_factory=set)


def _tab() -> _Tab:
    states: dict[str, dict[str, Any]] = visitor.memory().setdefault("tabs", {})
    if "browser_tab" not in st.session_state:
        link = st.query_params.to_dict()
        named = [states[value] for value in link.values() if value in states]
        earlier = [{}, *states.values(), *named][-1]
        if not named and any(map(is_private, link.values())):
            st.toast("Part of that link is private to another browser, or has expired.")
        # A copy, since the earlier tab may still be open.
        own = {key: copy(value) for key, value in earlier.copy().items()}
        st.session_state.browser_tab = _Tab(own, link, st.context.url, bool(named))
    tab: _Tab = st.session_state.browser_tab
    states.pop(tab.name, None)
    states[tab.name] = tab.state
    for name in list(states)[:-_TABS_KEPT]:
        states.pop(name, None)
    return tab


def state() -> dict[str, Any]:
    """Outlives page switches and a reload. A new tab starts from the one that was used last."""
    return _tab().state


def private() -> str:
    """What to give `link` for anything that must stay out of the URL."""
    return _tab().name


def is_private(value: str) -> bool:
    return value.startswith(_PRIVATE)


def link(**parameters: str | None) -> None:
    """Put these in the URL, and take out those that are None."""
    _tab()  # It must see the opening link first.
    changed = {key: value for key, value in parameters.items() if st.query_params.get(key) != value}
    for key in [key for key, value in changed.items() if value is None]:
        del st.query_params[key]
    if given := {key: value for key, value in changed.items() if value is not None}:
        st.query_params.update(given)


def _opening_link(asker: str) -> dict[str, str]:
    """Each asker gets it once, and only on the page that it led to."""
    tab = _tab()
    if asker in tab.asked or st.context.url != tab.page:
        return {}
    tab.asked.add(asker)
    return tab.link


def opened_with(key: str) -> dict[str, str]:
    """All the parameters of the link that opened this tab, once, if `key` is among them.

    Nothing after a reload of a private view: `state` has it all.
    """
    parameters = _opening_link(key)
    return parameters if key in parameters and not _tab().reloaded else {}


def choice(key: str, default: T, among: Iterable[T]) -> T:
    """`state()[key]`, kept in the URL too. A link that leaves it out means the default."""
    own, parameters = state(), _opening_link(key)
    options = {str(option): option for option in among}
    if key in parameters or (parameters and not _tab().reloaded):
        own[key] = options.get(parameters.get(key, ""), default)
    value = options.get(str(own.get(key, default)), default)
    link(**{key: None if value == default else str(value)})
    return value


def kept(key: str, default: object = None, among: Iterable[object] | None = None) -> dict[str, Any]:
    """Keywords that make a widget keep its value in `state`; with `among`, as a `choice`."""

    def remember() -> None:
        state()[key] = st.session_state[key]

    value = state().get(key, default) if among is None else choice(key, default, among)
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": remember}
