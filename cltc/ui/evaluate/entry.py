"""How other pages lead to Evaluate."""

import streamlit as st

from cltc.ui import shell
from cltc.ui.session import view, visitor

FILES = "evaluate_files"
UPLOAD = "evaluate upload"
QUERY = "evaluate query"
TAB = "results"
DOCUMENTS_TAB = "All documents"


def has_documents() -> bool:
    return visitor.memory().get(UPLOAD) is not None


def follow(word: str) -> None:
    """Switch to a word's uses in the loaded documents. Call it in a page, not a callback."""
    state = view.state()
    for key in [key for key in state if key.startswith(("evaluate group", "evaluate least"))]:
        del state[key]
    state |= {QUERY: word, TAB: DOCUMENTS_TAB}
    st.switch_page(shell.page("evaluate"))


def forget_documents() -> None:
    """Evaluate then reads whatever its upload box holds."""
    visitor.memory().pop(UPLOAD, None)
    view.state().pop(QUERY, None)
    view.state().pop(TAB, None)
