"""Mounting the components in `render/assets/`: the glossed document and the paste box."""

import json
from collections.abc import Callable
from typing import Any

import streamlit as st

from cltc.lang.languages import language_name
from cltc.render.asset_files import asset

# A browser is slow to lay out a longer text in a box, so it is analysed but not offered to edit.
_LONGEST_TO_EDIT = 20_000


def mount(name: str, key: str, data: dict[str, Any], event: str, on: Callable[[Any], None]) -> None:
    """Show `name`.html, .css and .js. The callback `on` gets the value of the script's `event`."""
    # Registered at each use, because the register belongs to the running server.
    component = st.components.v2.component(
        f"cltc_{name}", html=asset(f"{name}.html"), css=asset(f"{name}.css"), js=asset(f"{name}.js")
    )
    callbacks: dict[str, Any] = {f"on_{event}_change": lambda: on(st.session_state[key][event])}
    component(key=key, data=data, **callbacks)


def document(
    content: dict[str, Any],
    *,
    key: str,
    selected: int | None,
    on_word: Callable[[int], None],
    visit: object,
) -> None:
    """`content` is from `render.document`. `on_word` is a callback. A new `visit` scrolls up."""

    def clicked(word: int) -> None:
        # A click can arrive just after the document has changed.
        if any(word == each.word for each in content["words"]) or word in offered:
            on_word(word)

    offered = [word for word, *_ in content["offers"]]
    # As one string, the browser sees at once whether it has to lay the words out again.
    data = {"content": json.dumps(content), "selected": selected, "visit": str(visit)}
    mount("document", key, data, "word", clicked)


def paste_box(
    label: str,
    text: str,
    language: str,
    *,
    key: str,
    visit: object,
    on_text: Callable[[str], None],
    labelled: bool = True,
) -> None:
    """`on_text` is a callback. The box goes back to `text` whenever `visit` changes."""
    data = {
        "label": label,
        "labelled": labelled,
        "text": text if len(text) <= _LONGEST_TO_EDIT else "",
        "language": language,
        "placeholder": f"Paste {language_name(language)} text",
        "visit": str(visit),
    }
    # Half of an emoji, which a browser allows, cannot be sent back to it.
    mount(
        "paste", key, data, "text", lambda typed: on_text(typed.encode(errors="replace").decode())
    )
