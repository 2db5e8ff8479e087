"""Refuse a dictionary that would not fit in memory."""

from collections import Counter
from collections.abc import Sequence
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
    import numpy as np  # Slow to import, and the command line's help does not need it.

    check_entry_count(len(entries), name)
    sizes = [*map(len, map(itemgetter(1), entries))]
    check_translation_count(sum(sizes), name)
    # Words that share a bucket add up, so this is an upper bound, and quicker than the count.
    buckets = np.fromiter(map(hash, map(itemgetter(0), entries)), int) % (len(entries) + 1)
    if np.bincount(buckets, sizes).max(initial=0) <= limits.WORD_TRANSLATIONS:
        return
    counts = Counter(chain.from_iterable(map(repeat, map(itemgetter(0), entries), sizes)))
    for word, count in counts.most_common(1):
        if count > limits.WORD_TRANSLATIONS:
            raise InputError(
                f"{name} gives {word[:40]!r} {count:,} translations, and the limit is "
                f"{limits.WORD_TRANSLATIONS:,} a word. Check which column holds the words."
            )
