"""Words of languages that are written with spaces."""

from collections.abc import Collection
from functools import cached_property

import regex
import simplemma
import Stemmer
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from cltc.lang.base import Language, Memo, PieceTokeniser, Word, fold, longest_headwords

# \p{M} keeps the vowel signs of Indic scripts inside their words.
_RUN = r"[\p{L}\p{M}\p{N}\u200c\u200d]+"
_PIECE = regex.compile(
    rf"https?://\S+|@\w+|{_RUN}(?:['’-]{_RUN})*|[^\p{{L}}\p{{M}}\p{{N}}@]+|.", regex.DOTALL
)
_PART = regex.compile(_RUN)
_NOT_A_WORD = regex.compile(r"https?://|@|\P{L}*\Z")
_UNSPACED_SCRIPT = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Hangul}]")
SHORTEST_COMPOUND_PART = 4
LONGEST_WORD = 60
LONGEST_UNSPACED_WORD = 20
LONGEST_PHRASE = 3


class SpacedTokeniser(PieceTokeniser):
    def __init__(self, headwords: Collection[str], language: str) -> None:
        super().__init__(headwords, language)
        openings = {key.partition(" ")[0] for key in headwords if " " in key}
        self._opens_phrase: Memo[str, bool] = Memo(lambda piece: fold(piece) in openings)

    def pieces(self, text: str) -> list[str]:
        """Words and what lies between them. Neighbours that form a headword are one piece."""
        pieces = _PIECE.findall(text)
        joined, last = [], -1
        for first, piece in enumerate(pieces):
            if first <= last:
                continue
            if self._opens_phrase[piece]:
                for count in range(2 * LONGEST_PHRASE - 1, 2, -2):
                    phrase = pieces[first : first + count]
                    if set(phrase[1::2]) == {" "} and fold("".join(phrase)) in self.headwords:
                        piece, last = "".join(phrase), first + count - 1
                        break
            joined.append(piece)
        return joined

    def resolve(self, piece: str) -> list[Word]:
        if _NOT_A_WORD.match(piece):
            return []
        if key := self._headword(piece):
            return [Word(0, len(piece), key)]
        parts = list(_PART.finditer(piece))
        if len(parts) > 1:
            return [
                Word(part.start() + start, part.start() + end, key)
                for part in parts
                for start, end, key in self.resolve(part[0])
            ]
        if _UNSPACED_SCRIPT.match(piece):
            return [
                Word(start, end, fold(key))
                for start, end, key in longest_headwords(
                    piece, lambda part: fold(part) in self.headwords, LONGEST_UNSPACED_WORD
                )
            ]
        return self._compound(piece, 0) or [Word(0, len(piece), fold(piece))]

    def _headword(self, spelling: str) -> str | None:
        """The headword of the surface, else of its lemma, else of its stem."""
        folded = fold(spelling).replace("’", "'")
        if not self._lemma_first(spelling) and folded in self.headwords:
            return folded
        if self.language in SUPPORTED_LANGUAGES and len(folded) <= LONGEST_WORD:
            lemma = fold(simplemma.lemmatize(spelling, lang=self.language))
            if lemma in self.headwords:
                return lemma
        if folded in self.headwords:
            return folded
        return self._headword_of_stem.get(self._stems([folded])[0])

    def _lemma_first(self, spelling: str) -> bool:
        return False

    def _compound(self, piece: str, start: int) -> list[Word]:
        """Cut `piece[start:]` wholly into headwords, the first as long as can be."""
        if len(piece) > LONGEST_WORD:
            return []
        shortest = SHORTEST_COMPOUND_PART
        for cut in range(len(piece) - shortest, start + shortest - 1, -1):
            first = fold(piece[start:cut])
            # A linking letter may follow the first part: Arbeit-s-markt.
            first = first if first in self.headwords else first[:-1]
            if len(first) < shortest or first not in self.headwords:
                continue
            if last := self._headword(piece[cut:]):
                return [Word(start, cut, first), Word(cut, len(piece), last)]
            if rest := self._compound(piece, cut):
                return [Word(start, cut, first), *rest]
        return []

    def _stems(self, words: list[str]) -> list[str]:
        try:
            return Stemmer.Stemmer(self.language, 0).stemWords(words)
        except KeyError:  # Snowball has no stemmer for this language.
            return words

    @cached_property
    def _headword_of_stem(self) -> dict[str, str]:
        # Longest first, so that the shortest headword of a stem is the one that stays.
        single = sorted((key for key in self.headwords if " " not in key), key=len, reverse=True)
        return dict(zip(self._stems(single), single, strict=True))


LANGUAGE = Language(SpacedTokeniser)
