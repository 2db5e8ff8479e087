"""Which side of a dictionary is English, if either is."""

import re
from collections.abc import Sequence
from itertools import repeat

from cltc.errors import InputError
from cltc.lang.identification import identify, likeliest
from cltc.lang.languages import language_name
from cltc.readers.headers import is_number
from cltc.readers.language import spread
from cltc.readers.marks import Mark
from cltc.readers.records import Entry

_CLEAR_LEAD = 0.25
# In a dictionary into English, nearly all of the glosses' words are in an English word list.
_PLAINLY_ENGLISH = 0.75
_FEWEST_WORDS = 3
_WORD = re.compile(r"[^\W\d_]{3,}|[^\x00-\u024f\W]+")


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
        first, second = (_known_share(side, "en") for side in sides)
    return first > second + _CLEAR_LEAD


def exchange_sides(entries: Sequence[Entry]) -> list[Entry]:
    english: dict[tuple[str, str, float], dict[str, int]] = {}
    for entry in entries:
        for word, mark in zip(entry.glosses, entry.marks or repeat(0), strict=False):
            own = english.setdefault((word, entry.reading, entry.weight), {})
            own.setdefault(entry.headword, mark & Mark.PART_OF_SPEECH.value)
    return [
        Entry(
            word, tuple(own), reading, False, weight, (*own.values(),) if any(own.values()) else ()
        )
        for (word, reading, weight), own in english.items()
    ]


def check_english(entries: Sequence[Entry], name: str) -> None:
    """Refuse glosses that are in another language. Names and jargon are in none, and pass."""
    sample = [e for e in spread(entries, 400) if not (e.marks and e.marks[0] & Mark.NAME)]
    words = _WORD.findall(" ".join(entry.glosses[0] for entry in sample))
    if sum(is_number(entry.glosses[0]) for entry in sample) > max(len(sample) / 2, _FEWEST_WORDS):
        raise InputError(f"{name} has numbers where its translations belong. Add the English.")
    if len(words) < _FEWEST_WORDS or (english := _known_share(words, "en")) >= _PLAINLY_ENGLISH:
        return
    text = " ".join(words)
    other = next(
        (code for code in likeliest(text, 3) if _known_share(words, code) > max(english, 0.5)), None
    )
    # For a language that has no word list, the guess needs letters that English lacks behind it.
    if not other and english < 0.5 and sum(not word.isascii() for word in words) * 5 > len(words):
        other = identify(text) or "und"
    if other and other != "en":
        found = "another language" if other == "und" else language_name(other)
        raise InputError(
            f"The translations in {name} are not English: they look like {found}. "
            "Use a dictionary that translates into English."
        )


def _known_share(phrases: Sequence[str], language: str) -> float:
    import simplemma

    try:
        known = [all(simplemma.is_known(w, language) for w in each.split()) for each in phrases]
    except ValueError:  # It has no word list for the language.
        return 0
    return sum(known) / len(phrases)
