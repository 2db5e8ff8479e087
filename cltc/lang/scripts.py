"""Which writing system a character belongs to."""

import re

import numpy as np
import regex
from numpy.typing import NDArray

_FIRST_HAN, _LAST_HAN = 0x3400, 0x9FFF
_SMALL_LETTER = "[a-z\u00df-\u024f]"
_LATIN = regex.compile(r"\p{Latin}")
_NOT_LATIN = regex.compile(r"[^\P{L}\p{Latin}\p{Common}]")


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)


def is_han(codes: NDArray[np.integer]) -> NDArray[np.bool_]:
    """Chinese characters, each of which has a meaning of its own."""
    return (codes >= _FIRST_HAN) & (codes <= _LAST_HAN)


def is_latin(codes: NDArray[np.integer]) -> NDArray[np.bool_]:
    """Latin letters, and the accents, digits and punctuation that are written with them."""
    return (codes <= 0x36F) | ((codes >= 0x1E00) & (codes <= 0x218F))


def starts_in_latin(word: str) -> bool:
    return word[0] < "\u0250"


def beyond_latin(text: str) -> bool:
    """Whether most of the text is in other scripts."""
    if text.isascii():
        return False
    # In bytes, since a Chinese character says as much as several letters.
    other = "".join(_NOT_LATIN.findall(text))
    return len(other.encode()) > len(_LATIN.findall(text)) and len(other) > 1


def at_word_start(letters: str, whole: bool) -> re.Pattern[str]:
    """Finds these in folded text where no Latin letter precedes: "art" is no part of "partei"."""
    # The literal comes first, so that the engine can skip ahead.
    start = f"{re.escape(letters)}(?<!{_SMALL_LETTER}.{{{len(letters)}}})"
    return re.compile(f"{start}(?!{_SMALL_LETTER})" if whole else start)
