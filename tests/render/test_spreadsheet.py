import csv
import io

import pytest

from cltc.readers import Corpus, Upload, read_corpus
from cltc.readers.labels import number_corrections
from cltc.render.exports import corrections_csv
from cltc.render.spreadsheet import as_bytes, corpus_lines, csv_lines


def read_back(lines):
    content = as_bytes(lines)
    assert content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1"])
def test_no_cell_or_header_is_a_formula(cell):
    assert read_back(csv_lines([cell], [[cell]])) == [[f"'{cell}"]] * 2


@pytest.mark.parametrize("cell", ["髙橋①😀", 'a "b", c\nd\r\ne', "-3.5", "+81", "007", "a=b", ""])
def test_other_cells_come_back_as_they_were(cell):
    assert read_back(csv_lines(["a", "b"], [[cell, None]]))[1] == [cell, ""]


def test_a_cell_too_long_for_excel_is_cut_and_says_so():
    (_, [long, fitting]) = read_back(csv_lines(["a", "b"], [["😀" * 20_000, "あ" * 30_000]]))
    assert len(long.encode("utf-16-le")) <= 2 * 32_767 and long.endswith("spreadsheet cell]")
    assert fitting == "あ" * 30_000


def test_the_users_columns_come_first_and_keep_their_names():
    corpus = Corpus(["x", "y"], columns={"id": ["1", "2"], "probability": ["x", "y"]})
    assert read_back(corpus_lines(corpus, ["probability"], iter([[0.5], [1.0]]))) == [
        ["id", "probability", "probability_new"],
        ["1", "x", "0.5000"],
        ["2", "y", "1.0000"],
    ]


def test_downloaded_corrections_name_classes_that_start_like_a_formula():
    saved = Upload("corrections.csv", as_bytes(corrections_csv({"Gut": "+", "Schlecht": "-ve"})))
    assert number_corrections(read_corpus(saved, labelled=True), ["-ve", "+"]) == [1, 0]
