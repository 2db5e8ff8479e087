"""Explore: one document's class, its topics, and what context did to each word."""

import streamlit as st

from cltc.ui.analysing import edited_model, model_box, warn_if_unsuited
from cltc.ui.explore import choosing, correcting, details, fixing, reader, what_if, word_panel
from cltc.ui.explore import place as places
from cltc.ui.widgets.pickers import credit_line, method_picker

with st.container(horizontal=True, vertical_alignment="center", key="purpose"):
    first_line = st.container(key="first_line")
    method = method_picker(what_if.try_method)
with st.container(horizontal=True, key="choosing"):
    chosen = model_box()
    place = places.current(chosen, method)
    choosing.example_picker(place)
    choosing.own_document(place)

with first_line:
    choosing.purpose_or_list()
with st.container(key="notice"):
    model = edited_model(chosen)
effects = place.analyse(model, method)
explanation = effects.explanation
document, word = st.columns([8, 5], gap="medium")
with document, st.container(gap="xsmall"):
    place.unsuited = bool(place.text.strip()) and warn_if_unsuited(explanation, "other_model")
    fixing.banner(place)
    if explanation.label is not None:
        what_if.banner(place, effects)
        reader.summary(place, effects)
    correcting.true_class(explanation)
    if place.can_be_corrected:
        correcting.controls(explanation)
if explanation.label is None:
    place.write_link(effects)
    with document:
        choosing.no_class(place)
    st.stop()

with document:
    reader.text(place, effects)
with word, st.container(border=True, gap="xsmall", key="word"):
    word_panel.show(place, effects)

credit_line(model)
with st.container(key="details", gap="xsmall"):
    st.subheader("Behind the verdict", anchor="why")
    details.show(place, effects)
details.downloads(explanation)
