import zipfile
from io import BytesIO

import pytest

from cltc import limits
from cltc.errors import InputError
from cltc.readers import Skipped, read_corpus, read_dictionary


def test_cells_read_as_they_are_shown(workbook):
    rows = [[], ["Title"], [None, "Text", "Label"], [None, "a", 7], [None, "b", "007"]]
    corpus = read_corpus(workbook([*rows, [None, "c", 0.5], [None, "d", True], [None, None, "NA"]]))
    assert (corpus.format, corpus.labels) == ("excel", ["7", "007", "0.5", "TRUE"])
    assert [(row.line, row.reason) for row in corpus.skipped] == [
        (2, "above the header"),
        (8, "no text"),
    ]


def test_sheets_with_one_header_join_and_others_are_counted(workbook):
    header = ["text", "label"]
    corpus = read_corpus(workbook([["Notes"]], [header, ["A goal", "a"]], [header, ["Rain", "b"]]))
    assert corpus.texts == ["A goal", "Rain"]
    assert Skipped("book.xlsx", 1, "on another sheet, Sheet") in corpus.skipped


def test_a_dictionary_in_a_workbook(workbook):
    book = workbook([["Japanese", "English", "Weight"], ["犬", "dog; hound", 2], ["七", 7, None]])
    entries = [(e.headword, e.glosses, e.weight) for e in read_dictionary(book).entries]
    assert entries == [("犬", ("dog", "hound"), 2), ("七", ("7",), 1)]


def test_far_apart_cells_are_refused_before_the_grid_is_built(workbook, monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 100_000)
    with pytest.raises(InputError, match="limit of 100,000 cells"):
        read_corpus(workbook([["text"], *[[]] * 500, {"ZZ": "x"}]))


def test_a_shared_string_counts_once_for_each_use(workbook, zipped, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2**20)
    with zipfile.ZipFile(BytesIO(workbook([["text"]]).data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    rows = "".join(f'<row><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(1, 100))
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{'a' * 20_000}</t></si></sst>"
    with pytest.raises(InputError, match="unpacks to more"):
        read_corpus(zipped(parts))


def test_a_label_merged_down_several_rows_holds_for_each(workbook):
    rows = [["label", "text"], ["sport", "A goal"], [None, "A win"], [], ["weather", "Rain"]]
    corpus = read_corpus(workbook(rows, merged=["A2:A4"]), labelled=True)
    assert (corpus.labels, corpus.skipped) == (["sport", "sport", "weather"], [])
