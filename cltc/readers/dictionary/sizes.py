"""Refuse a dictionary that would not fit in memory."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from itertools import chain, repeat
from operator import itemgetter

from cltc import limits
from cltc.errors import InputError
from cltc.readers.files import too_large
from cltc.readers.records import Entry


def check_entry_count(count: int, name: str) -> None:
    if count > limits.DICTIONARY_ENTRIES:
        raise too_large(name, limits.DICTIONARY_ENTRIES, "entries")


def check_translation_count(count: int, name: str) -> None:
    if count > limits.DICTIONARY_TRANSLATIONS:
        raise too_large(name, limits.DICTIONARY_TRANSLATIONS, "translations")


def check_entries(entries: Sequence[Entry], name: str) -> None:
    check_entry_count(len(entries), name)
    sizes = [*map(len, map(itemgetter(1), entries))]
    check_translation_count(sum(sizes), name)
    most_entries = max(Counter(map(itemgetter(0), entries)).values(), default=0)
    if sum(nlargest(most_entries, sizes)) <= limits.WORD_TRANSLATIONS:  # Quicker than the count.
        return
    counts = Counter(chain.from_iterable(map(repeat, map(itemgetter(0), entries), sizes)))
    for word, count in counts.most_common(1):
        if count > limits.WORD_TRANSLATIONS:
            raise InputError(
                f"{name} gives {word[:40]!r} {count:,} translations, and the limit is "
                f"{limits.WORD_TRANSLATIONS:,} a word. Check which column holds the words."
            )
