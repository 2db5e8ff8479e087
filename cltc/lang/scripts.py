"""Which writing system a character belongs to, for many characters at once."""

import numpy as np
from numpy.typing import NDArray

_FIRST_HAN, _LAST_HAN = 0x3400, 0x9FFF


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
