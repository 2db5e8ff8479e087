import io
import zipfile

import openpyxl
import pytest

from cltc.readers import Upload


@pytest.fixture(scope="session")
def zipped():
    def build(files, name="corpus.zip"):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        return Upload(name, data.getvalue())

    return build


@pytest.fixture(scope="session")
def workbook():
    def build(*sheets, merged=()):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for rows in sheets:
            sheet = book.create_sheet()
            for row in rows:
                sheet.append(row)
            for cells in merged:
                sheet.merge_cells(cells)
        data = io.BytesIO()
        book.save(data)
        return Upload("book.xlsx", data.getvalue())

    return build
