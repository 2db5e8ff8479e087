import pytest

from cltc import limits
from cltc.errors import InputError
from cltc.readers import AmbiguousChoice, Skipped, Upload, label_key, read_corpus

TEXTS = ["A late goal, and a win", "Shares fell sharply", "The striker scored twice"]
LABELS = ["sport", "business", "sport"]
CLEAN = f'text,label\n"{TEXTS[0]}",sport\n{TEXTS[1]},business\n{TEXTS[2]},sport\n'
MARKUP = "$5から$10 **x** <b>y</b> ![](x.png) :red[z]"


def read(text, name="a.csv", **options):
    return read_corpus(Upload(name, text.encode()), **options)


def separated_by(separator):
    rows = [("text", "label"), *zip(TEXTS, LABELS, strict=True)]
    return "".join(separator.join(row) + "\n" for row in rows)


@pytest.mark.parametrize(
    "table",
    [
        CLEAN,
        separated_by(";"),
        separated_by("\t"),
        separated_by("|"),
        separated_by(","),
        "sep=;\n" + separated_by(";"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "News of the week\n\n" + CLEAN,
        "Review,\nExported,2020\n" + CLEAN,
        CLEAN.replace("\n", "\n\n,\n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("text,label", " TEXT ,Label"),
        CLEAN.replace("text,label", "本文,カテゴリ"),
        CLEAN.replace("text,label", "wording,desk"),
        CLEAN.replace("text,label\n", ""),
        CLEAN + "text,label\n",
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
def test_a_table_as_people_save_it_reads_like_the_clean_one(table, name):
    corpus = read(table, name, labelled=True)
    assert (corpus.texts, corpus.labels) == (TEXTS, LABELS)


def test_a_table_saved_as_txt_is_still_a_table():
    for table in CLEAN, separated_by("\t"), separated_by("\t").partition("\n")[2]:
        assert read(table, "a.txt").labels == LABELS


def test_labels_that_differ_by_case_or_spaces_are_one_class():
    corpus = read("text,label\na,Sport\nb,sport \nc,sport\nd,Foreign  policy\n")
    assert corpus.labels == ["sport", "sport", "sport", "Foreign policy"]
    assert corpus.columns["label"][:2] == ["Sport", "sport "]
    assert label_key("ＳＰＯＲＴ\xa0") == label_key("sport") != label_key("sports")


def test_labels_that_look_like_missing_values_or_numbers_stay():
    assert read("text,label\na,NA\nb,None\nc,007\nd,7\n").labels == ["NA", "None", "007", "7"]


def test_markup_stays_literal():
    corpus = read(f"text,label\n{MARKUP},{MARKUP}\n", MARKUP + ".csv")
    assert (corpus.texts, corpus.labels, corpus.name) == ([MARKUP], [MARKUP], MARKUP + ".csv")


@pytest.mark.parametrize("text", ["word " * 28_000, "警察が拘束" * 4_000])
def test_a_long_cell_is_read_whole(text):
    assert read(f"text,label\n{text},a\nshort,b\n").texts == [text, "short"]


def test_limits_on_length_and_classes(monkeypatch):
    monkeypatch.setattr(limits, "CLASSES", 1)
    with pytest.raises(InputError, match="2 different labels"):
        read(CLEAN, labelled=True)
    monkeypatch.setattr(limits, "DOCUMENT_CHARACTERS", 23)
    with pytest.raises(InputError, match="line 4: the document is longer"):
        read(CLEAN)


def test_one_class_and_a_class_of_one_document_are_read():
    assert read("text,label\nA goal,sport\n", labelled=True).labels == ["sport"]


GAPPY = 'Title\nid,text,label\n1,"two\nlines",a\n\n2,,a\n3,no label,\n4,last,b\n'


def test_unused_rows_are_counted_with_their_lines():
    corpus = read(GAPPY, labelled=True)
    assert corpus.columns == {"id": ["1", "4"], "text": ["two\nlines", "last"], "label": ["a", "b"]}
    assert corpus.skipped == [
        Skipped("a.csv", 1, "above the header"),
        Skipped("a.csv", 6, "no text"),
        Skipped("a.csv", 7, "no label"),
    ]


def test_optional_and_ignored_labels_and_empty_texts():
    assert read(GAPPY).labels == ["a", "", "b"]
    corpus = read(GAPPY, labelled=False, keep_empty=True)
    assert corpus.texts == ["two\nlines", "", "no label", "last"]
    assert (corpus.labels, corpus.columns["label"]) == (None, ["a", "a", "", "b"])


def test_a_surplus_cell_never_makes_a_new_class():
    corpus = read("text,label\nA goal,sport\nA win,sport,check this\n")
    assert corpus.labels == ["sport"]
    assert [row.line for row in corpus.skipped] == [3]


@pytest.mark.parametrize("header", ["", "text\n", "Headline\n", "My data\ntext\n"])
def test_one_column_keeps_its_unquoted_commas(header):
    texts = ["Yes, it rained", "No, not today, thanks", "Well, perhaps"]
    assert read(header + "\n".join(texts)).texts == texts


def test_a_stray_quote_swallows_no_rows():
    corpus = read('text\tlabel\n"Never again\ta\nFine\tb\n', "a.tsv")
    assert corpus.texts == ['"Never again', "Fine"]
    with pytest.raises(InputError, match="line 2: a quotation mark"):
        read('text,label\n"Never again,a\nFine,b\n')


def test_a_space_before_a_quoted_cell():
    assert read('label, text\na, "One, two"\nb, "Three"\n').texts == ["One, two", "Three"]


def test_a_headerless_first_row_is_data_even_if_its_label_is_a_column_name():
    corpus = read("review,A fine film\nnews,Rain is due\nreview,A dull book\n", labelled=True)
    assert (corpus.labels, corpus.text_column) == (["review", "news", "review"], "column 2")


def test_short_texts_are_told_from_longer_labels():
    corpus = read("犬だ,domestic animals\n猫だ,domestic animals\n")
    assert corpus.texts == ["犬だ", "猫だ"]


@pytest.mark.parametrize(
    ("table", "option", "choices"),
    [
        (
            "label,before,after\na,Old words here,New words here\n",
            "text_column",
            ["before", "after"],
        ),
        ("label,comment,blurb\na,ok,A far longer passage\n", "text_column", ["comment", "blurb"]),
        ("id,label\n1,a\n2,b\n", "text_column", ["id", "label"]),
        ("text,topic,sentiment\nA goal,sport,good\n", "label_column", ["topic", "sentiment"]),
        ("id,text\n1,A goal\n2,A loss\n", "label_column", ["id"]),
    ],
)
def test_an_ambiguous_column_is_asked_about(table, option, choices):
    with pytest.raises(AmbiguousChoice) as caught:
        read(table, labelled=True)
    assert (caught.value.option, caught.value.choices) == (option, choices)
    assert getattr(read(table, labelled=True, **{option: choices[0]}), option) == choices[0]


def test_columns_are_chosen_by_name_in_any_case_or_by_number():
    corpus = read("a,b,c\nx,y,z\n", text_column="B", label_column="3")
    assert (corpus.texts, corpus.labels, corpus.label_column) == (["y"], ["z"], "c")
    with pytest.raises(AmbiguousChoice, match=r"no column 'body'.*text, label"):
        read(CLEAN, text_column="body")


def test_columns_of_one_name_are_both_kept():
    assert list(read("text,note,note,\nA goal,1,2,3\n").columns) == [
        "text",
        "note",
        "note (3)",
        "column 4",
    ]


def test_plain_text_is_a_document_a_line():
    corpus = read('text\n\n"One", two\u2028three\n[1] Four, five\n', "a.txt", keep_empty=True)
    assert corpus.texts == ["text", '"One", two\u2028three', "[1] Four, five"]
    with pytest.raises(InputError, match="No labels were found"):
        read("One\nTwo\n", "a.txt", labelled=True)


def test_a_dictionary_is_not_a_corpus():
    with pytest.raises(InputError, match="a dictionary, not a corpus"):
        read("犬 [いぬ] /(n) dog/\n", "edict")


@pytest.mark.parametrize(
    "table",
    [
        "Shares fall,business\nA late goal,sport\nThey won,sport\n",
        "a1,短い文\na2,これはそれよりずっと長い文です\na3,これもそれよりずっと長い文です\n",
    ],
)
def test_a_short_first_document_is_not_taken_for_a_header(table):
    assert len(read(table).texts) == 3


@pytest.mark.parametrize("order", [1, -1])
def test_two_stray_quotes_swallow_no_rows(order):
    rows = [("text", "label"), ('"Never again', "a"), ("Fine", "b"), ('A screen of 12"', "c")]
    corpus = read("\n".join("\t".join(row[::order]) for row in rows), "a.tsv")
    assert list(zip(corpus.texts, corpus.labels, strict=True)) == rows[1:]


@pytest.mark.parametrize("text", ["One\ntwo\tthree", "One\n\tTwo\n\tThree", "One\ntwo"])
def test_a_quoted_cell_keeps_its_lines_and_tabs(text):
    assert read(f'text\tlabel\n"{text}"\ta\nFine\tb\n', "a.tsv").texts == [text, "Fine"]


def test_an_empty_text_in_one_column_keeps_its_place():
    table = 'text\nOne\n""\n\nTwo\n'
    assert read(table, keep_empty=True).texts == ["One", "", "Two"]
    assert read(table).skipped == [Skipped("a.csv", 3, "no text")]


@pytest.mark.parametrize("first", ["Great,pos", "Great,genre"])
def test_a_row_guessed_to_be_the_header_is_noted(first):
    corpus = read(f"{first}\n" + "A long and tedious film,neg\nA dull and endless book,neg\n")
    assert len(corpus.texts) == 2
    assert "Line 1 of" in corpus.notes[0] and not corpus.skipped
    assert not read(CLEAN).notes


@pytest.mark.parametrize("first", ['["速報"] 地震があった', '["速報"]', "[[速報]] 地震"])
def test_text_that_opens_with_a_bracket_is_not_json(first):
    assert read(f"{first}\n雨が降った\n", "a.txt").texts == [first, "雨が降った"]
    assert read('[\n"速報",\n"雨"\n]', "a.txt").texts == ["速報", "雨"]


def test_a_full_stop_makes_no_new_class():
    file = Upload("a.csv", b"text,label\nA thief ran.,crime\nHe hid.,crime\nHe was held.,Crime.\n")
    assert read_corpus(file).labels == ["crime"] * 3
