"""Train: three uploads, a few settings, and the models that this browser has made."""

import streamlit as st

from cltc.ui.train import own_models, training
from cltc.ui.train.dictionaries import choose_dictionaries
from cltc.ui.train.uploads import corpus_upload

with st.container(horizontal=True, vertical_alignment="center"):
    st.markdown(
        "**Train a classifier for a language in which you have no labels.** "
        "It learns the classes from English, and reads the other language through a dictionary.",
        width="stretch",
    )
    training.teaching_buttons()

english, source, dictionary = (
    column.container(gap="xsmall") for column in st.columns(3, border=True)
)
with english:
    st.subheader("1. Labelled English documents", anchor=False)
    st.caption("A table with a text and a label on each row, or a zip with a folder a class.")
    labelled = corpus_upload(training.LABELLED, "Labelled English documents", labelled=True)
with source:
    st.subheader("2. Documents in the other language", anchor=False)
    st.caption("Optional, and unlabelled: a table, text files, or a document on each line.")
    unlabelled = corpus_upload(training.UNLABELLED, "Unlabelled documents", labelled=False)
with dictionary:
    st.subheader("3. A dictionary into English", anchor=False)
    st.caption("Word pairs, EDICT, JMdict, CC-CEDICT, Ding or FreeDict; one or several.")
    dictionaries = choose_dictionaries()

with st.container(border=True):
    st.subheader("4. Train", anchor=False)
    training.settings_and_run(labelled, unlabelled, dictionaries)

st.subheader("Your models", anchor=False)
own_models.manage()
