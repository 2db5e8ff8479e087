"""Turkish and Azerbaijani words."""

from cltc.lang import folding
from cltc.lang.base import Language, Unit
from cltc.lang.spaced import SpacedTokeniser

_DOTS = str.maketrans("Iİ", "ıi")


def fold(text: str) -> str:
    """I and i are different letters, with the capitals of ı and i."""
    return folding.fold(text.replace("I\u0307", "İ").translate(_DOTS))


class TurkishTokeniser(SpacedTokeniser):
    fold = staticmethod(fold)

    def _parts(self, piece: str) -> list[Unit]:
        # An apostrophe parts a name from its ending: Ankara'da.
        name, apostrophe, ending = piece.replace("’", "'").partition("'")
        if not apostrophe:
            return super()._parts(piece)
        return [*self._cut(name), Unit(apostrophe + ending, "g", hint="ending")]


LANGUAGE = Language(TurkishTokeniser, fold)
