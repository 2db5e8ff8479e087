"""Suggest the language of a corpus."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_SURE = 0.8
_FEWEST_LETTERS = 20


def suggest_language(texts: Sequence[str]) -> str | None:
    """The ISO 639-1 code of the language that most of `texts` are in, or None if unsure."""
    sample = " ".join(text[:300] for text in spread(texts, 60))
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


def spread(items: Sequence[T], count: int) -> Sequence[T]:
    """About `count` items, evenly spaced, since files are often sorted."""
    return items[:: max(len(items) // count, 1)]


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
