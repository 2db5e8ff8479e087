"""A list of documents that Evaluate hands to Explore, to be read one by one."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from cltc.ui import shell
from cltc.ui.session import library


@dataclass
class ReadingList:
    title: str
    texts: Sequence[str]
    true_classes: Sequence[str | None] | None
    position: int
    model_id: str

    @property
    def true_class(self) -> str | None:
        return self.true_classes[self.position] if self.true_classes is not None else None


def open_in_explore(
    title: str,
    texts: Sequence[str],
    position: int = 0,
    true_classes: Sequence[str | None] | None = None,
) -> None:
    """Switch to Explore, with the current model and method. Call it in a page, not a callback."""
    model_id = library.current().id
    st.session_state.reading_list = ReadingList(title, texts, true_classes, position, model_id)
    st.switch_page(shell.page("explore"))


def current() -> ReadingList | None:
    """None under another model, of whose answers the list's title would not be true."""
    documents: ReadingList | None = st.session_state.get("reading_list")
    return documents if documents and documents.model_id == library.current().id else None


def close() -> None:
    st.session_state.pop("reading_list", None)
