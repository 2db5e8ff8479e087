"""A corpus given as Python data."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from cltc.readers.cells import cell_text, is_frame, is_listing, not_readable
from cltc.readers.corpus.columns import like_labels
from cltc.readers.corpus.from_table import Options, corpus_from_table
from cltc.readers.delimited import FileRow
from cltc.readers.files import Source, Upload
from cltc.readers.headers import LABEL_NAMES, TEXT_NAMES, FileTable, distinct_names, name_key
from cltc.readers.records import Corpus

# Files, texts, (text, label) pairs, records, a Series, a DataFrame or a dict.
Data = Iterable[Any]

_NAME = "Your data"
_FILE_NAME = re.compile(r"(?i).{1,300}\.(?:[ct]sv|txt|jsonl?|ndjson|xlsx?|zip|tar|t?gz|bz2|xz)")


def as_sources(given: object) -> list[Source] | None:
    """The files that are meant, or None for data. Strings are files if they all look it."""
    if isinstance(given, str | os.PathLike | Upload):
        return [given]
    is_list = isinstance(given, list | tuple | set)
    return list(given) if is_list and all(map(_is_file, given)) else None  # type: ignore[call-overload]


def _is_file(item: object) -> bool:
    if isinstance(item, str):
        return bool(_FILE_NAME.fullmatch(item)) or os.path.exists(item)
    return isinstance(item, os.PathLike | Upload)


def read_documents(given: Any, options: Options) -> Corpus:
    """A document's number stands in for its line."""
    names, columns = _columns(given, options)
    if len(set(map(len, columns))) > 1:
        raise not_readable(names, "a table", "columns of the same length")
    rows = enumerate(zip(*columns, strict=True), 1)
    table = FileTable(
        distinct_names(["" if isinstance(name, int) else str(name) for name in names]),
        [FileRow(number, [*map(cell_text, row)]) for number, row in rows],
        [],
        has_header=not all(isinstance(name, int) for name in names),
    )
    return corpus_from_table(table, _NAME, options)


def _columns(given: Any, options: Options) -> tuple[Sequence[Any], Sequence[list[Any]]]:
    if is_frame(given):
        return list(given.columns), [list(column) for _, column in given.items()]
    if isinstance(given, Mapping):
        return _mapping_columns(given, options)
    if not is_listing(given):
        raise not_readable(given, "documents", "a file, a list of texts or a DataFrame")
    rows = list(given)
    if all(isinstance(row, Mapping) for row in rows):
        names = list(dict.fromkeys(name for row in rows for name in row))
        return names, [[row.get(name) for row in rows] for name in names]
    if not all(map(is_listing, rows)):
        return ["text"], [rows]
    rows = [list(row) for row in rows]
    if isinstance(given, tuple) and len(rows) == 2 and len(rows[0]) > 2:  # (texts, labels)
        return ["text", "label"], rows
    columns = [list(column) for column in zip_longest(*rows)]
    return range(len(columns)), columns


def _mapping_columns(
    given: Mapping[Any, Any], options: Options
) -> tuple[Sequence[Any], Sequence[list[Any]]]:
    """Columns by name, texts by class, labels by text, or texts by id."""
    if not all(map(is_listing, given.values())):
        keys, values = list(given), list(given.values())
        keys_are_texts = sum(len(str(key)) for key in keys) > sum(len(str(v)) for v in values)
        return ["text", "label"] if keys_are_texts else ["id", "text"], [keys, values]
    columns = [list(values) for values in given.values()]
    known = TEXT_NAMES | LABEL_NAMES | set(map(name_key, options.chosen))
    is_table = len(set(map(len, columns))) == 1 and (
        len(columns) == 1 or any(like_labels([*map(cell_text, column)]) for column in columns)
    )
    if is_table or known & {name_key(str(name)) for name in given}:
        return list(given), columns
    labels = [label for label, texts in zip(given, columns, strict=True) for _ in texts]
    return ["text", "label"], [[text for texts in columns for text in texts], labels]
