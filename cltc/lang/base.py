"""What every source-language tokeniser shares."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Word(NamedTuple):
    """A content word. `key` is its headword, or its folded spelling if it has none."""

    start: int
    end: int
    key: str


def fold(text: str) -> str:
    """Normalise width and case. Applied to headwords and to a document's words alike."""
    return unicodedata.normalize("NFKC", text).casefold()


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


class Tokeniser(ABC):
    """Finds a text's content words and their headwords. Safe to share between threads."""

    def __init__(self, headwords: Collection[str], language: str) -> None:
        self.headwords = headwords
        self.language = language

    @abstractmethod
    def words(self, text: str) -> list[Word]:
        """The content words in order, with offsets into `text` as it was given."""

    @abstractmethod
    def keys(self, text: str) -> list[str]:
        """The keys of `words(text)`, without the cost of the offsets."""


class Language(NamedTuple):
    """How one language is read."""

    tokeniser: Callable[[Collection[str], str], Tokeniser]
    fold: Callable[[str], str] = fold


class PieceTokeniser(Tokeniser):
    """For languages where a piece of text means the same words wherever it stands."""

    def __init__(self, headwords: Collection[str], language: str) -> None:
        super().__init__(headwords, language)
        self._words_of: Memo[str, list[Word]] = Memo(self.resolve)
        self._keys_of: Memo[str, list[str]] = Memo(
            lambda piece: [word.key for word in self.resolve(piece)]
        )

    @abstractmethod
    def pieces(self, text: str) -> Iterable[str]:
        """Consecutive pieces whose lengths add up to the text's."""

    @abstractmethod
    def resolve(self, piece: str) -> list[Word]:
        """The words of one piece, with offsets into the piece."""

    def words(self, text: str) -> list[Word]:
        words = []
        offset = 0
        for piece in self.pieces(text):
            for start, end, key in self._words_of[piece]:
                words.append(Word(offset + start, offset + end, key))
            offset += len(piece)
        return words

    def keys(self, text: str) -> list[str]:
        return list(chain.from_iterable(map(self._keys_of.__getitem__, self.pieces(text))))


def longest_headwords(
    piece: str, is_headword: Callable[[str], bool], longest: int
) -> Iterator[Word]:
    """Cut unspaced text at its longest headwords. What lies between is an unknown word."""
    start = unknown_from = 0
    while start < len(piece):
        ends = range(min(len(piece), start + longest), start, -1)
        end = next((end for end in ends if is_headword(piece[start:end])), None)
        if end is None:
            start += 1
            continue
        if unknown_from < start:
            yield Word(unknown_from, start, piece[unknown_from:start])
        yield Word(start, end, piece[start:end])
        start = unknown_from = end
    if unknown_from < start:
        yield Word(unknown_from, start, piece[unknown_from:])
