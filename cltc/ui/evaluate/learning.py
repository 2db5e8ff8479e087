"""Learning from the user's corrections, and what that changed."""

import streamlit as st

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.learning import Relearned, learn
from cltc.analysis.evaluation.review import Review
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import counted
from cltc.model.methods import DEFAULT_METHOD
from cltc.progress import Progress
from cltc.ui.evaluate.study import Study, study_of
from cltc.ui.session import edits, library, store, visitor
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.pickers import select_method

_ASKED = "corrections to learn"


def button(study: Study, review: Review) -> None:
    """Always drawn, so that the first correction does not move the list."""
    given = dict(review.corrections)
    if _ASKED in study.choices:
        _run(study, review.collection)
    if _ASKED in study.choices:
        return
    is_new = bool(given) and not (study.learning and study.learning.corrections == given)
    st.caption(
        f"{counted(len(given), 'document')} checked"
        if given
        else "Click a row's right class, or press its number",
        width="content",
    )
    st.button(
        "Learn from my corrections",
        type="primary" if is_new else "secondary",
        icon=":material/school:",
        disabled=not is_new,
        on_click=study.choices.__setitem__,
        args=(_ASKED, given),
        help="Makes a new model that has learned from them. This model is kept.",
    )


def _run(study: Study, collection: Collection) -> None:
    given, owner = study.choices[_ASKED], visitor.identity()

    def work(progress: Progress) -> tuple[str, Relearned]:
        learning = learn(collection, given, study.learning, progress)
        progress("Saving the new model", 1)
        return store.save(owner, learning.collection.model), learning

    if done := study.awaited_once(_ASKED, work):
        library.select(done[0])
        select_method(DEFAULT_METHOD)
        edits.put(done[0], edits.of(study.model_id))
        study_of(library.current(), study.upload, done[1]).choices["earlier model"] = study.model_id
        st.rerun()


def what_changed(study: Study, results: Evaluation | Collection, method: str) -> None:
    if study.learning is None or method != DEFAULT_METHOD:
        return
    earlier = study.choices.get("earlier model")
    with st.container(horizontal=True, vertical_alignment="center", border=True):
        evaluation = results if isinstance(results, Evaluation) else None
        st.markdown(literal(study.learning.summary(evaluation)), width="stretch")
        if earlier in library.available():
            st.button(
                "Use the earlier model",
                icon=":material/undo:",
                on_click=library.select,
                args=(earlier,),
            )
