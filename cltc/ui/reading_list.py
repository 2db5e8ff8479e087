"""A list of documents that Evaluate hands to Explore, to be read one by one."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from cltc.ui import shell


@dataclass
class ReadingList:
    title: str
    texts: Sequence[str]
    true_classes: Sequence[str | None] | None
    position: int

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
    st.session_state.reading_list = ReadingList(title, texts, true_classes, position)
    st.switch_page(shell.page("explore"))


def current() -> ReadingList | None:
    return st.session_state.get("reading_list")


def close() -> None:
    st.session_state.pop("reading_list", None)
