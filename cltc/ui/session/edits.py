"""A visitor's changes to a model's dictionary: one list for Explore and for What to fix."""

from collections.abc import Iterable
from dataclasses import replace

import streamlit as st

from cltc.model.edits import Edit, edited
from cltc.model.model import Model
from cltc.ui.session import library, visitor
from cltc.ui.session.library import Listed

# Each is as large as a model, and is quick to make again.
_MODELS_KEPT = 2


def _lists() -> dict[str, tuple[Edit, ...]]:
    return visitor.memory().setdefault("edits", {})


def of(model_id: str) -> tuple[Edit, ...]:
    return _lists().get(model_id, ())


def put(model_id: str, edits: Iterable[Edit]) -> None:
    _lists()[model_id] = tuple(dict.fromkeys(edits))


def add(model_id: str, edit: Edit) -> None:
    put(model_id, [*of(model_id), edit])


def drop(model_id: str, headword: str) -> None:
    """Take back every change to one word."""
    put(model_id, (edit for edit in of(model_id) if edit.headword != headword))


def model(chosen: Listed) -> Model:
    """The model with the changes made. An impossible change raises `InputError`."""
    edits = of(chosen.id)
    return _edited(chosen.id, edits, chosen.model) if edits else chosen.model


@st.cache_resource(max_entries=_MODELS_KEPT, show_spinner=False)
def _edited(model_id: str, edits: tuple[Edit, ...], _model: Model) -> Model:
    return edited(_model, edits)


def save(chosen: Listed) -> str:
    """Keep the changed model among the visitor's own, and return its id."""
    return library.add(replace(model(chosen), name=f"{chosen.name[:70]}, edited"))
