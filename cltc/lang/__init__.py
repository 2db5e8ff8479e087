"""A string -> words with character offsets. Each language's rules are in a module of its own."""

from collections.abc import Callable, Collection
from functools import cache
from importlib import import_module

from cltc.lang.base import Language, Memo, Tokeniser
from cltc.lang.tokens import Senses, Tag, Token, Word

__all__ = [
    "Language",
    "Senses",
    "Tag",
    "Token",
    "Tokeniser",
    "Word",
    "folding_for",
    "rules_for",
    "tokeniser_for",
]

# Each module defines LANGUAGE. It is imported, with its libraries, only when it is first needed.
# A language that is not listed is read by the default rules of `spaced`.
_MODULES = {
    "az": "turkish",
    "de": "german",
    "es": "spanish",
    "fr": "french",
    "ja": "japanese",
    "ko": "korean",
    "la": "latin",
    "ru": "russian",
    "tr": "turkish",
    "zh": "chinese",
}


@cache
def rules_for(language: str) -> Language:
    return import_module(f"cltc.lang.{_MODULES.get(language, 'spaced')}").LANGUAGE


def folding_for(language: str) -> Callable[[str], str]:
    """What turns a dictionary's headword into the key that the language's tokeniser looks up."""
    return rules_for(language).fold


def tokeniser_for(
    language: str,
    headwords: Collection[str],
    senses: Callable[[str], int] = lambda _: 0,
    typed: Collection[str] = (),
) -> Tokeniser:
    """`senses` gives a key's `Senses`. A user's `typed` headwords are never taken for grammar."""
    rules = rules_for(language)
    tokeniser = rules.tokeniser(headwords, language, senses)
    if typed:
        tokeniser.typed_key = Memo(lambda text: key if (key := rules.fold(text)) in typed else "")
    return tokeniser
