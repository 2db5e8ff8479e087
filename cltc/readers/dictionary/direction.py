"""Which side of a dictionary is English."""

import re
from collections.abc import Sequence

from cltc.errors import InputError
from cltc.readers.dictionary.glosses import unique
from cltc.readers.language import spread
from cltc.readers.records import Entry

_CLEAR_LEAD = 0.25


def has_english_first(entries: Sequence[Entry], name: str) -> bool:
    sample = spread(entries, 300)
    sides = [entry.headword for entry in sample], [entry.glosses[0] for entry in sample]
    first, second = (sum(map(str.isascii, side)) / len(side) for side in sides)
    latin = max(sum(bool(re.search("[A-Za-z]", word)) for word in side) for side in sides)
    if latin < len(sample) * 0.2:
        raise InputError(
            f"Neither side of {name} is English. Use a dictionary that translates into English."
        )
    if min(first, second) >= 0.3:
        first, second = map(_english_share, sides)
    return first > second + _CLEAR_LEAD


def exchange_sides(entries: Sequence[Entry]) -> list[Entry]:
    english: dict[tuple[str, str, float], list[str]] = {}
    for entry in entries:
        for word in entry.glosses:
            english.setdefault((word, entry.reading, entry.weight), []).append(entry.headword)
    return [
        Entry(word, unique(glosses), reading, weight=weight)
        for (word, reading, weight), glosses in english.items()
    ]


def _english_share(phrases: Sequence[str]) -> float:
    import simplemma

    known = (all(simplemma.is_known(word, "en") for word in phrase.split()) for phrase in phrases)
    return sum(known) / len(phrases)
