"""The button that downloads a report."""

from typing import TYPE_CHECKING, Any

import streamlit as st

from cltc.model.methods import DEFAULT_METHOD
from cltc.ui.session import corrections

if TYPE_CHECKING:
    from cltc.analysis.document.explanation import Explanation
    from cltc.analysis.evaluation.collection import Collection
    from cltc.analysis.evaluation.scoring import Evaluation

LABEL = "Download a report"
LOOK: dict[str, Any] = {
    "icon": ":material/description:",
    "help": "One HTML file that opens in any browser, offline.",
}


def report_button(
    subject: "Evaluation | Collection | Explanation", method: str = DEFAULT_METHOD
) -> None:
    """The file is made on the click."""
    corrected = corrections.of(subject.model)

    def build() -> bytes:
        from cltc.render.report import report

        return report(subject, method, dict(corrected)).encode(errors="replace")

    st.download_button(LABEL, build, "report.html", "text/html", on_click="ignore", **LOOK)
