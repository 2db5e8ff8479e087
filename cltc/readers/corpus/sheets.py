"""A workbook's sheets as one table."""

from collections.abc import Collection

from cltc.readers.delimited import FileRow
from cltc.readers.excel import fullest, left_out, read_sheets
from cltc.readers.files import Upload
from cltc.readers.headers import FileTable, make_table, name_key


def workbook_table(file: Upload, chosen: Collection[str]) -> FileTable:
    """The fullest sheet, with every sheet that has its columns in any order."""
    sheets = read_sheets(file)
    main = make_table(sheets[fullest(sheets)], file.name, chosen)
    known = [*chosen, *main.names] if main.has_header else chosen
    tables, skipped, notes = [], [], list(main.notes)
    for sheet, rows in sheets.items():
        table = main if sheet == fullest(sheets) else make_table(rows, file.name, known)
        if table is main or _has_columns_of(table, main):
            tables.append(table)
            skipped += table.skipped
        else:
            unused, note = left_out(file.name, sheet, rows)
            skipped += unused
            notes.append(note)
    spelling = {name_key(name): name for table in (*tables, main) for name in table.names}
    names = list(dict.fromkeys([*main.names, *spelling.values()]))
    rows = [row for table in tables for row in rearranged(table, names)]
    return FileTable(names, rows, skipped, main.has_header, notes)


def rearranged(table: FileTable, names: list[str]) -> list[FileRow]:
    """The table's rows with their cells under `names`, and empty where it lacks a column."""
    if table.names == names:
        return table.rows
    place = {name_key(name): number for number, name in enumerate(table.names)}
    places = [place.get(name_key(name), -1) for name in names]
    return [
        FileRow(line, [cells[at] if 0 <= at < len(cells) else "" for at in places])
        for line, cells in table.rows
    ]


def _has_columns_of(table: FileTable, main: FileTable) -> bool:
    own, wanted = (set(map(name_key, each.names)) for each in (table, main))
    return table.has_header and main.has_header and own >= wanted
