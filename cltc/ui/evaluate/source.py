"""Choosing the documents, and matching their labels to the model's classes."""

from pathlib import Path

import streamlit as st

from cltc import samples
from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import counted
from cltc.lang.languages import language_name
from cltc.ui import shell
from cltc.ui.evaluate.entry import FILES, UPLOAD, forget_documents
from cltc.ui.evaluate.study import Study
from cltc.ui.session import library, view, visitor
from cltc.ui.train.uploads import UploadedCorpus, corpus_upload
from cltc.ui.widgets import files
from cltc.ui.widgets.literal import literal


def current_upload() -> UploadedCorpus | None:
    upload = visitor.memory().get(UPLOAD)
    view.link(file=upload and view.private())
    return upload


def welcome(language: str) -> None:
    own, sample = st.columns([3, 2], border=True)
    with own:
        st.subheader(f"Your {literal(language_name(language))} documents", anchor=False)
        st.markdown(
            "Sort, search and correct them. A **label** column scores the model, and an "
            "**english** column its glosses."
        )
        st.caption("A table, text files, a document on each line, or a zip with a folder a class.")
        _upload()
        st.page_link(shell.page("train"), label="To sort by classes of your own, start on Train →")
    with sample:
        st.subheader("Or try the teaching corpus", anchor=False)
        st.markdown(
            "Short Japanese news about crime and foreign policy, some of it hard on purpose."
        )
        labelled, unlabelled = samples.TEACHING.japanese_labelled, samples.TEACHING.japanese
        st.button("Score labelled documents", type="primary", on_click=_offer, args=(labelled,))
        st.button("Sort unlabelled documents", on_click=_offer, args=(unlabelled,))


def file_menu(upload: UploadedCorpus) -> None:
    name = literal(upload.corpus.name[:40])
    menu = st.popover(name, icon=":material/description:", key="file_menu", on_change="rerun")
    if menu.open:
        with menu, st.container(width=620):
            st.button("Start again with another file", type="primary", on_click=_start_again)
            st.caption("A file that you upload here is added to these documents.")
            _upload()


def _upload() -> None:
    upload = corpus_upload(FILES, "Documents to evaluate", labelled=None, keep_empty=True)
    earlier = current_upload()
    if (upload and upload.id) != (earlier and earlier.id):
        visitor.memory()[UPLOAD] = upload
        st.rerun()


def _start_again() -> None:
    files.offer(FILES)
    forget_documents()


def _offer(path: Path) -> None:
    library.select("teaching")
    files.offer(FILES, path)


def notices(study: Study, results: Evaluation | Collection, method: str) -> None:
    """The headline, what the numbers on this page leave out, and why they may mean little."""
    skipped, lines = len(study.corpus.skipped), list(study.corpus.notes)
    if isinstance(results, Evaluation):
        st.markdown(literal(results.headline(method)))
        lines.append(results.left_out_note)
        results = results.collection
    elif study.too_many_labels:
        lines.append(
            "Nothing is scored: the label column has too many different values for classes."
        )
    elif any(study.targets.values()):
        lines.append("Nothing is scored: the model learned from every document that has a label.")
    if skipped:
        lines.append(f"Not read: {counted(skipped, 'row')}. The file's menu says why.")
    if any(lines):
        st.caption(literal(" ".join(filter(None, lines))))
    if warning := results.coverage_warning:
        st.warning(literal(warning), icon=":material/translate:")
