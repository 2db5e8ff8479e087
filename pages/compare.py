"""Compare: two documents side by side, and one word's translations in both."""

import streamlit as st

from cltc.analysis.document.comparison import Comparison
from cltc.analysis.document.explanation import Question
from cltc.ui.analysing import analysed, model_and_method
from cltc.ui.compare import sides as compare
from cltc.ui.widgets.pickers import credit_line

with st.container(horizontal=True):
    chosen, method = model_and_method()
    sides = compare.current(chosen)
    compare.pair_picker(sides)

columns = [column.container(gap="xsmall") for column in st.columns(2, gap="medium")]
for side, column in enumerate(columns):
    with column:
        compare.heading(sides, side)

first, second = (
    analysed(f"side_{n}", chosen, text, Question(method)) for n, text in enumerate(sides.texts)
)
comparison = Comparison((first, second))
compare.select_word(sides, comparison)
compare.write_link(sides)
for side, column in enumerate(columns):
    with column:
        compare.show_document(sides, side, comparison.documents[side], comparison)

if first.explanation.label is not None and second.explanation.label is not None:
    ranking, chart, table = st.container(border=True, key="word").columns([3, 5, 4], gap="medium")
    with ranking:
        compare.ranking(sides, comparison)
    if sides.source is not None:
        with chart, st.container(gap="xsmall"):
            compare.chart(comparison, sides.source)
        with table:
            compare.table(sides, comparison, sides.source)

credit_line(chosen.model)
