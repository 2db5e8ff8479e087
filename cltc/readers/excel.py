"""Excel workbooks."""

import io
import re
from collections import Counter
from typing import TYPE_CHECKING

from cltc.readers.archives import is_zip, unpack
from cltc.readers.delimited import FileRow
from cltc.readers.files import Upload, check_size, check_table_size, wrong_kind
from cltc.readers.records import Skipped

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_FILLED_CELL = re.compile(rb"""c\s[^<>]*?\br=["']([A-Za-z]+)(\d{1,10})["'][^<>]*(?<!/)>""")
_SHARED_STRING = re.compile(rb"""t=["']s["'][^<>]*><(?:\w+:)?v>(\d{1,10})<""")


def left_out(file: str, sheet: str, rows: list[FileRow]) -> tuple[list[Skipped], str]:
    """The rows of a sheet that is not used, and a note that says so."""
    skipped = [Skipped(file, row.line, f"on another sheet, {sheet}") for row in rows]
    return skipped, (
        f"The sheet {sheet} of {file} was left out (rows: {len(rows):,}), because its columns "
        "differ from the fullest sheet's. Give it the same header to include it."
    )


def fullest(sheets: dict[str, list[FileRow]]) -> str:
    return max(sheets, key=lambda name: sum(len("".join(row.cells)) for row in sheets[name]))


def read_sheets(file: Upload) -> dict[str, list[FileRow]]:
    """The rows that are not blank, for each visible sheet that has any."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if is_zip(file):
        _check_loaded_size(file)
    sheets = {}
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=True)
                sheets[about.name] = _rows(sheet)
    except CalamineError:
        raise wrong_kind(
            file.name, "not a workbook that can be opened", "Save it as .xlsx, without a password."
        ) from None
    if not any(sheets.values()):
        raise wrong_kind(file.name, "an empty workbook", "Choose a file that has something in it.")
    return {name: rows for name, rows in sheets.items() if rows}


def _rows(sheet: "CalamineSheet") -> list[FileRow]:
    top, left = sheet.start or (0, 0)
    grid = ([_as_text(cell) for cell in row] for row in sheet.to_python())
    rows = {index: cells for index, cells in enumerate(grid, top) if any(map(str.strip, cells))}
    # A label or a word merged down several rows is stored in the first, and holds for them all.
    for (first, column), (last, _) in sheet.merged_cell_ranges:
        if first in rows and 0 <= column - left < len(rows[first]):
            for index in range(first + 1, min(last + 1, top + sheet.height)):
                if index in rows:
                    rows[index][column - left] = rows[first][column - left]
    return [FileRow(index + 1, cells) for index, cells in rows.items()]


def _as_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(cell).replace("\r\n", "\n")


def _check_loaded_size(file: Upload) -> None:
    """Once loaded, a sheet is a full rectangle in which each cell has its own copy of a string."""
    lengths: list[int] = []
    uses: Counter[int] = Counter()
    area = 0
    for part, markup in unpack(file):
        # Counted first, since listing the cells of a huge sheet would itself fill memory.
        check_table_size(file.name, 0, markup.count(b"<") // 4)
        if part.endswith("sharedStrings.xml"):
            lengths = [len(string) for string in re.split(rb"<(?:\w+:)?si\b", markup)[1:]]
        elif cells := _FILLED_CELL.findall(markup):
            height = max(int(row) for _, row in cells)
            width = max(map(_column_number, {column for column, _ in cells}))
            check_table_size(file.name, 0, area := area + height * width)
            uses.update(map(int, _SHARED_STRING.findall(markup)))
    check_size(file.name, sum(size * uses[index] for index, size in enumerate(lengths)))


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[7::-1]))
