"""Filling the Train page with the teaching corpus, and offering its files as templates."""

import streamlit as st

from cltc.samples import TEACHING
from cltc.ui.session import visitor
from cltc.ui.train import steps
from cltc.ui.widgets import files

_FILES = {
    steps.LABELLED: ("Labelled English documents", TEACHING.english),
    steps.UNLABELLED: ("Unlabelled Japanese documents", TEACHING.japanese),
    steps.DICTIONARIES: ("Japanese-English dictionary", TEACHING.dictionary),
}


def buttons() -> None:
    """Loading the teaching corpus asks first when it would replace the user's own files."""
    label, replaced = "Load the teaching corpus", [*_FILES, steps.CORRECTIONS]
    if any(files.box(key).files and not files.box(key).offered for key in replaced):
        with st.popover(label):
            st.button("Replace my uploads", on_click=_load)
    else:
        st.button(label, on_click=_load)
    with st.popover("Templates"):
        st.caption("The teaching corpus's files show the plainest layout.")
        for title, path in _FILES.values():
            st.download_button(
                title, path.read_bytes, path.name, on_click="ignore", width="stretch"
            )


def _load() -> None:
    for key, (_, path) in _FILES.items():
        files.offer(key, path)
    files.offer(steps.CORRECTIONS)
    visitor.put(steps.WAY, steps.UPLOAD)
    visitor.put(steps.SAMPLE_DICTIONARY, None)
