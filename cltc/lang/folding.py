"""One spelling for the many ways in which a word is typed. Applied to headwords and text alike."""

import re
import unicodedata

# Soft hyphens, zero-width and direction marks, and variation selectors, as a character class.
INVISIBLE = (
    "\xad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef"
)
_HEBREW_POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
_ARABIC_VOWELS = "\u0640\u064b-\u065f\u0670"
# Accents on Cyrillic letters only mark the stress, for learners.
_STRESS = "\u0300\u0301"
_OPTIONAL = f"{INVISIBLE}{_HEBREW_POINTS}{_ARABIC_VOWELS}{_STRESS}"
_USUAL = dict.fromkeys("’‘ʼʻ׳", "'") | dict.fromkeys("‐־", "-") | {"״": '"', "ѐ": "е", "ѝ": "и"}
_UNUSUAL = re.compile(
    f"[{_OPTIONAL}{''.join(_USUAL)}](?:(?<![{_STRESS}])|(?<=[\u0400-\u04ff][{_STRESS}]))"
)


def fold(text: str) -> str:
    """Normalise width, case and apostrophes, and drop the marks that writers may leave out."""
    if text.isascii():
        return text.lower()
    folded = unicodedata.normalize("NFKC", text).casefold()
    return _UNUSUAL.sub(_usual, folded) or folded


def _usual(match: re.Match[str]) -> str:
    return _USUAL.get(match[0], "")
