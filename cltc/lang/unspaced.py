"""Rules that Japanese, Chinese and Korean share."""

import re
import unicodedata
from collections.abc import Callable

from cltc.lang.base import Parse
from cltc.lang.folding import INVISIBLE, fold
from cltc.lang.tokens import Tag, Token

LONGEST_COMPOUND = 4
_SURROGATE = re.compile("[\ud800-\udfff]")
_WIDE = "\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uff10-\uff9f\U00020000-\U0003ffff"
# Text from a PDF breaks its lines anywhere, also inside a word. A blank line is a real break.
# So is a space, unless it only sets off digits: 2005 年.
WRAPPING = re.compile(
    rf"[ \t\r\n{INVISIBLE}](?:(?<![ \t\r\n])|(?<=\d )(?=[{_WIDE}])(?!\d)"
    rf"|(?:(?<=[{_WIDE}][ \t\r])[ \t\r]*+\n|(?<=[{_WIDE}]\n))[ \t]*+(?=\S)"
    rf"|(?:(?<=\w\r)\n|(?<=\w\n))(?=[{_WIDE}]))"
)


def without_surrogates(text: str) -> str:
    """Half a surrogate pair, which JSON can hold, cannot be handed to a compiled tokeniser."""
    return _SURROGATE.sub("\ufffd", text)


def join_compounds(
    parse: Parse, runs: re.Pattern[bytes], compound: Callable[[str], Token | None], role: str
) -> None:
    """Within each run of units, join neighbours that form a headword, the longest first."""
    units = parse.units
    for run in parse.find(runs):
        first, stop = run.span()
        while first < stop - 1:
            text, token, end = units[first].text, None, first + 1
            for place in range(first + 1, min(first + LONGEST_COMPOUND, stop)):
                text += units[place].text
                if longer := compound(text):
                    token, end = longer, place + 1
            # A name gives up its suffix to the next compound: 静岡 県警, not 静岡県 警.
            yields = token and end == first + 2 < stop and units[first].role == "N"
            if yields and len(units[end].text) == 1 and compound(parse.text(first + 1, end + 1)):
                end = first + 1
            elif token:
                parse.join(first, end, token, role)
            first = end


def join_numbers(
    parse: Parse, numerals: re.Pattern[bytes], read: Callable[[str], Token | None]
) -> None:
    """Join each numeral with its counter, which may be two units: 日 and 間."""
    done = 0
    for match in parse.find(numerals):
        first, last = match.span()
        for end in range(min(last + 2, len(parse.units)), last - 1, -1) if first >= done else ():
            if token := read(text := parse.text(first, end)):
                # A bare numeral in characters may yet begin a compound: 三 and 角形.
                if end > first + 1 or text.isascii():
                    parse.join(first, done := end, token, "c")
                break


def latin_word(surface: str, is_headword: bool) -> Token:
    """A word in Latin script, which stands for itself unless the dictionary knows better."""
    written = unicodedata.normalize("NFKC", surface)
    if written.islower():
        return Token(fold(written), gloss="" if is_headword else written)
    return Token(fold(written), "name", Tag.NAME, written)
