"""The user's table of dictionary changes, what they do to the scores, and saving them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import pandas as pd
import streamlit as st
from streamlit import column_config as columns

from cltc.analysis.diagnosis.trial import OPTIMISTIC, Trial, try_edits
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import NO_CLASS_NAME, counted
from cltc.model.edits import Edit
from cltc.readers.dictionary.edits import ACTIONS
from cltc.render.exports import dictionary_tsv
from cltc.ui.evaluate.documents import show_list
from cltc.ui.evaluate.study import Study
from cltc.ui.evaluate.tables import ROW_HEIGHT
from cltc.ui.session import edits as session_edits
from cltc.ui.session import library, view
from cltc.ui.widgets.literal import literal

_CONFIG = {
    "Word": columns.TextColumn(width=90),
    "English": columns.TextColumn(help="To remove a whole word, leave this empty.", width=130),
    "Change": columns.SelectboxColumn(options=ACTIONS, default="add", required=True, width=90),
}


@dataclass
class _Table:
    """The editor's state. It reports its rows relative to those that it started from."""

    start: list[Edit] = field(default_factory=list)
    rows: list[Edit] = field(default_factory=list)
    version: int = 0

    @property
    def finished(self) -> tuple[Edit, ...]:
        """Only these enter the list that Explore shares, and applies at once."""
        return tuple(dict.fromkeys(filter(_is_finished, self.rows)))

    def restart(self, rows: Iterable[Edit]) -> None:
        self.start = self.rows = list(dict.fromkeys(rows))
        self.version += 1


def add(study: Study, edit: Edit) -> None:
    table = _table(study)
    table.restart([*table.rows, edit])
    session_edits.put(study.model_id, table.finished)


def offer_pending(chosen: library.Listed) -> None:
    """Explore shows changed glosses at once, but a file's results are those of the saved model."""
    if words := {edit.headword for edit in session_edits.of(chosen.id)}:
        with st.container(horizontal=True, vertical_alignment="center"):
            changed = counted(len(words), "word")
            st.caption(f"Your changes to {changed} are not in these results yet.", width="content")
            if st.button("Apply them in a new model", type="tertiary", icon=":material/save:"):
                with st.spinner("Saving"):
                    library.select(session_edits.save(chosen))
                session_edits.put(chosen.id, ())
                st.rerun()


def edit_and_try(study: Study, evaluation: Evaluation, method: str) -> Trial | None:
    st.markdown("**Your changes to the dictionary**")
    edits = _editor(study)
    positive = study.choices.get("positive")
    wanted = ("trial", edits, method, positive)
    if st.button("Try the changes", type="primary", disabled=not edits):
        study.forget(study.choices.get("tried"))
        study.choices["tried"] = wanted
    if study.choices.get("tried") != wanted:
        st.caption(
            "Pick words on the left, or type in the table. Glosses that you fix in Explore are "
            "here too, and Explore shows these changes at once. Trying needs no retraining."
        )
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


def _is_finished(edit: Edit) -> bool:
    return bool(edit.headword and (edit.translation or edit.remove))


def _table(study: Study) -> _Table:
    table: _Table = view.state().setdefault(f"edits table {study.model_id}", _Table())
    shared = session_edits.of(study.model_id)
    if shared != table.finished:  # Explore or another tab has changed the list.
        table.restart([*shared, *(row for row in table.rows if not _is_finished(row))])
    return table


def _editor(study: Study) -> tuple[Edit, ...]:
    table = _table(study)
    key = f"edits {study.model_id} {table.version}"
    if key not in st.session_state:
        table.start = table.rows
    rows = [(e.headword, e.translation, ACTIONS[e.remove]) for e in table.start]
    edited = st.data_editor(
        pd.DataFrame(rows or [("", "", "add")], columns=list(_CONFIG)),
        column_config=_CONFIG,
        num_rows="dynamic",
        hide_index=True,
        row_height=ROW_HEIGHT,
        placeholder="",
        key=key,
    )
    table.rows = [
        Edit(word.strip(), english.strip(), change == "remove")
        for word, english, change in edited.fillna("").itertuples(index=False)
        if (word + english).strip()
    ]
    session_edits.put(study.model_id, table.finished)
    if unfinished := [row for row in table.rows if not _is_finished(row)]:
        word = unfinished[0].headword or unfinished[0].translation
        st.caption(literal(f"“{word}” counts once its row has both a word and its English."))
    return table.finished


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
