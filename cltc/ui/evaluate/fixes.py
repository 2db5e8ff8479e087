"""What to fix first: harmful entries and unknown words, beside the user's changes."""

import streamlit as st
from streamlit import column_config as columns

from cltc.analysis.diagnosis.diagnosis import Diagnosis
from cltc.analysis.diagnosis.suspects import Suspect
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.model.edits import Edit
from cltc.ui.evaluate import changes
from cltc.ui.evaluate.documents import read
from cltc.ui.evaluate.study import Study
from cltc.ui.evaluate.tables import ARROW, ROW_HEIGHT, action_column, table_height

_TRANSLATIONS, _WORDS, _UNKNOWN = "Harmful translations", "Harmful words", "Unknown words"
_ROWS = 12
_OPENS = "Click to read them."


def show_fixes(study: Study, evaluation: Evaluation, method: str) -> None:
    diagnosis = study.diagnosis(evaluation, method)
    if diagnosis is None:
        return
    leads, own = st.columns([3, 2], gap="medium")
    with leads, st.container(key="leads"):
        view = st.segmented_control(
            "What to list",
            [_TRANSLATIONS, _WORDS, _UNKNOWN],
            required=True,
            label_visibility="collapsed",
            **study.kept("leads", _TRANSLATIONS),
        )
        if view == _UNKNOWN:
            _show_unknown(study, evaluation, diagnosis)
        else:
            suspects = diagnosis.words if view == _WORDS else diagnosis.translations
            _show_suspects(study, evaluation, suspects)
    with own, st.container(key="changes"):
        trial = changes.edit_and_try(study, evaluation, method)
    if trial:
        changes.show_changed_documents(evaluation, trial)


def _show_suspects(study: Study, evaluation: Evaluation, suspects: list[Suspect]) -> None:
    if not suspects:
        st.info("No word in the dictionary pushes a document into a wrong class.")
        return
    table = {
        "Change": ["Remove" if s.translations else "Redefine" for s in suspects],
        "Word": [s.headword for s in suspects],
        "Read as": [s.translation or ", ".join(s.translations) or s.headword for s in suspects],
        "Pushes to": [s.towards for s in suspects],
        "Harm": [s.harm for s in suspects],
        "Mistakes": [f"{len(s.mistakes)} {ARROW}" for s in suspects],
        "Helps": [s.helped for s in suspects],
    }
    if suspects[0].translation:
        table["Its other translations"] = [
            ", ".join(t for t in s.translations if t != s.translation) for s in suspects
        ]
    config = {
        "Read as": columns.TextColumn(width=130),
        "Harm": columns.ProgressColumn(
            format="%.1f",
            max_value=suspects[0].harm,
            width=100,
            help="Its push towards wrong classes, less its help where the model was in doubt.",
        ),
        "Mistakes": columns.ButtonColumn("Mistakes", key="read_suspect", help=_OPENS, width=90),
        "Helps": columns.NumberColumn(help="The right documents that it supports."),
    }
    _show_table(study, table, config, [suspect.edit for suspect in suspects])
    st.caption(
        "Remove what is a wrong sense in your documents. A right translation can do harm too, when "
        "the English documents use the word for another class."
    )
    if clicked := st.session_state.get("read_suspect"):
        suspect = suspects[clicked.row]
        read(evaluation, f"Mistakes pushed by {suspect.headword}", suspect.mistakes)


def _show_unknown(study: Study, evaluation: Evaluation, diagnosis: Diagnosis) -> None:
    words = diagnosis.unknown_words
    if not words:
        st.info("The dictionary has every word of these documents.")
        return
    table = {
        "Change": ["Add"] * len(words),
        "Word": [word.word for word in words],
        "In mistakes": [word.mistakes for word in words],
        "Documents": [f"{len(word.documents)} {ARROW}" for word in words],
        "As in": [word.example for word in words],
    }
    link = columns.ButtonColumn("Documents", key="read_unknown", help=_OPENS, width=105)
    _show_table(study, table, {"Documents": link}, [Edit(word.word, "") for word in words])
    st.caption("The model skips these words. Add one, then type its English under Your changes.")
    if clicked := st.session_state.get("read_unknown"):
        word = words[clicked.row]
        read(evaluation, f"Documents with {word.word}", word.documents)


def _show_table(study: Study, table: dict, config: dict, edits: list[Edit]) -> None:
    """The button on each row adds that row's edit to the user's changes."""
    button = action_column("lead", lambda: changes.add(study, edits[st.session_state.lead.row]), 85)
    height = table_height(len(edits), _ROWS)
    config = {**config, "Change": button, "Word": columns.TextColumn(width=100)}
    st.dataframe(table, height=height, column_config=config, row_height=ROW_HEIGHT, placeholder="")
