"""Excel and OpenDocument workbooks."""

import io
import re

from cltc.readers.archives import is_zip, open_zip
from cltc.readers.delimited import Row
from cltc.readers.files import Upload, check_unpacked_size, wrong_kind
from cltc.readers.records import Skipped

_FILLED_CELL = re.compile(rb"""c\s[^<>]*?\br=["']([A-Za-z]+)(\d{1,10})["'][^<>]*(?<!/)>""")
_BYTES_PER_CELL = 40


def read_workbook(file: Upload) -> tuple[list[Row], list[Skipped]]:
    """The fullest sheet's rows, with those of every sheet that starts with the same row."""
    sheets = _read_sheets(file)
    main = max(sheets.values(), key=lambda rows: sum(len("".join(row.cells)) for row in rows))
    used: list[Row] = []
    skipped: list[Skipped] = []
    for name, rows in sheets.items():
        if rows[0].cells == main[0].cells:
            used += rows
        else:
            skipped += [Skipped(file.name, row.line, f"on another sheet, {name}") for row in rows]
    return used, skipped


def _read_sheets(file: Upload) -> dict[str, list[Row]]:
    """The rows that are not blank, for each visible sheet that has any."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if is_zip(file):
        _check_grid_size(file)
    sheets = {}
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name)
                first_line = sheet.start[0] + 1 if sheet.start else 1
                grid = ([_as_text(cell) for cell in row] for row in sheet.to_python())
                sheets[about.name] = [
                    Row(line, cells)
                    for line, cells in enumerate(grid, first_line)
                    if any(map(str.strip, cells))
                ]
    except CalamineError:
        raise wrong_kind(
            file.name, "not a workbook that can be opened", "Save it as .xlsx, without a password."
        ) from None
    if not any(sheets.values()):
        raise wrong_kind(file.name, "an empty workbook", "Choose a file that has something in it.")
    return {name: rows for name, rows in sheets.items() if rows}


def _as_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(cell).replace("\r\n", "\n")


def _check_grid_size(file: Upload) -> None:
    """A sheet is loaded as a full rectangle, so two far-apart cells can take all memory."""
    with open_zip(file) as archive:
        for item in archive.infolist():
            with archive.open(item) as stream:
                cells = _FILLED_CELL.findall(stream.read(item.file_size))
            if cells:
                height = max(int(row) for _, row in cells)
                width = max(map(_column_number, {column for column, _ in cells}))
                check_unpacked_size(file.name, height * width * _BYTES_PER_CELL)


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper()[:8]:
        number = number * 26 + letter - ord("A") + 1
    return number
