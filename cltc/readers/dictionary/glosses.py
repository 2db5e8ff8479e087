"""Steps that the dictionary formats share.

Each works on many lines at once, which is several times faster than a call for every line.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from cltc.readers.records import Entry, Skipped

NO_TRANSLATION = "no translation, or only notes"
# Builds an Entry from a tuple of all five fields, at a third of the constructor's cost.
make_entry = partial(tuple.__new__, Entry)

_PLACEHOLDERS = re.compile(
    r"s(?<![^\s/;|]s)(?:b|th)\b\.?(?:['’]s)?(?:(?:\./|(?<=\.)/| or )s(?:b|th)\b\.?(?:['’]s)?)*"
)
_POINTER = re.compile(
    r"(?i)(?:[\w-]+ ){0,5}(?:form|spelling|plural|singular|gerund|participle|dialect|feminine"
    r"|masculine|diminutive|augmentative|superlative|comparative|abbreviation|contraction"
    r"|misspelling|inflection|imperative|present|future|preterite|imperfect) of ([^;:]+)"
)


class Pointer(NamedTuple):
    """An entry whose meaning is that of another headword."""

    line: int
    headword: str
    target: str
    reading: str = ""


def strip_notes(text: str, *brackets: str) -> str:
    """Remove what stands in each kind of brackets, such as "()", nested up to four deep."""
    for pair in brackets:
        if pair[0] in text:
            left, right = map(re.escape, pair)
            plain = rf"[^{left}{right}\n]*+"
            note = f"{left}{plain}{right}"
            for _ in range(3):
                note = f"{left}{plain}(?:{note}{plain})*+{right}"
            text = re.sub(note, "", text)
    return text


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


def split_lines(text: str, separator: str) -> list[tuple[str, ...]]:
    """Each line's glosses, without empty ones."""
    text = close_gaps(text, separator)
    while separator * 2 in text:
        text = text.replace(separator * 2, separator)
    text = text.replace("\n" + separator, "\n").replace(separator + "\n", "\n").strip(separator)
    return [tuple(line.split(separator)) if line else () for line in text.split("\n")]


def unique(words: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, words)))


def pointer_target(meaning: str) -> str | None:
    """The X of "plural of X" and its like."""
    pointer = _POINTER.match(meaning) if " of " in meaning else None
    return pointer[1].rstrip(". ") if pointer else None


def follow_pointers(
    entries: Sequence[Entry], pointers: Sequence[Pointer], name: str
) -> tuple[list[Entry], list[Skipped]]:
    """An entry for each pointer that leads to glosses, and the pointers that lead nowhere."""
    targets = {pointer.target for pointer in pointers}
    by_headword: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.headword in targets:
            by_headword[entry.headword].append(entry)
    onward = {one.headword: one.target for one in pointers if one.headword != one.target}
    found, skipped = [], {}
    for line, headword, target, reading in pointers:
        end = target
        for _ in range(7):  # Real chains are two or three long; the bound ends cycles.
            end = end if end in by_headword else onward.get(end, end)
        if end not in by_headword:
            skipped[line] = Skipped(name, line, f"points to {target}, which has no translation")
        elif end != headword:
            # Prefer the target's entries that have the variant's own reading.
            senses = [one for one in by_headword[end] if one.reading == reading] or by_headword[end]
            glosses = unique(gloss for sense in senses for gloss in sense.glosses)
            found.append(Entry(headword, glosses, reading))
    return found, list(skipped.values())
