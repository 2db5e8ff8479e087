"""Showing users' text as it is. Streamlit reads most strings as Markdown, and fetches images."""

import re

import streamlit as st

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit turns :smile:, -> and -- into symbols even when they are escaped.
_INSIDE_SYMBOL = re.compile(r"(?<=:)(?=[\w+/-]+:)|(?<=[-<>~])(?=[->=])")
_WORD_JOINER = "\u2060"


def literal(text: object) -> str:
    """Markdown that shows `text` unchanged, on one line: for labels, captions, options and help.

    `st.text`, `st.dataframe` and the options of `st.selectbox` are literal already.
    """
    line = _INSIDE_SYMBOL.sub(_WORD_JOINER, " ".join(str(text).split()))
    return _PUNCTUATION.sub(r"\\\g<0>", line)


def refuse(reason: object) -> None:
    st.error(literal(reason), icon=":material/error:")
