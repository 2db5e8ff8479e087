"""Which language a text is in, and when such a guess can be trusted."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

_SURE = 0.8
_FEWEST_LETTERS = 20
# Languages that the identifier takes for one another.
_LOOK_ALIKE = ("no nb nn da", "id ms", "sr hr bs", "gl pt", "gl es", "hi mr ne", "af nl", "zu xh")


def identify(sample: str) -> str | None:
    """The ISO 639-1 code of the sample's language, or None if unsure."""
    letters = sum(map(str.isalpha, sample))
    kana = len(re.findall("[ぁ-ゖァ-ヺｦ-ﾝ]", sample))
    han = len(re.findall("[\u3400-\u9fff]", sample))
    # A Chinese or Japanese character says as much as several letters do.
    if kana + han > letters / 4:
        return "ja" if kana > han / 20 else "zh"
    if letters < _FEWEST_LETTERS:
        return None
    language, probability = _identifier().classify(sample)
    return language if probability >= _SURE and len(language) == 2 else None


def likeliest(sample: str, count: int) -> list[str]:
    """The codes of the languages that the sample is likeliest to be in, however unsure."""
    return [language for language, _ in _identifier().rank(sample)[:count]]


def written_in_han(language: str | None) -> bool:
    """Such languages share so many words that dictionary coverage cannot tell them apart, while
    their script tells them from every other language for certain."""
    return language in ("ja", "zh")


def clashes(guessed: str | None, language: str, texts: Sequence[str]) -> bool:
    """Whether the guess for `texts` is good evidence that they are not in `language`."""
    if (guessed, language) == ("zh", "ja"):  # A little Japanese may well have no kana.
        return sum(map(len, texts)) > 1000 or any("，" in text and "。" in text for text in texts)
    alike = any({guessed, language} <= set(group.split()) for group in _LOOK_ALIKE)
    return guessed not in (None, language) and language != "und" and not alike


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
