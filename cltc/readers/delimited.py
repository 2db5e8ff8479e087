"""CSV and TSV, whatever the separator."""

import importlib.util
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from cltc import limits
from cltc.errors import InputError
from cltc.readers.files import check_table_size

# The csv module's limit on a cell is too small for documents, and holds for the whole process.
# A second instance of its parser has a limit of its own.
_SPEC: Any = importlib.util.find_spec("_csv")
csv: Any = importlib.util.module_from_spec(_SPEC)
_SPEC.loader.exec_module(csv)
csv.field_size_limit(2**31 - 1)

# A cell that a spreadsheet would run. Excel in East Asian locales takes the full-width signs too.
FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_SAMPLE_CHARACTERS = 500_000
_SAMPLE_ROWS = 200
_LINE = re.compile(r".+\n?|\n")
_EXCEL_HINT = re.compile(r"sep=([,;|\t])\n")


class FileRow(NamedTuple):
    line: int
    cells: list[str]


def find_separator(text: str) -> str | None:
    """The separator that gives the most regular table, if any splits half of the rows."""
    if hint := _EXCEL_HINT.match(text):
        return hint[1]
    sample = text[:_SAMPLE_CHARACTERS]
    scores = {separator: _regularity(sample, separator) for separator in "\t;,|"}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best][0] >= 0.5 else None


def numbered_lines(text: str, name: str) -> list[tuple[int, str]]:
    """The lines that are not blank."""
    check_table_size(name, text.count("\n") // 2)  # Every other line may be blank.
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    check_table_size(name, len(lines))
    return lines


def read_rows(text: str, separator: str, name: str) -> list[FileRow]:
    """The rows that are not blank, each with the line that it starts on."""
    check_table_size(name, 0, text.count(separator))  # Beforehand: one row may hold them all.
    if _EXCEL_HINT.match(text):
        text = text[len("sep=;") :]
    try:
        rows = _bounded(_rows(text, separator, strict=True), name)
    except csv.Error as error:
        # Many programs write tab-separated text with no quoting, so a quote there is just text.
        if separator != "\t":
            raise InputError(
                f"{name}, line {error}: a quotation mark is not closed at the end of its cell. "
                "Mend that line, or save the table again from a spreadsheet."
            ) from None
        rows = _bounded(_rows(text, separator, quoted=False), name)
    if separator == "\t" and any(map(_swallows_rows, rows)):
        rows = _bounded(_rows(text, separator, quoted=False), name)
    # In a table of one column, "" is a row whose text is empty. In a wider one it is a blank row.
    if all(len(row.cells) == 1 for row in rows):
        return rows
    return [row for row in rows if row.cells != [""]]


def _bounded(rows: Iterator[FileRow], name: str) -> list[FileRow]:
    kept = list(islice(rows, limits.ROWS + 1))
    check_table_size(name, len(kept))
    return kept


def _swallows_rows(row: FileRow) -> bool:
    """Whether two stray quotes have made one cell of lines that are each a tabbed row."""
    if not any("\n" in cell and "\t" in cell for cell in row.cells):
        return False
    lines = [line for line in "\t".join(row.cells).split("\n") if line.strip()]
    tabs = lines[0].count("\t")
    # A tab that starts a line indents a paragraph.
    alike = sum(line.count("\t") == tabs and line[0] != "\t" for line in lines)
    return tabs > 0 and alike * 2 > len(lines)


def _rows(
    text: str, separator: str, *, strict: bool = False, quoted: bool = True
) -> Iterator[FileRow]:
    spaced_quote = rf'(?m)^[^"\n]*\{separator} "(?:[^"]|"")*+"(?:\{separator}|$)'
    reader = csv.reader(
        (line[0] for line in _LINE.finditer(text)),  # StringIO would copy it all.
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=bool(re.search(spaced_quote, text[:_SAMPLE_CHARACTERS])),
        strict=strict,
    )
    line = 1
    try:
        for cells in reader:
            if cells == [""] or any(map(str.strip, cells)):
                yield FileRow(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise csv.Error(line) from None


def _regularity(sample: str, separator: str) -> tuple[float, float]:
    """Roughly what share of rows split, then what share split into the commonest width."""
    rows = [
        row
        for row in islice(_rows(sample, separator), _SAMPLE_ROWS)
        if any(row.cells) and row.cells[0][:1] != "#"
    ]
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if not widths:
        return 0, 0
    return round(widths.total() / len(rows), 1), max(widths.values()) / len(rows)
