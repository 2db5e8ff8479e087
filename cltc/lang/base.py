"""What every source-language tokeniser shares.

A tokeniser cuts a text into *units*, each of which is looked up once and cached. A unit's *role*
is one letter, so the rules that depend on context are regular expressions over a text's roles,
and Python runs only where one matches.
"""

import re
import threading
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Generic, NamedTuple, TypeVar

from cltc.lang import folding
from cltc.lang.tokens import SENTENCE_END, Tag, Token, Word

K = TypeVar("K")
V = TypeVar("V")
Span = tuple[int, int]
Pieces = list[Any]  # What a piece is depends on the language.

# The roles that mean the same in every language. A module's own roles are letters.
END, PUNCTUATION, NEGATION, NUMERAL, JOINED = ".", "-", "!", "#", "_"
_FULL_STOPS = frozenset("。｡.．!！?？\n।؟")


class Memo(dict[K, V], Generic[K, V]):
    """A memoised function, as a dict: a hit is much cheaper than an `lru_cache` call."""

    # Keeps a long-running server's memory bounded whatever visitors paste.
    CAPACITY = 500_000

    def __init__(self, compute: Callable[[K], V]) -> None:
        self.compute = compute

    def __missing__(self, argument: K) -> V:
        if len(self) >= self.CAPACITY:
            self.clear()
        result = self[argument] = self.compute(argument)
        return result


class CostlyMemo(Memo[K, V]):
    """A `Memo` whose threads wait for a result rather than work it out twice."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        super().__init__(compute)
        self._lock = threading.Lock()

    def __missing__(self, argument: K) -> V:
        with self._lock:
            return self[argument] if argument in self else super().__missing__(argument)


@dataclass(slots=True, eq=False)
class Unit:
    """A morpheme, word or punctuation mark, as it reads out of context."""

    text: str
    role: str
    token: Token | None = None  # Of a content word or a sentence's end.
    hint: str | None = None  # Of a grammar word: what it does, or "".
    lemma: str = ""  # Of an inflected grammar word.


def punctuation(text: str) -> Unit:
    if not _FULL_STOPS.isdisjoint(text):
        return Unit(text, END, SENTENCE_END)
    return Unit(text, PUNCTUATION)


def negation(key: str, english: str) -> Token:
    """Unlike other grammar, it is evidence: the English documents' "not" tells a sentiment."""
    return Token(key, tag=Tag.NEGATION, gloss=english)


class Parse:
    """A text's units, and what the rules have made of them so far."""

    def __init__(self, units: list[Unit], spans: Callable[[], Sequence[Span]]) -> None:
        self.units = units
        self.spans = spans  # Called only when offsets are wanted.
        self.roles = bytearray("".join([unit.role for unit in units]), "ascii")
        self.tokens = [unit.token for unit in units]
        self.ends: dict[int, int] = {}  # Of the words that take several units.
        self.hints: dict[int, str] = {}  # Of the units that are grammar only here.

    def find(self, pattern: re.Pattern[bytes]) -> Iterator[re.Match[bytes]]:
        return pattern.finditer(bytes(self.roles))

    def text(self, first: int, end: int) -> str:
        return "".join([unit.text for unit in self.units[first:end]])

    def join(self, first: int, end: int, token: Token, role: str) -> None:
        """Read these units as one word."""
        self.tokens[first] = token
        self.roles[first] = ord(role)
        for place in range(first + 1, end):
            self.tokens[place] = None
            self.roles[place] = ord(JOINED)
        self.ends[first] = end

    def spread_names(self, names: dict[Token, Token]) -> None:
        """Replace these tokens, since a word that is a name once is one throughout a document."""
        if names:
            self.tokens = list(map(names.get, self.tokens, self.tokens))  # type: ignore[arg-type]

    def make_grammar(self, place: int, hint: str, role: str = "g") -> None:
        self.tokens[place] = None
        self.roles[place] = ord(role)
        self.hints[place] = hint


class Tokeniser(ABC):
    """Finds a text's words and their headwords. Safe to share between threads."""

    # What is cut out of a text before it is read, since it may stand inside a word.
    ignored = re.compile(f"[{folding.INVISIBLE}]+")

    def __init__(
        self, headwords: Collection[str], language: str, senses: Callable[[str], int]
    ) -> None:
        self.headwords = headwords
        self.language = language
        self.senses = senses
        # The headword that a user typed for a spelling, or "". None if they typed nothing.
        self.typed_key: Memo[str, str] | None = None

    @abstractmethod
    def segment(self, text: str) -> Pieces:
        """The first cut, by a compiled library that knows nothing of the dictionary."""

    @abstractmethod
    def parse(self, text: str, pieces: Pieces, /) -> Parse: ...

    @abstractmethod
    def negated(self, parse: Parse) -> Iterable[int]:
        """The units at which negated words start."""

    def _read(self, texts: Sequence[str]) -> Iterator[Parse]:
        texts = [self.ignored.sub("", text) for text in texts]
        # All are cut first. Taking turns, the library's tables and ours would push each other out
        # of the processor's cache.
        pieces = list(map(self.segment, texts))
        return map(self._with_typed, map(self.parse, texts, pieces))

    def _with_typed(self, parse: Parse) -> Parse:
        if (typed := self.typed_key) is not None:
            for place, unit in enumerate(parse.units):
                is_grammar = unit.hint is not None and parse.roles[place] != ord(JOINED)
                if is_grammar and (key := typed[unit.text] or typed[unit.lemma]):
                    parse.tokens[place] = parse.tokens[place] or Token(key)
        return parse

    def tokens(self, text: str) -> list[Token]:
        """The content words and sentence ends, without the cost of the offsets."""
        return self.tokens_of([text])[0]

    def tokens_of(self, texts: Sequence[str]) -> list[list[Token]]:
        return [list(filter(None, parse.tokens)) for parse in self._read(texts)]

    def keys(self, text: str) -> list[str]:
        """The keys of the content words that need a dictionary: no names and no numbers."""
        tokens = self.tokens(text)
        return [token.key for token in tokens if token.kind == "word" and token.tag != Tag.NEGATION]

    def words(self, text: str) -> list[Word]:
        """Every word in order, grammar too, with offsets into `text` as it was given."""
        return [word for word in self.words_and_ends(text) if not word.ends_sentence]

    def words_and_ends(self, text: str) -> list[Word]:
        (parse,) = self._read([text])
        spans, negated, joined = parse.spans(), set(self.negated(parse)), ord(JOINED)
        words: list[Word] = []
        for place, (unit, token) in enumerate(zip(parse.units, parse.tokens, strict=True)):
            if token is None:
                hint = parse.hints.get(place, unit.hint)
                if hint is None or parse.roles[place] == joined:
                    continue
                token = Token(unit.text, "grammar", gloss=hint)
            end = spans[parse.ends.get(place, place + 1) - 1][1]
            # One character may hold two morphemes (㍿, 갔), and then shows only the first.
            start = max(spans[place][0], words[-1].end if words else 0)
            if start < end or token.kind != "grammar" or token is SENTENCE_END:
                words.append(Word(min(start, end - 1), end, token, place in negated))
        return _restored(words, [gap.span() for gap in self.ignored.finditer(text)])


def _restored(words: list[Word], gaps: list[Span]) -> list[Word]:
    """Move offsets from the text without the gaps to the text with them."""
    if not gaps:
        return words
    shifts = [0, *accumulate(end - start for start, end in gaps)]
    places = [start - shift for (start, _), shift in zip(gaps, shifts, strict=False)]
    return [
        Word(
            start + shifts[bisect_right(places, start)],
            end + shifts[bisect_right(places, end - 1)],
            token,
            negated,
        )
        for start, end, token, negated in words
    ]


class Language(NamedTuple):
    """How one language is read."""

    tokeniser: Callable[[Collection[str], str, Callable[[str], int]], Tokeniser]
    fold: Callable[[str], str] = folding.fold


def table(text: str) -> dict[str, str]:
    """Read "der die: the; im: in the; zu" as each word with its English, which may be empty."""
    rows = (row.partition(":") for row in text.split(";"))
    return {word: " ".join(gloss.split()) for words, _, gloss in rows for word in words.split()}


def consecutive(units: Sequence[Unit]) -> list[Span]:
    """The spans of units whose texts are as long as what they were cut from, with no gaps."""
    ends = list(accumulate(len(unit.text) for unit in units))
    return list(zip([0, *ends], ends, strict=False))


def cut_at_headwords(text: str, is_headword: Callable[[str], bool], longest: int) -> Iterator[str]:
    """Cut unspaced text at its longest headwords. What lies between them is one part."""
    start = unknown_from = 0
    while start < len(text):
        ends = range(min(len(text), start + longest), start, -1)
        end = next((end for end in ends if is_headword(text[start:end])), None)
        if end is None:
            start += 1
            continue
        if unknown_from < start:
            yield text[unknown_from:start]
        yield text[start:end]
        start = unknown_from = end
    if unknown_from < start:
        yield text[unknown_from:]
