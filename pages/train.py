"""Train: the classes, the documents and a dictionary, and the models that this browser has made."""

import streamlit as st

from cltc.ui.train import own_models, steps, teaching, training

with st.container(horizontal=True, vertical_alignment="center"):
    st.markdown(
        "**Sort documents that you cannot read,** from classes in English and a dictionary.",
        width="stretch",
    )
    teaching.buttons()

inputs = steps.gather()
with st.container(border=True, key="training"):
    training.settings_and_run(inputs)

own_models.manage()
