"""JSON and JSON Lines, as a table."""

import json
import re
from collections.abc import Iterator
from typing import Any

from cltc.errors import InputError
from cltc.readers.delimited import FileRow, numbered_lines
from cltc.readers.files import check_table_size
from cltc.readers.headers import TEXT_NAMES, FileTable, name_key
from cltc.readers.records import Skipped

START = re.compile(r'\s*(?:\{\s*"|\[\s*[{\["])')

# NaN is how pandas writes an empty cell, and a raw tab in a string does no harm.
_DECODER = json.JSONDecoder(parse_constant=lambda _: None, strict=False)
_DEEPEST = 4
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def looks_like_json(text: str) -> bool:
    """Prose may open with a bracketed tag, such as ["Update"], so a plain list has to parse."""
    if not START.match(text):
        return False
    if re.match(r"\s*(?:\[\s*)?\{", text):
        return True
    lines = [line for line in text.split("\n", 20)[:20] if line.strip()]
    return sum(map(_parses, lines)) * 2 > len(lines) or _parses(text)


def _parses(text: str) -> bool:
    try:
        _DECODER.decode(text)
    except (ValueError, RecursionError):
        return False
    return True


def is_json_lines(text: str, named_so: bool) -> bool:
    """Whether more follows the first value. If that value is broken, the file's name decides."""
    text = text.strip()
    try:
        _, end = _DECODER.raw_decode(text)
    except (ValueError, RecursionError):
        return named_so
    return end < len(text)


def read_json_lines(text: str, name: str, keep_empty: bool) -> FileTable:
    """With `keep_empty`, a broken line keeps its place as an empty record."""
    records, skipped = [], []
    check_value_count(text, name)
    for number, line in numbered_lines(text, name):
        try:
            records.append((number, _DECODER.decode(line.rstrip(", "))))
        except (ValueError, RecursionError):
            skipped.append(Skipped(name, number, "not valid JSON"))
            records += [(number, {})] if keep_empty else []
    return _table(records, skipped, name)


def read_json(text: str, name: str) -> FileTable:
    """A record's number stands in for its line."""
    check_value_count(text, name)
    try:
        value = _DECODER.decode(text)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise InputError(
            f"{name} is not valid JSON at line {line}. Mend or export it again."
        ) from None
    return _table(list(enumerate(_records(value), 1)), [], name)


def check_value_count(text: str, name: str) -> None:
    """Before parsing, since an empty object takes a hundred times its size in the file."""
    check_table_size(name, 0, 3 * (text.count("{") + text.count("[")) + text.count(",") // 2)


def _records(value: Any) -> list[Any]:
    """The records in each of the shapes that pandas and web services write."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if any(name_key(key) in TEXT_NAMES and isinstance(value[key], str) for key in value):
        return [value]
    lists = {key: item for key, item in value.items() if isinstance(item, list)}
    if "columns" in lists and "data" in lists and all(isinstance(r, list) for r in lists["data"]):
        return [dict(zip(map(_cell, lists["columns"]), row, strict=False)) for row in lists["data"]]
    # The list may be one level down, as in {"response": {"docs": [...]}}.
    inner = [item for own in value.values() if isinstance(own, dict) for item in own.values()]
    is_wrapper = sum(isinstance(own, dict) for own in value.values()) <= 2
    wrapped = [
        item
        for item in (*lists.values(), *inner * is_wrapper)
        if isinstance(item, list) and item and isinstance(item[0], dict)
    ]
    if wrapped:
        return max(wrapped, key=len)
    if value and len(lists) == len(value) and len(set(map(len, lists.values()))) == 1:
        return [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
    if value and all(isinstance(item, dict) for item in value.values()):
        if not TEXT_NAMES & set(map(name_key, value)):
            return list(value.values())
        keys = dict.fromkeys(key for column in value.values() for key in column)
        return [{name: column.get(key) for name, column in value.items()} for key in keys]
    return [value]


def _table(records: list[tuple[int, Any]], skipped: list[Skipped], name: str) -> FileTable:
    fields = [(line, _fields(record)) for line, record in records]
    keys = list(dict.fromkeys(key for _, record in fields for key in record))
    check_table_size(name, len(records), len(keys) * len(records))
    rows = [FileRow(line, [_cell(record.get(key)) for key in keys]) for line, record in fields]
    return FileTable([_cell(key) for key in keys], rows if keys else [], skipped)


def _fields(record: Any) -> dict[str, Any]:
    if isinstance(record, list):
        return {f"column {number}": item for number, item in enumerate(record, 1)}
    return dict(_flattened(record, "")) if isinstance(record, dict) else {"text": record}


def _flattened(record: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    """A nested object's fields are named by their paths, such as data.text."""
    for key, value in record.items():
        if isinstance(value, dict) and value and prefix.count(".") < _DEEPEST:
            yield from _flattened(value, f"{prefix}{key}.")
        elif isinstance(value, list) and name_key(key) in TEXT_NAMES and _are_strings(value):
            yield prefix + key, "\n".join(value)  # Paragraphs.
        else:
            yield prefix + key, value


def _are_strings(values: list[Any]) -> bool:
    return all(isinstance(value, str) for value in values)


def _cell(value: Any) -> str:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # Half an emoji, left by a program that cut the text short, cannot be shown or saved.
    return _LONE_SURROGATE.sub("\ufffd", text)
