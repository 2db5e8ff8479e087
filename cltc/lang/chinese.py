"""Chinese words, in either script."""

import re
from functools import cache

import opencc

from cltc.lang import base
from cltc.lang.base import Language, Memo, PieceTokeniser, Word, longest_headwords

LONGEST_HEADWORD = 8
_LATIN_WORD = re.compile(r"[a-z][a-z0-9]*")
_HAN = re.compile(r"[\u3007\u3400-\u9fff\U00020000-\U0003ffff]+")
# Aspect, structure and mood particles. Their rare full meanings (的 "target") would drown the rest.
_PARTICLES = frozenset("的了着著吗呢吧啊呀嘛之地得")


@cache
def _converter() -> opencc.OpenCC:
    return opencc.OpenCC("t2s")


def _fold_character(code: int) -> str:
    character = "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)
    folded = base.fold(character)
    if _HAN.match(folded):
        folded = _converter().convert(folded)
    return folded if len(folded) == 1 else character


_FOLDED: Memo[int, str] = Memo(_fold_character)


def fold(text: str) -> str:
    """Fold and simplify one character at a time, so that offsets survive."""
    return text.translate(_FOLDED)


class ChineseTokeniser(PieceTokeniser):
    def pieces(self, text: str) -> list[str]:
        import rjieba  # Loads its word list on import, which reading a dictionary does not need.

        return rjieba.cut(fold(text))

    def resolve(self, piece: str) -> list[Word]:
        if piece in _PARTICLES or not any(map(str.isalpha, piece)):
            return []
        if piece in self.headwords:
            return [Word(0, len(piece), piece)]
        words = [Word(*match.span(), match[0]) for match in _LATIN_WORD.finditer(piece)]
        for run in _HAN.finditer(piece):
            for start, end, key in longest_headwords(
                run[0], self.headwords.__contains__, LONGEST_HEADWORD
            ):
                if key not in _PARTICLES:
                    words.append(Word(run.start() + start, run.start() + end, key))
        return sorted(words)


LANGUAGE = Language(ChineseTokeniser, fold)
