"""Numbered pinyin (`lu:3 xing2`) to tone marks (`lǚ xíng`)."""

import re
import unicodedata
from collections.abc import Sequence

_SYLLABLE = re.compile(r"([A-Za-züÜ]{1,6})([1-5])")
_MARKED_VOWEL = re.compile(r"[ae]|o(?=u)|[iouü](?![aeiouü])", re.IGNORECASE)
_MARKS = {"1": "\u0304", "2": "\u0301", "3": "\u030c", "4": "\u0300", "5": ""}


def with_tone_marks(readings: Sequence[str]) -> list[str]:
    words = " \n ".join(readings).replace("u:", "ü").replace("U:", "Ü").split(" ")
    marked = {word: _SYLLABLE.sub(_mark, word) for word in set(words)}
    return " ".join(map(marked.__getitem__, words)).split(" \n ")


def _mark(syllable: re.Match[str]) -> str:
    letters, tone = syllable.groups()
    vowel = _MARKED_VOWEL.search(letters)
    end = vowel.end() if vowel else 1
    return unicodedata.normalize("NFC", letters[:end] + _MARKS[tone] + letters[end:])
