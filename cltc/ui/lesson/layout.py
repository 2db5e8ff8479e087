"""Every step has plain words and the equation on the left, and live numbers on the right."""

import numpy as np
import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from cltc.analysis.inspection.topics import topic_names
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.model.model import Model
from cltc.render import markup
from cltc.render.asset_files import asset
from cltc.ui.widgets import panels


def add_styles() -> None:
    st.html(f"<style>{asset('lesson.css')}</style>")


def step(title: str, words: str, *equations: str, symbols: str = "") -> DeltaGenerator:
    """Draws the left half, from fixed text, and returns the right one."""
    left, right = st.container(key="lesson_step").columns([2, 3], gap="medium")
    left.subheader(title, anchor=False)
    # One element, since each costs the browser time.
    left.markdown(with_equations(words, *equations, symbols=symbols))
    return right


def with_equations(words: str, *equations: str, symbols: str = "") -> str:
    return "\n\n".join([words, *(f"$$\n{equation}\n$$" for equation in equations), symbols])


def small(value: float | None) -> str:
    """Two significant digits and no exponent, as in 0.00042."""
    if value is None:
        return ""
    return np.format_float_positional(value, precision=2, fractional=False, trim="-")


def topic_cell(model: Model, topic: int | None) -> Markup:
    if topic is None:
        return markup.faint("all other topics")
    return markup.topic(topic, topic_names(model)[topic])


def followed(steps: WordSteps) -> Markup:
    return markup.foreign(steps.headword, steps.worked.model.language)


def note_on_columns(steps: WordSteps) -> None:
    """Names the translations that were folded, or says that there was no choice to make."""
    if rest := steps.translations[steps.shown :]:
        panels.show_note(f"“{steps.columns[-1]}”: {'; '.join(rest)}.")
    elif len(steps.translations) == 1:
        st.info("This word has only one translation. Follow another word to see a choice made.")
