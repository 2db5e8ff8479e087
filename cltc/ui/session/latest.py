"""Keeping only the last result of a computation, so that a click repeats nothing."""

from collections.abc import Callable, MutableMapping
from typing import Any, TypeVar

T = TypeVar("T")


def latest(
    store: MutableMapping[Any, Any], name: str, inputs: object, compute: Callable[[], T]
) -> T:
    kept = store.get(name)
    if kept is None or kept[0] != inputs:
        kept = store[name] = inputs, compute()
    return kept[1]
