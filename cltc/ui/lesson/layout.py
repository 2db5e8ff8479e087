"""Every step has plain words and the equation on the left, and live numbers on the right."""

from collections.abc import Sequence

import numpy as np
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.topics import topic_names
from cltc.model.model import Model
from cltc.ui import tables

# Larger than on other pages, for the back of a lecture hall.
STYLE = """<style>
.st-key-lesson [role="tabpanel"] { font-size: clamp(1rem, 1.2vw, 1.4rem); }
.st-key-lesson [role="tabpanel"] :is([data-testid="stMarkdownContainer"], li) {
  font-size: inherit; }
.st-key-lesson [role="tabpanel"] [data-testid="stMarkdown"] p { font-size: inherit; }
.st-key-lesson [role="tablist"] { column-gap: clamp(1rem, 2vw, 2rem); }
.st-key-lesson h3 { font-size: 1.35em; padding-top: 0; }
.st-key-lesson .katex-display { margin: 0 0 .5em; padding: .2em 0; overflow: auto hidden; }
.st-key-lesson_sentence input { font-size: 1.2rem; }
</style>"""


def step(title: str, words: str, *equations: str, symbols: str = "") -> DeltaGenerator:
    """Draws the left half, from fixed text, and returns the right one."""
    left, right = st.columns([2, 3], gap="large")
    left.subheader(title, anchor=False)
    # One element, since each costs the browser time.
    left.markdown("\n\n".join([words, *(f"$$\n{equation}\n$$" for equation in equations), symbols]))
    return right


def small(value: float | None) -> str:
    """Two significant digits and no exponent, as in 0.00042."""
    if value is None:
        return ""
    return np.format_float_positional(value, precision=2, fractional=False, trim="-")


def topic_cell(model: Model, topic: int | None) -> tables.Html:
    if topic is None:
        return tables.faint("all other topics")
    return tables.topic(topic, topic_names(model)[topic])


def followed(steps: WordSteps) -> tables.Html:
    return tables.foreign(steps.headword, steps.worked.model.language)


def probabilities(values: Sequence[float]) -> list[tables.Html]:
    return [tables.probability(value) for value in values]


def note_on_columns(steps: WordSteps) -> None:
    """Names the translations that were folded, or says that there was no choice to make."""
    if rest := steps.translations[steps.shown :]:
        tables.show_line(tables.faint(f"“{steps.columns[-1]}”: {'; '.join(rest)}."))
    elif len(steps.translations) == 1:
        st.info("This word has only one translation. Follow another word to see a choice made.")
