"""Choosing the documents, and matching their labels to the model's classes."""

from pathlib import Path

import streamlit as st

from cltc import samples
from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.labels import listed
from cltc.analysis.wording import counted
from cltc.lang.languages import language_name
from cltc.ui.evaluate.study import Study
from cltc.ui.session import library, visitor
from cltc.ui.train.uploads import UploadedCorpus, corpus_upload
from cltc.ui.widgets import files
from cltc.ui.widgets.literal import literal

FILES = "evaluate_files"
_UPLOAD = "evaluate upload"


def current_upload() -> UploadedCorpus | None:
    return visitor.memory().get(_UPLOAD)


def welcome(language: str) -> None:
    own, sample = st.columns([3, 2], border=True)
    with own:
        st.subheader(f"Your {literal(language_name(language))} documents", anchor=False)
        st.markdown(
            "**With a label for each**, see how good the model is, which method is better, and why "
            "it fails. **Without labels**, have them sorted into its classes."
        )
        st.caption("A table, text files, a document on each line, or a zip with a folder a class.")
        _upload()
    with sample:
        st.subheader("Or try the teaching corpus", anchor=False)
        st.markdown(
            "Short Japanese news about crime and foreign policy, with the small model that goes "
            "with it. Some of the documents are hard on purpose."
        )
        labelled, unlabelled = samples.TEACHING.japanese_labelled, samples.TEACHING.japanese
        st.button("Score labelled documents", type="primary", on_click=_offer, args=(labelled,))
        st.button("Sort unlabelled documents", on_click=_offer, args=(unlabelled,))


def file_menu(upload: UploadedCorpus) -> None:
    name = literal(upload.corpus.name[:40])
    menu = st.popover(
        name, icon=":material/description:", width="stretch", key="file_menu", on_change="rerun"
    )
    if menu.open:
        with menu, st.container(width=620):
            st.button("Start again with another file", type="primary", on_click=_start_again)
            st.caption("A file that you upload here is added to these documents.")
            _upload()


def _upload() -> None:
    upload = corpus_upload(FILES, "Documents to evaluate", labelled=None, keep_empty=True)
    earlier = current_upload()
    if (upload and upload.id) != (earlier and earlier.id):
        visitor.memory()[_UPLOAD] = upload
        st.rerun()


def _start_again() -> None:
    files.offer(FILES)
    visitor.memory().pop(_UPLOAD, None)


def _offer(path: Path) -> None:
    library.select("teaching")
    files.offer(FILES, path)


def label_mapping(study: Study) -> None:
    """Name the labels that the model does not know, and offer its classes for them."""
    if study.too_many_labels:
        st.caption("Nothing is scored: the label column has too many different values for classes.")
    if not study.unknown_labels:
        return
    unsettled = [label for label in study.unknown_labels if label not in study.label_map]
    if unsettled:
        documents = counted(sum(study.unknown_labels[label] for label in unsettled), "document")
        effect = f"That makes {documents} wrong" if study.can_be_scored else "Nothing is scored"
        title = (
            f"The model has no class {listed(unsettled, 5)}. {effect} until you match them here."
        )
    else:
        title = f"{counted(len(study.label_map), 'label')} matched to classes or left out"
    icon = ":material/warning:" if unsettled else ":material/check:"
    # No class has an empty name, so "" stands for a label that is left unmatched.
    names = {"": "(count as wrong)", None: "(leave out)"} | {c: c for c in study.model.classes}
    options, chosen = list(names), {}
    form = st.expander(literal(title), bool(unsettled), icon=icon).form("labels", border=False)
    with form.container(horizontal=True, vertical_alignment="bottom"):
        for label, size in study.unknown_labels.items():
            caption = literal(f"{label[:100]} ({size:,})")
            now = options.index(study.label_map.get(label, ""))
            place = st.selectbox(
                caption, range(len(names)), now, [*names.values()].__getitem__, width=220
            )
            chosen[label] = options[place]
        if st.form_submit_button("Apply"):
            study.map_labels({label: target for label, target in chosen.items() if target != ""})
            st.rerun()


def notices(collection: Collection, left_out: int = 0) -> None:
    """What the numbers on this page leave out, or why they may mean little."""
    skipped = len(collection.corpus.skipped)
    lines = [
        left_out and f"Not scored, for want of a label: {counted(left_out, 'document')}.",
        skipped and f"Not read: {counted(skipped, 'row')}. The file's menu says why.",
    ]
    if any(lines):
        st.caption(" ".join(line for line in lines if line))
    if warning := collection.coverage_warning:
        st.warning(literal(warning), icon=":material/translate:")
