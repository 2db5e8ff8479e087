"""Finding a dictionary's headwords of several words in a text."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import compress, count
from operator import or_

from cltc.lang.base import Memo

LONGEST_PHRASE = 5


class Phrases:
    def __init__(
        self,
        keys: Iterable[str],
        fold: Callable[[str], str],
        forms: Callable[[str], list[str]],
    ) -> None:
        """`forms` gives the folded forms in which a word may begin a phrase, such as its lemma."""
        self._keys = {key for key in keys if " " in key}
        seconds: dict[str, set[str]] = {}
        for key in self._keys:
            first, second = key.split(" ", 2)[:2]
            seconds.setdefault(first, set()).add(second)
        self._folded = Memo(fold)
        self._firsts: Memo[str, list[str]] = Memo(
            lambda word: [form for form in dict.fromkeys(forms(word)) if form in seconds]
        )
        nothing: set[str] = set()
        # Words share these sets where they can, since some are large.
        self._seconds: Memo[str, set[str]] = Memo(
            lambda word: reduce(or_, [seconds[form] for form in self._firsts[word]] or [nothing])
        )

    def find(self, words: list[str]) -> Iterator[tuple[int, int, str]]:
        """Each phrase's first word, end and key: from left to right, and the longest first."""
        if not self._keys:
            return
        folded = list(map(self._folded.__getitem__, words))
        opens = map(set.__contains__, map(self._seconds.__getitem__, words), folded[1:])
        for first in compress(count(), opens):
            for end in range(min(first + LONGEST_PHRASE, len(words)), first + 1, -1):
                rest = " ".join(folded[first + 1 : end])
                for form in self._firsts[words[first]]:
                    if (key := f"{form} {rest}") in self._keys:
                        yield first, end, key
