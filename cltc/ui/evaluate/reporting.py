"""Downloading a file's report. A long one is made in the background, and then saves itself."""

from uuid import uuid4

import streamlit as st

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.scoring import Evaluation, collection_of
from cltc.progress import Progress
from cltc.ui.evaluate.study import Study
from cltc.ui.session import corrections
from cltc.ui.widgets.report_button import LABEL, LOOK, report_button

# A couple of seconds' work. A plain download shows no progress, and gives up after three minutes.
WORDS_AT_ONCE = 10_000
_JOB = "report"
_SAVE = """<span class="script-only" id="NONCE"></span><script>
(function save(tries) {
    const button = document.querySelector(".st-key-report_file button:enabled");
    if (button) button.click();
    else if (tries) setTimeout(save, 100, tries - 1);
})(100);
</script>"""


def button(study: Study, results: Evaluation | Collection, method: str) -> None:
    documents = collection_of(results).documents
    if len(documents.source) + 50 * len(documents) <= WORDS_AT_ONCE:
        report_button(results, method)
    elif st.button(LABEL, **LOOK) and _JOB not in study.choices:
        study.choices[_JOB] = method, dict(corrections.of(study.model))


def show_progress(study: Study, results: Evaluation | Collection) -> None:
    if _JOB not in study.choices:
        return
    method, given = study.choices[_JOB]

    def work(progress: Progress) -> bytes:
        from cltc.render.report import report

        return report(results, method, given, progress).encode(errors="replace")

    if page := study.awaited_once(_JOB, work):
        st.download_button(
            f"The report is ready ({len(page) / 1e6:.1f} MB). Save it again",
            page,
            "report.html",
            "text/html",
            "report_file",
            on_click="ignore",
            type="tertiary",
            icon=":material/download:",
        )
        # A script runs only when its element changes.
        st.html(_SAVE.replace("NONCE", uuid4().hex), unsafe_allow_javascript=True)
