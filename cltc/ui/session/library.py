"""The models that this browser can use, and the one that it is using."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import streamlit as st

from cltc import limits, samples
from cltc.errors import InputError
from cltc.model.model import Model
from cltc.model.storage.file import load, read_name
from cltc.ui.session import store, view, visitor

DEFAULT_MODEL = "wikinews-ja"


class Listed(NamedTuple):
    """A model on offer. One `id` always means the same contents, so it can key a cache."""

    id: str
    path: Path
    origin: Literal["sample", "shared", "yours"]

    @property
    def name(self) -> str:
        return _name(self)

    @property
    def model(self) -> Model:
        """Shared between visitors: never change it."""
        return _load(self.id, str(self.path))


@lru_cache(maxsize=4096)
def _name(listed: Listed) -> str:
    try:
        return read_name(listed.path) or listed.path.stem
    except InputError:
        # A damaged file stays on the list: choosing it says what is wrong.
        return listed.path.stem


@st.cache_resource(max_entries=limits.MODELS_IN_MEMORY, show_spinner=False)
def _load(model_id: str, path: str) -> Model:
    return load(Path(path))


def sample_models() -> list[Listed]:
    return [Listed(key, path, "sample") for key, path in samples.MODELS.items()]


def own_models() -> list[Listed]:
    return [Listed(path.stem, path, "yours") for path in store.own(visitor.identity())]


def available() -> dict[str, Listed]:
    shared = [
        Listed(f"{path.stem}-{path.stat().st_mtime_ns}", path, "shared") for path in store.shared()
    ]
    return {listed.id: listed for listed in sample_models() + shared + own_models()}


def current() -> Listed:
    """This tab's model; at first, the one in the link, or else the browser's last one."""
    models = available()
    wanted = (
        st.session_state.get("model_id"),
        st.query_params.get("model"),
        view.state().get("model_id"),
        DEFAULT_MODEL,
        *models,  # An installation may lack the default.
    )
    select(next(key for key in wanted if key in models))
    return models[st.session_state.model_id]


def select(model_id: str) -> None:
    st.session_state.model_id = view.state()["model_id"] = model_id


def add(model: Model) -> str:
    """Keep a model for this browser alone, and return its id."""
    return store.save(visitor.identity(), model)


def delete(listed: Listed) -> None:
    listed.path.unlink(missing_ok=True)
    _load.clear(listed.id, str(listed.path))
