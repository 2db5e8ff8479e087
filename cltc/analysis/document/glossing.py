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
from cltc.lang.tokens import Kind

# A browser lays out this much at once without a pause.
PART_CHARACTERS = 10_000
ALTERNATIVES = 4


class GlossedWord(NamedTuple):
    """A word and the text before it. `word` is None for grammar, and if the dictionary lacks it."""

    before: str
    text: str
    start: int = -1
    word: int | None = None
    reading: str = ""
    alternatives: tuple[tuple[str, str], ...] = ()  # The likeliest translations, with percentages.
    more: int = 0  # How many other translations it has.
    kind: Kind = "word"
    negated: bool = False


def parts(explanation: Explanation) -> int:
    return max(len(explanation.text) - 1, 0) // PART_CHARACTERS + 1


def span_at(explanation: Explanation, offset: int | None) -> Word | None:
    """The word of any kind that covers this place in the text."""
    for words in explanation.read.words, explanation.read.grammar:
        if (place := _covering(words, offset)) is not None:
            return words[place]
    return None


def word_at(explanation: Explanation, offset: int | None) -> int | None:
    """The same word's index in the explanation's `words`, if it has translations."""
    return _covering(explanation.spans, offset)


def _covering(words: Sequence[Word], offset: int | None) -> int | None:
    if offset is None:
        return None
    place = bisect_right(words, offset, key=attrgetter("start")) - 1
    return place if place >= 0 and offset < words[place].end else None


def glossed(effects: ContextEffects, part: int) -> list[GlossedWord]:
    """The words that start in this part. The last has no text, and holds what follows them.

    A grammar word with nothing to say in English stays in the text between the words.
    """
    explanation = effects.explanation
    text, read = explanation.text, explanation.read
    start, end = part * PART_CHARACTERS, (part + 1) * PART_CHARACTERS
    content, grammar = (_starting(words, start, end) for words in (read.words, read.grammar))
    numbers = range(*np.searchsorted(read.known, [content.start, content.stop]))
    number_of = dict(zip(read.known[numbers].tolist(), numbers, strict=True))
    spans = [(read.words[place], number_of.get(place)) for place in content]
    spans += [(read.grammar[place], None) for place in grammar if read.grammar[place].gloss]

    reaching_in = span_at(explanation, start)
    shown = reaching_in and (reaching_in.kind != "grammar" or reaching_in.gloss)
    done = reaching_in.end if reaching_in and shown and reaching_in.start < start else start
    laid_out = []
    for span, number in sorted(spans, key=lambda each: each[0].start):
        word = GlossedWord(
            text[done : span.start], text[max(done, span.start) : span.end], span.start
        )
        done = max(done, span.end)
        if number is not None:
            word = _translated(effects, number, word)
        elif span.kind == "grammar":
            word = word._replace(alternatives=((span.gloss, ""),), kind="grammar")
        laid_out.append(word._replace(negated=True) if span.negated else word)
    return [*laid_out, GlossedWord(text[done:end], "")]


def _starting(words: Sequence[Word], start: int, end: int) -> range:
    return range(*(bisect_left(words, edge, key=attrgetter("start")) for edge in (start, end)))


def _translated(effects: ContextEffects, number: int, word: GlossedWord) -> GlossedWord:
    cells = effects.ranked[effects.cells(number)]
    shown = cells[:ALTERNATIVES]
    glosses = [effects.text(number, pair) for pair in effects.pairs[shown].tolist()]
    shares = map(percent, effects.translations.probability[shown].tolist())
    alternatives, more = tuple(zip(glosses, shares, strict=True)), len(cells) - len(shown)
    reading, kind = effects.reading(number), effects.kind(number)
    return GlossedWord(*word[:3], number, reading, alternatives, more, kind)
