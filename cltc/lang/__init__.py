"""A string -> words with character offsets."""

from collections.abc import Callable, Collection

from cltc.lang import base
from cltc.lang.base import Tokeniser, Word

__all__ = ["Tokeniser", "Word", "folding_for", "tokeniser_for"]

# Each language's libraries are imported only when a model of that language is used.


def folding_for(language: str) -> Callable[[str], str]:
    """What turns a dictionary's headword into the key that the language's tokeniser looks up."""
    if language == "zh":
        from cltc.lang import chinese

        return chinese.fold
    return base.fold


def tokeniser_for(language: str, headwords: Collection[str]) -> Tokeniser:
    if language == "ja":
        from cltc.lang.japanese import JapaneseTokeniser

        return JapaneseTokeniser(headwords)
    if language == "zh":
        from cltc.lang.chinese import ChineseTokeniser

        return ChineseTokeniser(headwords)
    from cltc.lang.spaced import SpacedTokeniser

    return SpacedTokeniser(headwords, language)
