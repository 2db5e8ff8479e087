"""A document laid out for reading: each word with its English, a part at a time."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Explanation
from cltc.analysis.wording import percent
from cltc.lang import Word

# A browser lays out this much at once without a pause.
PART_CHARACTERS = 10_000
ALTERNATIVES = 4


class GlossedWord(NamedTuple):
    """A content word and the text before it. `word` is None if the dictionary lacks it."""

    before: str
    text: str
    start: int = -1
    word: int | None = None
    reading: str = ""
    alternatives: tuple[tuple[str, str], ...] = ()  # The likeliest translations, with percentages.
    more: int = 0  # How many other translations it has.


def parts(explanation: Explanation) -> int:
    return max(len(explanation.text) - 1, 0) // PART_CHARACTERS + 1


def span_at(explanation: Explanation, offset: int | None) -> Word | None:
    """The word, translated or not, that covers this place in the text."""
    place = _covering(explanation.read.words, offset)
    return None if place is None else explanation.read.words[place]


def word_at(explanation: Explanation, offset: int | None) -> int | None:
    """The same word's index in the explanation's `words`, if it has translations."""
    return _covering(explanation.spans, offset)


def _covering(words: Sequence[Word], offset: int | None) -> int | None:
    if offset is None:
        return None
    place = bisect_right(words, offset, key=attrgetter("start")) - 1
    return place if place >= 0 and offset < words[place].end else None


def glossed(effects: ContextEffects, part: int) -> list[GlossedWord]:
    """The words that start in this part. The last has no text, and holds what follows them."""
    explanation = effects.explanation
    text, words, known = explanation.text, explanation.read.words, explanation.read.known
    start, end = part * PART_CHARACTERS, (part + 1) * PART_CHARACTERS
    first, last = (bisect_left(words, edge, key=attrgetter("start")) for edge in (start, end))
    numbers = range(*np.searchsorted(known, [first, last]))
    number_of = dict(zip(known[numbers].tolist(), numbers, strict=True))
    starts, gloss = effects.translations.starts, explanation.model.gloss

    done = max(start, words[first - 1].end) if first else start
    laid_out = []
    for place in range(first, last):
        span, number = words[place], number_of.get(place)
        before, surface = text[done : span.start], text[max(done, span.start) : span.end]
        done = max(done, span.end)
        if number is None:
            laid_out.append(GlossedWord(before, surface, span.start))
            continue
        cells = effects.ranked[starts[number] : starts[number + 1]]
        shown = cells[:ALTERNATIVES]
        alternatives = zip(
            [gloss(pair, span) for pair in effects.pairs[shown].tolist()],
            map(percent, effects.translations.probability[shown].tolist()),
            strict=True,
        )
        reading, more = effects.reading(number), len(cells) - len(shown)
        laid_out.append(
            GlossedWord(before, surface, span.start, number, reading, tuple(alternatives), more)
        )
    return [*laid_out, GlossedWord(text[done:end], "")]
