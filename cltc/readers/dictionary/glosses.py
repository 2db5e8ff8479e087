"""Steps that the dictionary formats share.

Each works on many lines at once, which is several times faster than a call for every line.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from cltc.readers.dictionary.collector import Sense
from cltc.readers.dictionary.descriptions import DESCRIPTION, FUNCTION_WORD, translations

_PLACEHOLDERS = re.compile(
    r"s(?<![^\s/;|]s)(?:b|th)\b\.?(?:['’]s)?(?:(?:\./|(?<=\.)/| or )s(?:b|th)\b\.?(?:['’]s)?)*"
)
_DESCRIPTION = re.compile(f"/{DESCRIPTION}[^/\n]*")


def strip_notes(text: str, *brackets: str) -> str:
    """Remove what stands in each kind of brackets, such as "()", nested up to four deep."""
    for pair in brackets:
        if pair[0] in text:
            text = _note(pair).sub("", text)
    return text


@cache
def _note(brackets: str) -> re.Pattern[str]:
    left, right = map(re.escape, brackets)
    plain = rf"[^{left}{right}\n]*+"
    note = f"{left}{plain}{right}"
    for _ in range(3):
        note = f"{left}{plain}(?:{note}{plain})*+{right}"
    return re.compile(note)


def strip_placeholders(text: str) -> str:
    """Remove "sb" and "sth", which stand for a verb's object."""
    return _PLACEHOLDERS.sub("", text)


def close_gaps(text: str, separators: str) -> str:
    """Remove the spaces that notes leave behind: doubled, or beside a separator."""
    while "  " in text:
        text = text.replace("  ", " ")
    for separator in separators + "\n":
        text = text.replace(" " + separator, separator).replace(separator + " ", separator)
    return text.replace(" ,", ",").strip(" ")


def split_senses(text: str, marks: Sequence[int]) -> list[Sense]:
    """`text` has a sense a line, without notes, and "/" between glosses.

    Only glosses with a comma or an open end, and those of function words, are looked at one by one.
    """
    text = _DESCRIPTION.sub("", close_gaps("/" + text.replace("\n", "\n/"), "/"))
    senses = []
    for line, mark in zip(text.split("\n"), marks, strict=False):
        glosses = tuple(filter(None, line.split("/")))
        if mark & FUNCTION_WORD or "," in line or ".." in line or " etc" in line:
            glosses = unique(found for gloss in glosses for found in translations(gloss, mark))
        senses.append((glosses, mark))
    return senses


def unique(words: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, words)))
