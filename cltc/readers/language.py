"""Suggest the language of a corpus."""

from collections.abc import Sequence
from typing import TypeVar

from cltc.lang.identification import identify

T = TypeVar("T")


def suggest_language(texts: Sequence[str]) -> str | None:
    """The ISO 639-1 code of the language that most of `texts` are in, or None if unsure."""
    return identify(" ".join(text[:300] for text in spread(texts, 60)))


def spread(items: Sequence[T], count: int) -> Sequence[T]:
    """About `count` items, evenly spaced, since files are often sorted."""
    return items[:: max(len(items) // count, 1)]
