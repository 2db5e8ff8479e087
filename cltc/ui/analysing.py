"""What Explore and Compare share: their top row, their notices, and explanations kept for a tab."""

import streamlit as st

from cltc import samples
from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Explanation, Question, explain_read
from cltc.analysis.document.fit import looks_like, no_fit
from cltc.analysis.document.pins import usable_pins
from cltc.errors import InputError
from cltc.lang.languages import language_name
from cltc.model.model import Model
from cltc.ui.session import edits, library
from cltc.ui.session.latest import latest
from cltc.ui.session.library import Listed
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.pickers import model_picker


def model_box() -> Listed:
    """The model picker, sized for a horizontal container."""
    with st.container(width=250, key="model_box"):
        return model_picker("collapsed")


def edited_model(chosen: Listed) -> Model:
    """With the visitor's dictionary changes, unless one of them cannot be made."""
    if not edits.of(chosen.id):
        return chosen.model
    try:
        with st.spinner("Changing the dictionary"):
            return edits.model(chosen)
    except InputError as error:
        st.warning(literal(f"Your dictionary changes are not used here. {error}"))
        return chosen.model


def analysed(slot: str, model: Model, text: str, question: Question) -> ContextEffects:
    """Each `slot` keeps its latest result, so that a click recomputes nothing.

    Pins that this document and dictionary do not allow, as from an old link, are left out.
    """

    def explained() -> ContextEffects:
        pins = usable_pins(model, read, question.pins or {})
        return ContextEffects(explain_read(model, text, read, question._replace(pins=pins)))

    read = latest(st.session_state, f"{slot}_read", (model, text), lambda: model.read(text))
    return latest(st.session_state, f"{slot}_effects", (model, text, question), explained)


def warn_if_unsuited(explanation: Explanation, key: str) -> bool:
    """Says why a result is missing or not to be trusted. True if another model might read it."""
    expected = language_name(explanation.model.language)
    if language := looks_like(explanation):
        sample = _sample_for(language)
        advice = "" if sample else f" Paste {expected} text, or choose another model."
        written = language_name(language)
        doubt = ", so do not trust the result" * (explanation.label is not None)
        st.warning(f"This text looks {written}, but the model reads {expected}{doubt}.{advice}")
        if sample:
            label = f"Read it with “{literal(sample.name)}”"
            st.button(label, key=key, type="primary", on_click=library.select, args=(sample.id,))
    elif explanation.reason:
        advice = f"Paste {expected} text, or choose another model."
        st.warning(literal(f"No class. {explanation.reason} {advice}"))
    elif sentence := no_fit(explanation):
        st.warning(literal(sentence))
    return bool(language or explanation.reason)


def _sample_for(language: str) -> Listed | None:
    return next((s for s in library.sample_models() if s.id == samples.NEWS.get(language)), None)


def example_pairs(chosen: Listed) -> tuple[samples.ExamplePair, ...]:
    """A sample's own examples. Another model borrows those of its language."""
    sample = chosen if chosen.origin == "sample" else _sample_for(chosen.model.language)
    return samples.examples(sample.id) if sample else ()
