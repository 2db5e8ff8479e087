"""A dictionary given as Python data."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cltc.readers.cells import cell_text, is_frame, is_listing, not_readable
from cltc.readers.delimited import FileRow
from cltc.readers.dictionary.word_list import is_header, read_pairs
from cltc.readers.files import Upload
from cltc.readers.records import Dictionary, Entry

# A DataFrame, a Series or dict from word to translations, or rows.
Words = Iterable[Any]

_MOST_COLUMNS = 10
_NAME = "Your dictionary"


def read_words(words: Any) -> tuple[Dictionary, bool | None]:
    """The entries as written, and whether a header puts English first."""
    if not is_listing(words) and not isinstance(words, Mapping):
        raise not_readable(words, "a dictionary", "a dict of words and translations")
    if not is_frame(words) and not hasattr(words, "items"):
        words = list(words)
        if all(isinstance(row, Entry) for row in words):
            return Dictionary([row for row in words if row.glosses], _NAME, format="entries"), False
    rows = [FileRow(n, [*map(_cell, row)]) for n, row in enumerate(_rows(words), 1) if len(row)]
    dictionary, english_first = read_pairs(rows, _NAME)
    return replace(dictionary, format="pairs", credit=""), english_first


def is_row(item: object) -> bool:
    """Whether an item of a list is one entry, and not a whole dictionary."""
    if isinstance(item, Mapping):
        return _has_column_names(item) and not all(map(is_listing, item.values()))
    if isinstance(item, list | tuple) and not isinstance(item, Upload):
        return bool(item) and isinstance(item[0], str)
    return False


def _has_column_names(mapping: Any) -> bool:
    names = [str(name) for name, _ in mapping.items()]
    return len(names) <= _MOST_COLUMNS and all(map(str.isascii, names)) and is_header(names)


def _rows(words: Any) -> list[Any]:
    if isinstance(words, list) and all(isinstance(row, Mapping) for row in words):
        words = {
            name: [row.get(name) for row in words] for name in {k: 0 for r in words for k in r}
        }
        return _from_columns(words)
    if is_frame(words):
        return _from_columns({name: list(column) for name, column in words.items()})
    if not hasattr(words, "items"):
        for row in words:
            if not is_listing(row):
                raise not_readable(row, "an entry", "a word with its translations")
        return words
    if _has_column_names(words) and all(is_listing(cells) for _, cells in words.items()):
        return _from_columns(words)
    return [
        row
        for word, given in words.items()
        for row in (
            [(word, *pair) for pair in given.items()]
            if isinstance(given, Mapping)
            else [(word, given)]
        )
    ]


def _from_columns(columns: Mapping[Any, Any]) -> list[Any]:
    header = [*map(str, columns)]
    return [header] * is_header(header) + list(zip(*columns.values(), strict=False))


def _cell(value: object) -> str:
    return "\n".join(map(cell_text, value)) if is_listing(value) else cell_text(value)
