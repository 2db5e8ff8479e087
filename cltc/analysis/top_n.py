"""The top few of a list, and the others as one row."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cltc.analysis.wording import counted

T = TypeVar("T")


def top_and_rest(
    items: Sequence[T], rows: int, weight: Callable[[T], float] | None = None
) -> tuple[list[T], list[T]]:
    """The first or weightiest items, in their own order, and the rest, which is never just one.

    With one row for the rest, they fill at most `rows` rows.
    """
    places = range(len(items))
    ranked = sorted(places, key=lambda place: -weight(items[place])) if weight else places
    kept = set(ranked if len(items) <= rows else ranked[: rows - 1])
    return [items[n] for n in places if n in kept], [items[n] for n in places if n not in kept]


def folded(
    items: Sequence[T],
    rows: int,
    label: Callable[[T], str],
    noun: tuple[str, ...] = ("other",),
    weight: Callable[[T], float] | None = None,
) -> list[tuple[str, list[T]]]:
    """`top_and_rest` as labelled groups. Only the rest, such as "5 others", has several members."""
    top, rest = top_and_rest(items, rows, weight)
    others = [(counted(len(rest), *noun), rest)] if rest else []
    return [(label(item), [item]) for item in top] + others
