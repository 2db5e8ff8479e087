"""Python values as a table's cells. pandas is recognised by its behaviour, and never imported."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeGuard

from cltc.errors import InputError


def cell_text(value: Any) -> str:
    """None, NaN and pandas' NA are empty. A column with such gaps holds 1.0 for 1."""
    if isinstance(value, str):
        return str(value)
    if value is None or str(value) in ("nan", "<NA>", "NaT"):
        return ""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def is_frame(value: object) -> bool:
    return hasattr(value, "columns") and hasattr(value, "items")


def is_listing(value: object) -> TypeGuard[Iterable[Any]]:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def not_readable(value: object, wanted: str, example: str) -> InputError:
    return InputError(f"{value!r:.40} cannot be read as {wanted}. Give {example}.")
