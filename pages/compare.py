"""Compare: two documents side by side, and one word's translations in both."""

import streamlit as st

from cltc.ui.analysing import edited_model, model_box
from cltc.ui.compare import documents, word
from cltc.ui.compare.sides import current, pair_picker
from cltc.ui.widgets.pickers import credit_line, method_picker

with st.container(horizontal=True, vertical_alignment="center", key="choosing"):
    chosen = model_box()
    sides = current(chosen)
    pair_picker(sides)
    model = edited_model(chosen)
    if model is not chosen.model:
        st.caption("With your changes to the dictionary.")
    st.space("stretch")
    method = method_picker()

comparison = sides.compare(model, method)
sides.write_link()
sides.unsuited = False
for side, column in enumerate(st.columns(2, gap="medium")):
    with column, st.container(gap="xsmall"):
        documents.heading(sides, side)
        sides.unsuited |= documents.show(sides, side, comparison)

if all(each.explanation.label is not None for each in comparison.documents):
    ranking, chart, table = st.container(border=True, key="word").columns([3, 5, 4], gap="medium")
    with ranking:
        word.ranking(sides, comparison)
    if sides.word is not None:
        with chart, st.container(gap="xsmall"):
            word.chart(comparison, sides.word)
        with table:
            word.table(sides, comparison, sides.word)

credit_line(model)
