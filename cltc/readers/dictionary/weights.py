"""A column of weights, whose commas and points may mark decimals or thousands."""

import math
import re
import unicodedata
from collections.abc import Sequence

from cltc.readers.headers import is_number

_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’\u202f])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def is_weight(cell: str) -> bool:
    return is_number(cell) or bool(_GROUPED.fullmatch(cell.strip()))


def read_weights(cells: Sequence[str]) -> list[float | None]:
    """1 for an empty cell, and None for one that is not a number above 0.

    1,200 is a thousand and more, and 1.200 is not, unless other cells show a decimal comma.
    """
    numbers = {cell: unicodedata.normalize("NFKC", cell).strip() for cell in set(cells)}
    has_decimal_comma = any(
        "," in _ungrouped(number) or number.count(".") > 1
        for number in numbers.values()
        if is_weight(number) and not _EITHER.fullmatch(number)
    )
    decimal = "," if has_decimal_comma else "."
    weights = {cell: _weight(number, decimal) for cell, number in numbers.items()}
    return [weights[cell] for cell in cells]


def _weight(number: str, decimal: str) -> float | None:
    if not (_EITHER.fullmatch(number) and decimal in number):
        number = _ungrouped(number)
    weight = float(number.replace(",", ".")) if is_number(number) else 0 if number else 1.0
    return weight if 0 < weight < math.inf else None


def _ungrouped(number: str) -> str:
    grouped = _GROUPED.fullmatch(number)
    return number.replace(grouped[1], "") if grouped else number
