"""Evaluate: a file of documents, sorted if it has no labels, and scored and diagnosed if it has."""

import streamlit as st

from cltc.ui.evaluate import documents, source, views
from cltc.ui.evaluate.study import study_of
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.pickers import credit_line, method_picker, model_picker

model_column, method_column, file_column = st.columns(3, vertical_alignment="bottom")
with model_column:
    chosen = model_picker()
with method_column:
    method = method_picker()

upload = source.current_upload()
if upload is None:
    source.welcome(chosen.model.language)
    st.stop()
with file_column:
    source.file_menu(upload)

study = study_of(chosen, upload)
# Containers keep what follows in its place while notices and progress bars come and go.
labels, status, results = st.container(), st.container(), st.container()
with labels:
    source.label_mapping(study)
with status:
    if study.can_be_scored and (evaluation := study.evaluation()):
        st.markdown(literal(evaluation.headline(method)))
        source.notices(evaluation.collection, evaluation.left_out)
        with results:
            views.show_views(study, evaluation, method)
    elif not study.can_be_scored and (collection := study.sorted_by(method)):
        source.notices(collection)
        with results:
            documents.show_all(study, collection, method)
credit_line(chosen.model)
