"""From an inflected form to its headword, through simplemma and then Snowball."""

from collections.abc import Callable, Collection
from functools import cached_property

import simplemma
import Stemmer
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

LONGEST_WORD = 60
SHORTEST_STEM = 4  # A shorter one is shared by unrelated words.
# Where the libraries know a language by another code.
_SIMPLEMMA_CODES = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs"}
_SNOWBALL_CODES = {"nb": "no", "nn": "no", "hr": "sr", "bs": "sr"}


class Lemmatiser:
    def __init__(
        self, headwords: Collection[str], language: str, fold: Callable[[str], str]
    ) -> None:
        self.headwords, self.fold = headwords, fold
        code = _SIMPLEMMA_CODES.get(language, language)
        self._code = code if code in SUPPORTED_LANGUAGES else None
        self._stemmer_code = _SNOWBALL_CODES.get(language, language)

    def lemma(self, spelling: str) -> str:
        """Folded, and not always a headword. Capitals count: "Waren" is no form of "sein"."""
        folded = self.fold(spelling)
        if not self._code or len(spelling) > LONGEST_WORD:
            return folded
        # simplemma knows no form with stress marks or vowel points.
        plain = spelling if folded == spelling.casefold() else folded
        return self.fold(simplemma.lemmatize(plain, lang=self._code))

    def may_know(self, spelling: str) -> bool:
        """False only if the language's word list lacks this form."""
        return not self._code or simplemma.is_known(spelling, lang=self._code)

    def by_stem(self, folded: str) -> str | None:
        """The shortest headword with the same stem."""
        return self._headword_of_stem.get(self._stems([folded])[0])

    def _stems(self, words: list[str]) -> list[str]:
        try:
            return Stemmer.Stemmer(self._stemmer_code, 0).stemWords(words)
        except KeyError:  # Snowball has no stemmer for this language.
            return words

    @cached_property
    def _headword_of_stem(self) -> dict[str, str]:
        single = sorted((key for key in self.headwords if " " not in key), key=len, reverse=True)
        stems = zip(self._stems(single), single, strict=True)
        return {stem: key for stem, key in stems if len(stem) >= SHORTEST_STEM}
