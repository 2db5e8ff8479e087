"""The user's table of dictionary changes, what they do to the scores, and saving them."""

from dataclasses import dataclass, field

import pandas as pd
import streamlit as st
from streamlit import column_config as columns

from cltc.analysis.diagnosis.trial import OPTIMISTIC, Trial, try_edits
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import counted
from cltc.model.edits import Edit
from cltc.readers.dictionary.edits import ACTIONS
from cltc.render.exports import dictionary_tsv
from cltc.ui.evaluate.documents import NO_CLASS_NAME, ROW_HEIGHT, show_list
from cltc.ui.evaluate.study import Study
from cltc.ui.session import library, visitor
from cltc.ui.widgets.literal import literal

_CONFIG = {
    "Word": columns.TextColumn(width=90),
    "English": columns.TextColumn(help="To remove a whole word, leave this empty.", width=130),
    "Change": columns.SelectboxColumn(options=ACTIONS, default="add", required=True, width=90),
}


@dataclass
class _Draft:
    """A model's changes. They outlive the file, so that they can be tested on another."""

    edits: list[Edit] = field(default_factory=list)
    # The editor reports its rows relative to those it started from, under one widget key.
    start: list[Edit] = field(default_factory=list)
    version: int = 0


def add(study: Study, edit: Edit) -> None:
    draft = _draft(study)
    if edit not in draft.edits:
        draft.edits = [*draft.edits, edit]
        draft.version += 1


def edit_and_try(study: Study, evaluation: Evaluation, method: str) -> Trial | None:
    st.markdown("**Your changes to the dictionary**")
    edits = tuple(_editor(study))
    positive = study.choices.get("positive")
    wanted = ("trial", edits, method, positive)
    if st.button("Try the changes", type="primary", disabled=not edits):
        study.forget(study.choices.get("tried"))
        study.choices["tried"] = wanted
    if study.choices.get("tried") != wanted:
        st.caption("Pick words on the left, or type in the table. Trying needs no retraining.")
        return None
    trial = study.awaited(
        wanted, lambda step: try_edits(evaluation, edits, method, positive=positive, progress=step)
    )
    if trial:
        _show_scores(trial)
        _offer_saving(study, trial, edits)
    return trial


def show_changed_documents(evaluation: Evaluation, trial: Trial) -> None:
    numbers, rows = trial.fixed + trial.broken, trial.collection.rows(trial.method)
    if numbers:
        extra = {
            "After": [rows[number].label or NO_CLASS_NAME for number in numbers],
            "Effect": ["fixed"] * len(trial.fixed) + ["broken"] * len(trial.broken),
        }
        title = "Documents fixed and broken, as they were before the changes"
        show_list(evaluation, trial.method, title, numbers, extra=extra)


def _draft(study: Study) -> _Draft:
    return visitor.memory().setdefault(f"evaluate edits {study.model_id}", _Draft())


def _editor(study: Study) -> list[Edit]:
    draft = _draft(study)
    key = f"edits {study.model_id} {draft.version}"
    if key not in st.session_state:
        draft.start = draft.edits
    rows = [(e.headword, e.translation, ACTIONS[e.remove]) for e in draft.start]
    edited = st.data_editor(
        pd.DataFrame(rows or [("", "", "add")], columns=list(_CONFIG)),
        column_config=_CONFIG,
        num_rows="dynamic",
        hide_index=True,
        row_height=ROW_HEIGHT,
        placeholder="",
        key=key,
    )
    draft.edits = [
        Edit(word.strip(), english.strip(), change == "remove")
        for word, english, change in edited.fillna("").itertuples(index=False)
        if (word + english).strip()
    ]
    return draft.edits


def _show_scores(trial: Trial) -> None:
    with st.container(horizontal=True):
        for measure, title in MEASURES.items():
            before, after = trial.before[measure], trial.after[measure]
            change = f"{after - before:+.3f}" if round(after - before, 3) else None
            st.metric(f"{title}, from {before:.3f}", f"{after:.3f}", change)
    st.markdown(f"**{counted(len(trial.fixed), 'document')} fixed, {len(trial.broken):,} broken.**")
    scope = "" if trial.positive is None else f"Break-even and F1 are for “{trial.positive}”. "
    st.caption(literal(scope + OPTIMISTIC))


def _offer_saving(study: Study, trial: Trial, edits: tuple[Edit, ...]) -> None:
    slot = ("saved", edits)
    saved = study.choices.get(slot) in library.available()
    with st.container(horizontal=True):
        if not saved and st.button("Save as a new model", icon=":material/save:"):
            with st.spinner("Saving"):
                study.choices[slot] = library.add(trial.model)
            st.rerun()
        if saved and st.button("Switch to the new model", icon=":material/arrow_forward:"):
            library.select(study.choices[slot])
            st.rerun()
        st.download_button(
            "Download the dictionary",
            lambda: dictionary_tsv(trial.model),
            "dictionary.tsv",
            on_click="ignore",
            icon=":material/download:",
        )
    if saved:
        st.caption(literal(f"Saved among your models as “{trial.model.name}”."))
