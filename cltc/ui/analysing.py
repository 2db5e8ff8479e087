"""What Explore and Compare share: their choices, their link, and explanations kept for a tab."""

import streamlit as st

from cltc import samples
from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Explanation, Question, explain_read
from cltc.lang.languages import language_name
from cltc.model.training.checks import other_language
from cltc.ui.session.latest import latest
from cltc.ui.session.library import Listed
from cltc.ui.widgets.pickers import method_picker, model_picker

_EXAMPLES_OF_LANGUAGE = {"ja": "wikinews-ja", "zh": "wikinews-zh"}


def model_and_method() -> tuple[Listed, str]:
    """Both pickers, sized for a horizontal container."""
    with st.container(width=265):
        chosen = model_picker()
    with st.container(width=320):
        method = method_picker()
    return chosen, method


def analysed(slot: str, chosen: Listed, text: str, question: Question) -> ContextEffects:
    """Each `slot` keeps its latest result, so that a click recomputes nothing."""
    read = latest(
        st.session_state, f"{slot}_read", (chosen.id, text), lambda: chosen.model.read(text)
    )
    return latest(
        st.session_state,
        f"{slot}_senses",
        (chosen.id, text, question),
        lambda: ContextEffects(explain_read(chosen.model, text, read, question)),
    )


def language_warning(explanation: Explanation) -> None:
    expected = explanation.model.language
    if written := other_language([explanation.text], expected, explanation.coverage):
        st.warning(
            f"This text looks {written}, but the model reads {language_name(expected)}, so do not "
            "trust the result. Choose another model or another document."
        )


def example_pairs(chosen: Listed) -> tuple[samples.ExamplePair, ...]:
    """A sample's own examples. Another model borrows those of its language."""
    if chosen.origin == "sample":
        return samples.examples(chosen.id)
    return samples.examples(_EXAMPLES_OF_LANGUAGE.get(chosen.model.language, ""))


def link(**parameters: str | None) -> None:
    """Put these in the URL, and take out those that are None."""
    changed = {key: value for key, value in parameters.items() if st.query_params.get(key) != value}
    for key in [key for key, value in changed.items() if value is None]:
        del st.query_params[key]
    if given := {key: value for key, value in changed.items() if value is not None}:
        st.query_params.update(given)
