"""Latin words."""

from cltc.lang import folding
from cltc.lang.base import Language
from cltc.lang.spaced import SpacedTokeniser

_LENGTH_MARKS = str.maketrans("āēīōūȳăĕĭŏŭ", "aeiouyaeiou")


def fold(text: str) -> str:
    """Dictionaries mark the lengths of vowels, and texts do not."""
    return folding.fold(text).translate(_LENGTH_MARKS)


class LatinTokeniser(SpacedTokeniser):
    fold = staticmethod(fold)


LANGUAGE = Language(LatinTokeniser, fold)
