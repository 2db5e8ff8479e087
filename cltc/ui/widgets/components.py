"""Mounting the components in `render/assets/`: the document, the paste box and the shortcuts."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from cltc.analysis.document.explanation import Explanation
from cltc.analysis.document.glossing import span_at, word_at
from cltc.lang.languages import language_name
from cltc.render.asset_files import asset

# A browser is slow to lay out a longer text in a box, so it is analysed but not offered to edit.
_LONGEST_TO_EDIT = 20_000


def mount(
    name: str,
    key: str,
    data: dict[str, Any],
    event: str,
    on: Callable[[Any], None],
    files: tuple[str, ...] = ("html", "css", "js"),
) -> None:
    """Show `name`.html, .css and .js. The callback `on` gets the value of the script's `event`."""
    # Registered at each use, because the register belongs to the running server.
    sources: dict[str, Any] = {kind: asset(f"{name}.{kind}") for kind in files}
    component = st.components.v2.component(f"cltc_{name}", **sources)
    callbacks: dict[str, Any] = {f"on_{event}_change": lambda: on(st.session_state[key][event])}
    component(key=key, data=data, **callbacks)


def document(
    explanation: Explanation,
    content: dict[str, Any],
    *,
    key: str,
    offset: int | None,
    on_offset: Callable[[int], None],
    visit: object,
) -> None:
    """`content` is from `render.document`. Offsets are where the selected word starts in the text.

    The script numbers a word by its index, or -1 - offset if it has no translations.
    """

    def clicked(word: int) -> None:
        # A click can arrive just after the document has changed.
        if word in range(len(explanation.spans)):
            on_offset(explanation.spans[word].start)
        elif span := span_at(explanation, -1 - word):
            on_offset(span.start)

    selected = word_at(explanation, offset)
    if selected is None and (span := span_at(explanation, offset)):
        selected = -1 - span.start
    # As one string, the browser sees at once whether it has to lay the words out again.
    data = {"content": json.dumps(content), "selected": selected, "visit": str(visit)}
    mount("document", key, data, "word", clicked)


def paste_box(
    label: str, text: str, language: str, *, key: str, visit: object, on_text: Callable[[str], None]
) -> None:
    """`on_text` is a callback. When `visit` changes, the box shows `text` unless it has a draft."""
    data = {
        "label": label,
        "text": text if len(text) <= _LONGEST_TO_EDIT else "",
        "language": language,
        "placeholder": f"Or paste {language_name(language)} text",
        "visit": str(visit),
    }
    # Half of an emoji, which a browser allows, cannot be sent back to it.
    mount(
        "paste", key, data, "text", lambda typed: on_text(typed.encode(errors="replace").decode())
    )


def shortcuts(callbacks: Mapping[str, Callable[[], object]]) -> None:
    """Single keys, in lower case, for the whole page."""

    def pressed(key: str) -> None:
        if key in callbacks:
            callbacks[key]()

    mount("keys", "shortcuts", {"keys": list(callbacks)}, "key", pressed, files=("js",))
