"""Confirming or changing the class of one's own document, by mouse or by key."""

from functools import partial

import streamlit as st

from cltc.analysis.document.explanation import Explanation
from cltc.render.markup import note, tag
from cltc.ui.session import corrections, reading_list
from cltc.ui.widgets import panels
from cltc.ui.widgets.components import shortcuts

_DIGITS = "123456789"


def true_class(explanation: Explanation) -> None:
    documents = reading_list.current()
    if documents and (truth := documents.here(documents.true_classes)) is not None:
        outcome = "right" if truth == explanation.label else "wrong"
        verdict = f" The prediction is {outcome}." if explanation.label else ""
        panels.show(tag("b", f"True class: {truth}."), verdict)


def controls(explanation: Explanation) -> None:
    """On a reading list, a key moves on to the next document. The mouse stays."""
    model, text = explanation.model, explanation.text
    given, record = corrections.of(model).get(text), partial(corrections.record, model, text)

    documents = reading_list.current()
    steps = {"n": partial(documents.move, 1), "p": partial(documents.move, -1)} if documents else {}

    def by_key(label: str | None) -> None:
        record(label)
        if label is not None and documents:
            documents.move(1)

    keys: dict[str, str | None] = dict(zip(_DIGITS, model.classes, strict=False))
    digit_of = {name: f"{digit}  " for digit, name in keys.items()}
    keys |= {"u": None} | ({"c": explanation.label} if explanation.label else {})
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="correcting"):
        if given is None:
            label = explanation.label
            st.button("Confirm", on_click=record, args=(label,), disabled=label is None)
        else:
            st.button("Undo", on_click=record, args=(None,))
        st.session_state.correction = given
        st.selectbox(
            "Change the class",
            model.classes,
            index=None,
            format_func=lambda name: digit_of.get(name, "") + name,
            key="correction",
            on_change=lambda: record(st.session_state.correction),
            placeholder="Change the class",
            label_visibility="collapsed",
            width=200,
        )
        if given is None:
            last = min(len(model.classes), len(_DIGITS))
            moving = ", N and P move" * bool(steps)
            panels.show(note(f"Keys: C confirms, 1–{last} set a class, U undoes{moving}."))
        else:
            verb = "confirmed" if given == explanation.label else "chose"
            panels.show(note(tag("b", f"You {verb} {given}."), " Evaluate can learn from this."))
        shortcuts({key: partial(by_key, label) for key, label in keys.items()} | steps)
