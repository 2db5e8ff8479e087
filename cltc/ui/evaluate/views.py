"""The page's tabs. Only the open one is drawn, and a click in it redraws only the tabs."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from cltc.analysis.evaluation.scoring import Evaluation
from cltc.ui.evaluate import causes, confusion, documents, fixes, scores
from cltc.ui.evaluate.study import Study
from cltc.ui.session import visitor
from cltc.ui.widgets.lazy_tabs import show_open_tab

_VIEWS: dict[str, Callable[[Study, Evaluation, str], None]] = {
    "Scores": scores.show_scores,
    "Mistakes": confusion.show_confusion,
    "Causes": causes.show_causes,
    "What to fix": fixes.show_fixes,
    "Curves and threshold": scores.show_curves,
    "Disagreements": causes.show_disagreements,
    "All documents": documents.show_all,
}


@st.fragment
def show_views(study: Study, evaluation: Evaluation, method: str) -> None:
    kept = visitor.kept("evaluate_view", "Scores")
    views = {name: partial(show, study, evaluation, method) for name, show in _VIEWS.items()}
    show_open_tab(views, kept["key"], kept["on_change"])
