"""Model: what a trained model has learned, and from what."""

import streamlit as st

from cltc.analysis.inspection.facts import summary
from cltc.ui.model import origin, topics, words
from cltc.ui.widgets.lazy_tabs import show_open_tab
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.pickers import credit_line, model_picker

left, right = st.columns([1, 2], vertical_alignment="center")
with left:
    chosen = model_picker("collapsed")
model = chosen.model
right.markdown(literal(summary(model)))

views = {
    "Topics": lambda: topics.show_topics(model),
    "Classes": lambda: topics.show_classes(model),
    "Look up a word": lambda: words.show_lookup(chosen),
    "Words that change meaning": lambda: words.show_topic_dependent(model),
    "Training": lambda: origin.show_training(model),
    "Data and credits": lambda: origin.show_data(model),
}
if show_open_tab(views, "view") != "Data and credits":
    credit_line(model)
