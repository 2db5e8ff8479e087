"""The page's tabs. Only the open one is drawn, and a click in it redraws only the tabs."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.scoring import Evaluation, collection_of
from cltc.analysis.evaluation.translations import english_of
from cltc.ui.evaluate import browsing, causes, confusion, fixes, scores, translations
from cltc.ui.evaluate.entry import DOCUMENTS_TAB, TAB
from cltc.ui.evaluate.study import Study
from cltc.ui.widgets.lazy_tabs import show_open_tab

_OF_SCORES: dict[str, Callable[[Study, Evaluation, str], None]] = {
    "Scores": scores.show_scores,
    "Mistakes": confusion.show_confusion,
    "Causes": causes.show_causes,
    "What to fix": fixes.show_fixes,
    "Disagreements": causes.show_disagreements,
}


@st.fragment
def show_views(study: Study, results: Evaluation | Collection, method: str) -> None:
    views: dict[str, Callable[[], None]] = {}
    if isinstance(results, Evaluation):
        views = {name: partial(show, study, results, method) for name, show in _OF_SCORES.items()}
    views[DOCUMENTS_TAB] = partial(browsing.show_all, study, results, method)
    collection = collection_of(results)
    if english_of(study.corpus) is not None:
        views["Translations"] = partial(translations.show_translations, study, collection, method)
    if len(views) == 1:
        views[DOCUMENTS_TAB]()
    else:
        show_open_tab(views, TAB)
