"""The model and method pickers, whose choices all pages share, and the credit line."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

import streamlit as st

from cltc.analysis.document.word_detail import credit_sentences
from cltc.model.methods import DEFAULT_METHOD, METHODS
from cltc.ui.session import library
from cltc.ui.widgets.literal import literal

if TYPE_CHECKING:
    from cltc.model.model import Model


def model_picker(label_visibility: Literal["visible", "collapsed"] = "visible") -> library.Listed:
    chosen = library.current()
    labels = model_labels(library.available().values())
    st.session_state.model_picker = chosen.id
    st.selectbox(
        "Model",
        labels,
        format_func=labels.__getitem__,
        key="model_picker",
        on_change=lambda: library.select(st.session_state.model_picker),
        label_visibility=label_visibility,
    )
    _link_to(chosen)
    return chosen


def model_labels(models: Iterable[library.Listed]) -> dict[str, str]:
    """A label an id. Streamlit tells options apart by their labels, so no two are the same."""
    labels: dict[str, str] = {}
    for listed in models:
        label, copy = f"{listed.name} ({listed.origin})", 1
        while label in labels.values():
            copy += 1
            label = f"{listed.name} ({listed.origin}, {copy})"
        labels[listed.id] = label
    return labels


def _link_to(chosen: library.Listed) -> None:
    """Name the model in the URL, unless it is private."""
    if chosen.origin == "yours":
        st.query_params.pop("model", None)
    elif st.query_params.get("model") != chosen.id:
        st.query_params["model"] = chosen.id


def current_method() -> str:
    return st.session_state.get("method", DEFAULT_METHOD)


def select_method(name: str) -> None:
    st.session_state.method = name


def method_picker() -> str:
    st.session_state.method_picker = current_method()
    st.selectbox(
        "Method",
        list(METHODS),
        format_func=lambda name: f"{name}: {METHODS[name].title}",
        key="method_picker",
        on_change=lambda: select_method(st.session_state.method_picker),
        help=literal(METHODS[current_method()].description),
    )
    return current_method()


def credit_line(model: "Model") -> None:
    """Dictionaries' licences ask for this on every screen that shows their words."""
    show_credits(credit_sentences(model))


def show_credits(credits: Iterable[str]) -> None:
    if line := " ".join(dict.fromkeys(filter(None, credits))):
        st.caption(literal(line))
