"""A list of documents that Evaluate hands to Explore, to be read one by one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import streamlit as st

from cltc.ui import shell
from cltc.ui.session import library, view

T = TypeVar("T")


@dataclass
class ReadingList:
    title: str
    texts: Sequence[str]
    model_id: str
    position: int = 0
    true_classes: Sequence[str | None] | None = None
    english: Sequence[str] | None = None  # Each document's translation.
    word: str | None = None  # The headword to select in each document.
    offsets: Sequence[int] | None = None  # Or where the word to select starts in each.

    def here(self, values: Sequence[T] | None) -> T | None:
        return None if values is None else values[self.position]

    def move(self, step: int) -> None:
        self.position = min(max(self.position + step, 0), len(self.texts) - 1)


def open_in_explore(
    title: str,
    texts: Sequence[str],
    position: int = 0,
    true_classes: Sequence[str | None] | None = None,
    english: Sequence[str] | None = None,
    word: str | None = None,
    offsets: Sequence[int] | None = None,
) -> None:
    """Switch to Explore, with the current model and method. Call it in a page, not a callback."""
    view.state()["reading_list"] = ReadingList(
        title, texts, library.current().id, position, true_classes, english, word, offsets
    )
    view.state().pop("place", None)
    st.switch_page(shell.page("explore"))


def current() -> ReadingList | None:
    """None under another model, of whose answers the list's title would not be true."""
    documents: ReadingList | None = view.state().get("reading_list")
    return documents if documents and documents.model_id == library.current().id else None


def close() -> None:
    view.state().pop("reading_list", None)
