"""Tables as CSV that Excel opens correctly, and in which no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from cltc.readers import Corpus
from cltc.readers.delimited import FORMULA

_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)*(?:[eE][+-]?\d+)?%?")
# Excel spills a cell of over 32,767 UTF-16 units into the next row.
_LONGEST_CELL = 32_700
_CUT = "… [cut to fit a spreadsheet cell]"


def csv_lines(
    header: Sequence[str], rows: Iterable[Sequence[object]], to_read_back: bool = False
) -> Iterator[str]:
    """One string a row, ending in CRLF. Write them as UTF-8, with no newline translation.

    The first starts with a byte order mark, without which Excel guesses another encoding.
    A cell that is too long for Excel is cut, unless the file is `to_read_back`.
    """
    buffer = io.StringIO()
    buffer.write("\ufeff")
    writer = csv.writer(buffer)
    for row in chain([header], rows):
        writer.writerow(_cell(value, cut=not to_read_back) for value in row)
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()


def corpus_lines(
    corpus: Corpus,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    numbers: Sequence[int] | None = None,
) -> Iterator[str]:
    """The user's own columns for these documents or for all, each followed by one of `rows`."""
    own = corpus.columns or {"text": corpus.texts}
    if not corpus.columns and corpus.labels is not None:
        own = {**own, "label": corpus.labels}
    names = list(own)
    for name in header:
        while name in names:
            name += "_new"
        names.append(name)
    joined = zip(range(len(corpus.texts)) if numbers is None else numbers, rows, strict=True)
    return csv_lines(names, ([*(cells[n] for cells in own.values()), *row] for n, row in joined))


def as_bytes(lines: Iterable[str]) -> bytes:
    return "".join(lines).encode(errors="replace")


def _cell(value: object, cut: bool) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.4f}"
    if not isinstance(value, str):
        return value
    if cut and len(value) > _LONGEST_CELL // 2:
        units = value.encode("utf-16-le", "replace")
        if len(units) > 2 * _LONGEST_CELL:
            value = units[: 2 * _LONGEST_CELL].decode("utf-16-le", "ignore") + _CUT
    return f"'{value}" if FORMULA.match(value) and not _NUMBER.fullmatch(value) else value
