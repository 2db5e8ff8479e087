"""How it works: the paper, step by step, with live numbers from one short sentence."""

import streamlit as st

from cltc.ui.lesson import beyond, classifying, layout, learning, opening, translating
from cltc.ui.lesson.controls import on_model, on_sentence
from cltc.ui.widgets.lazy_tabs import show_open_tab

layout.add_styles()
views = {
    "The idea": on_sentence(opening.show_idea),
    "1 Story": on_model(opening.show_story),
    "2 Words": on_sentence(opening.show_words),
    "3 Topics": on_sentence(translating.show_topics),
    "4 Translation": on_sentence(translating.show_translation),
    "5 Counts": on_sentence(classifying.show_counts),
    "6 Class": on_sentence(classifying.show_class),
    "Baselines": on_sentence(translating.show_methods),
    "EM: topics": learning.show_topic_learning,
    "EM: translations": learning.show_table_learning,
    "co-plus": on_sentence(beyond.show_co_plus),
    "Misprints": beyond.show_misprints,
}
with st.container(key="lesson"):
    show_open_tab(views, "step")
