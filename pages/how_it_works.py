"""How it works: the paper, step by step, with live numbers from one short sentence."""

from collections.abc import Callable

import streamlit as st

from cltc.analysis.lesson.sentences import sentences
from cltc.analysis.lesson.worked import MOST_WORDS, work
from cltc.ui.lesson import beyond, classifying, controls, layout, learning, opening, translating
from cltc.ui.widgets.lazy_tabs import show_open_tab
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.pickers import credit_line, model_picker

layout.add_styles()
model_column, sentence_column, word_column = st.columns([3, 6, 3])
with model_column:
    chosen = model_picker()
model = chosen.model
examples = sentences(model, chosen.origin == "sample")
with sentence_column:
    worked = work(model, controls.sentence_input(chosen, examples))
with word_column:
    steps = controls.word_picker(worked, examples)
controls.example_picker(chosen, examples)
controls.link_to(chosen, examples, steps)
if worked.shortened:
    st.caption(f"Only the first {MOST_WORDS} words are used here. Explore reads whole documents.")


def on_sentence(show: Callable[..., None], *arguments: object) -> Callable[[], object]:
    if steps is None:
        advice = "Edit the sentence, or choose an example above."
        return lambda: st.info(f"{literal(worked.explanation.reason)} {advice}")
    return lambda: show(*arguments)


views = {
    "The idea": on_sentence(opening.show_idea, steps, examples),
    "1 Story": lambda: opening.show_story(model),
    "2 Words": on_sentence(opening.show_words, worked),
    "3 Topics": on_sentence(translating.show_topics, worked),
    "4 Translation": on_sentence(translating.show_translation, steps),
    "5 Counts": on_sentence(classifying.show_counts, steps),
    "6 Class": on_sentence(classifying.show_class, worked),
    "Baselines": on_sentence(translating.show_methods, steps),
    "EM: topics": learning.show_topic_learning,
    "EM: translations": learning.show_table_learning,
    "co-plus": on_sentence(beyond.show_co_plus, steps),
    "Misprints": beyond.show_misprints,
}
with st.container(key="lesson"):
    opened = show_open_tab(views, "step")
credit_line(learning.teaching_model() if opened.startswith("EM") else model)
