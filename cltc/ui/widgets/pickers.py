"""The model and method pickers, whose choices all pages share, and the credit line."""

from collections.abc import Callable, Iterable
from typing import Literal

import streamlit as st

from cltc.analysis.document.sources import credit_sentences
from cltc.model.methods import DEFAULT_METHOD, LEADING_METHODS, METHODS
from cltc.model.model import Model
from cltc.ui.session import library, view
from cltc.ui.widgets.literal import literal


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
    view.link(model=view.private() if chosen.origin == "yours" else chosen.id)
    current_method()  # Every page with a model carries the method in its link too.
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


def current_method() -> str:
    return view.choice("method", DEFAULT_METHOD, METHODS)


def select_method(name: str) -> None:
    view.state()["method"] = name


def method_picker(on_pick: Callable[[str], None] = select_method) -> str:
    """A button that names the method. It opens on co-plus and co, with the baselines folded."""
    method, state = current_method(), st.session_state
    # A closed popover misses a value set from here, and would send its old one back with the next
    # click. So a change from elsewhere, such as Reset, makes new widgets.
    if state.get("picked_method") != method:
        state.picked_method, state.method_turn = method, state.get("method_turn", 0) + 1

    def picked(key: str) -> None:
        state.picked_method = state[key]
        on_pick(state[key])

    def choices(label: str, names: list[str]) -> None:
        key = f"{label} {state.method_turn}"
        state[key] = method if method in names else None
        st.radio(
            label,
            names,
            index=None,
            format_func=lambda name: f"{name}: {METHODS[name].title}",
            captions=[METHODS[name].description for name in names],
            key=key,
            on_change=picked,
            args=(key,),
            label_visibility="collapsed",
            width=380,
        )

    with st.popover(f"Method: {method}", key="method_picker"):
        choices("Method", list(LEADING_METHODS))
        with st.expander("Baselines", expanded=method not in LEADING_METHODS):
            choices("Baseline", [name for name in METHODS if name not in LEADING_METHODS])
    return method


def credit_line(model: Model) -> None:
    """Dictionaries' licences ask for this on every screen that shows their words."""
    show_credits(credit_sentences(model))


def show_credits(credits: Iterable[str]) -> None:
    if line := " ".join(dict.fromkeys(filter(None, credits))):
        st.caption(literal(line))
