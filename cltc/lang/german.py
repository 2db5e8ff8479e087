"""German words."""

from cltc.lang.base import Language
from cltc.lang.spaced import SpacedTokeniser


class GermanTokeniser(SpacedTokeniser):
    def _lemma_first(self, spelling: str) -> bool:
        # Nouns are capitalised, so "waren" is a form of "sein", not the headword "Waren".
        return spelling.islower()


LANGUAGE = Language(GermanTokeniser)
