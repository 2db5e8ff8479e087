"""Files that used to lose documents, or parts of them, in silence."""

import json

import pytest

from cltc import limits
from cltc.errors import InputError
from cltc.readers import Upload, read_corpus

SENTENCES = [
    "警察は男を逮捕した。捜査は続いている。",
    "首相は条約に署名した。",
    "試合は雨で中止になった。",
]


def file(name, text):
    return Upload(name, text.encode())


def test_a_text_file_beside_a_table_is_read_or_named():
    files = [file("a.csv", "text,label\nA goal,sport\n"), file("b.txt", "A vote\n\nA theft\n")]
    corpus = read_corpus([*files, file("README.md", "About")])
    assert (corpus.texts, corpus.lines) == (["A goal", "A vote", "A theft"], [2, 1, 3])
    assert len(corpus.notes) == 1 and "README.md was left out" in corpus.notes[0]
    labelled = read_corpus(files, labelled=True)
    assert [row[:2] for row in labelled.skipped] == [("b.txt", 1), ("b.txt", 3)]
    assert "b.txt was left out (lines: 2)" in labelled.notes[0]


def test_sheets_join_under_any_title_and_another_is_named(workbook):
    march = [["March"], [], ["text", "label"], ["A long report on a goal", "sport"]]
    april = [["April"], ["Label", "Text"], ["crime", "A theft"]]
    corpus = read_corpus(workbook(march, april, [["March"], ["cost", "day"], [1, 2]]))
    assert (corpus.texts, corpus.labels) == (
        ["A long report on a goal", "A theft"],
        ["sport", "crime"],
    )
    assert [row.reason[:8] for row in corpus.skipped] == ["above th"] * 2 + ["on anoth"] * 3
    assert "Sheet2 of book.xlsx was left out (rows: 3)" in corpus.notes[0]


def test_a_repeated_header_is_not_a_lost_row():
    assert not read_corpus(file("a.csv", "text,label\nA,x\ntext,label\nB,y\n")).skipped


@pytest.mark.parametrize(
    "lines",
    [
        ["価格は1,200円だ。", "客は3,000人だった。", "株は2,500円に下がった。"],
        ["警方说,男子已被捕,调查仍在继续。", "比赛取消了,因为下雨。", "总理签署了条约。"],
        ["警方说,男子已被捕而调查仍在继续。", "昨天,比赛因为下雨而取消了。"],
        ['"Nein", sagte er, und ging.', 'Sie rief "Halt', "Es regnet."],
        ["Il pleut; le match est annulé.", "Il neige; tout est fermé."],
    ],
)
def test_a_document_a_line_in_a_csv_stays_whole(lines):
    assert read_corpus(file("a.csv", "\n".join(lines))).texts == lines


@pytest.mark.parametrize(
    "above", ["三月の調査\n本文", "Survey, March 2024\n\nAntwort", "Kommentar"]
)
def test_a_title_and_header_above_one_column_are_no_documents(above, workbook):
    lines = [*above.split("\n"), *SENTENCES]
    for source in file("a.csv", "\n".join(lines)), workbook([[line] for line in lines]):
        assert read_corpus(source).texts == SENTENCES


def test_a_short_first_document_is_no_header():
    assert read_corpus(file("a.csv", "\n".join(["速報", *SENTENCES]))).texts[0] == "速報"


def test_the_user_can_say_that_no_column_holds_labels():
    table = file("a.csv", "text,category\n雨,news\n雪,news\n")
    assert read_corpus(table).labels and read_corpus(table, label_column="").labels is None


def test_a_column_of_translations_is_not_the_text():
    rows = "".join(
        f"{text},A much longer English rendering of it {'and more ' * 9}\n" for text in SENTENCES
    )
    assert read_corpus(file("a.csv", "japanese,english\n" + rows)).texts == SENTENCES


def test_lists_of_labels():
    labels = [["crime"], [], ["crime", "sport"], ["sport", "Sport"]]
    as_json = "\n".join(json.dumps({"text": "A", "label": each}) for each in labels)
    as_python = "text;label\n" + "\n".join(f"A;{each}" for each in labels)
    as_fasttext = "\n".join(" ".join([*(f"__label__{x}" for x in each), "A"]) for each in labels)
    for source in file("a.jsonl", as_json), file("a.csv", as_python), file("a.txt", as_fasttext):
        corpus = read_corpus(source, labelled=True)
        assert (corpus.texts, [label.lower() for label in corpus.labels]) == (
            ["A"] * 2,
            ["crime", "sport"],
        )
        assert [row.reason for row in corpus.skipped] == ["no label", "several labels"]
        assert "several labels" in corpus.notes[0]


def test_nested_json_fields_are_columns():
    records = [{"id": 1, "data": {"text": ["A", "B"]}, "meta": {"about": {"label": "x"}}}]
    corpus = read_corpus(file("a.json", json.dumps({"response": {"docs": records}})))
    assert (corpus.texts, corpus.labels, corpus.text_column) == (["A\nB"], ["x"], "data.text")


@pytest.mark.parametrize(
    ("member", "cause"), [("xl/workbook.bin", r"\.xlsb"), ("ppt/presentation.xml", "Office")]
)
def test_the_parts_of_an_office_file_are_no_documents(zipped, member, cause):
    with pytest.raises(InputError, match=cause):
        read_corpus(zipped({member: "x", "[Content_Types].xml": "<Types/>"}))


@pytest.mark.parametrize(("name", "row"), [("a.txt", "A"), ("a.csv", "A b,x"), ("a.jsonl", '"A"')])
def test_rows_past_the_limit_are_refused(name, row, monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 5)
    with pytest.raises(InputError, match="limit of 5 rows"):
        read_corpus(file(name, f"{row}\n" * 6))
