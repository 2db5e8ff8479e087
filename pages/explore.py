"""Explore: one document's class, its topics, and what context did to each word."""

import streamlit as st

from cltc.ui.analysing import language_warning, model_and_method
from cltc.ui.explore import choosing, details, reader, what_if, word_panel
from cltc.ui.explore import place as places
from cltc.ui.widgets.pickers import credit_line

with st.container(horizontal=True, vertical_alignment="top"):
    chosen, method = model_and_method()
    place = places.current(chosen)
    choosing.example_picker(place)
    choosing.own_document(place)

effects = place.analyse(method)
if effects.explanation.reason:
    place.write_link(effects)
    choosing.list_controls()
    choosing.no_class(place, effects.explanation.reason)
    st.stop()

document, word = st.columns([8, 5], gap="medium")
with document:
    with st.container(gap="xsmall"):
        choosing.list_controls()
        language_warning(effects.explanation)
        what_if.banner(place, effects)
        reader.summary(place, effects)
    reader.text(place, effects)
with word, st.container(border=True, gap="xsmall", key="word"):
    word_panel.show(place, effects)

credit_line(chosen.model)
with st.container(key="details", gap="xsmall"):
    st.subheader("Behind the verdict", anchor="why")
    details.show(place, effects)
details.download(effects.explanation)
