"""Where the model came from: how training went, its data and settings, and the credits."""

import streamlit as st

from cltc.analysis.inspection.facts import data_facts, setting_facts
from cltc.analysis.wording import counted
from cltc.lang.languages import language_name
from cltc.model.model import Model
from cltc.render.charts.curves import em_curve, topic_choice
from cltc.ui.widgets import panels
from cltc.ui.widgets.drawing import draw
from cltc.ui.widgets.literal import literal


def show_training(model: Model) -> None:
    record, language = model.record, language_name(model.language)
    if record.borrowed_from:
        st.caption(f"The first two steps were taken for “{literal(record.borrowed_from)}”.")
    choice, topics, table = st.columns(3, border=True)
    with choice:
        st.subheader("How many topics", anchor=False)
        if record.topic_trials:
            draw(
                topic_choice(record.topic_trials, len(model.topics)),
                "Cross-validated macro-F1 for each number of topics tried",
            )
            st.markdown(
                "Each number was tried by letting the topics alone classify held-out English "
                "documents. The lines reach one standard error. The largest number that came "
                f"within the best one's line was chosen: **{len(model.topics)}**."
            )
        else:
            st.info(
                f"The number of topics was set to {len(model.topics)} for this model, so no "
                "others were tried."
            )
    with topics:
        st.subheader("Learning the topics", anchor=False)
        draw(em_curve(record.topic_curve, 1), "The objective after each iteration of the first EM")
        st.markdown(
            "EM on the labelled English documents (section 3.1 of the paper) ran for "
            f"{counted(len(record.topic_curve), 'iteration')}. It starts from clusters of "
            "documents, so it may have little left to gain."
        )
    with table:
        st.subheader("Learning the translation table", anchor=False)
        if model.table_curve:
            draw(em_curve(model.table_curve, 0), "The second EM's objective after each iteration")
            st.markdown(
                f"EM on the unlabelled {language} documents (section 3.2) ran for "
                f"{counted(len(model.table_curve) - 1, 'iteration')}, starting from a table "
                "in which all of an English word's translations are equally likely."
            )
        else:
            st.info(
                f"There were no unlabelled {language} documents to learn from, so the table is "
                "uniform. Add some on the Train page to learn it."
            )
    st.caption(
        "Gain is how far EM's objective has risen. The objective is the log-likelihood of the "
        "documents plus the log of the smoothing prior. EM stops once it hardly rises."
    )


def show_data(model: Model) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        panels.show_table("Data", (), data_facts(model).items())
    with right:
        panels.show_table("Settings", (), setting_facts(model).items())
        for note in model.notes:
            st.info(literal(note))
    credits = [
        "The method: Andrade, Tamura, Tsuchida and Sadamasa, “Cross-lingual Text Classification "
        "Using Topic-Dependent Word Probabilities”, NAACL 2015.",
        *model.record.data_credits,
        *model.credits,
    ]
    panels.show_table("Credits", (), [[credit] for credit in credits])
