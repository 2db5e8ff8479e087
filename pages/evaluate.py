"""Evaluate: a file of documents, sorted if it has no labels, and scored and diagnosed if it has."""

import streamlit as st

from cltc.ui.evaluate import labels, learning, reporting, source, views
from cltc.ui.evaluate.study import study_of
from cltc.ui.widgets.pickers import credit_line, method_picker, model_picker

bar = st.container(horizontal=True, vertical_alignment="bottom")
with bar.container(width=300):
    chosen = model_picker("collapsed")
with bar:
    method = method_picker()

upload = source.current_upload()
if upload is None:
    source.welcome(chosen.model.language)
    st.stop()
study = study_of(chosen, upload)
with bar:
    source.file_menu(upload)
    labels.menu(study)

# Containers keep what follows in its place while notices and progress bars come and go.
unmatched, status, shown = st.container(), st.container(gap="xsmall"), st.container()
with unmatched:
    labels.warn_of_unmatched(study)
with status:
    if results := study.results(method):
        source.notices(study, results, method)
        learning.what_changed(study, results, method)
if results:
    with bar:
        st.space("stretch")
        reporting.button(study, results, method)
    with status:
        reporting.show_progress(study, results)
    with shown:
        views.show_views(study, results, method)
credit_line(chosen.model)
