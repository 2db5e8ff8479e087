import pytest

from cltc.errors import InputError
from cltc.readers import Entry, Mark, Upload, read_dictionary

ENTRIES = [Entry("犬", ("dog", "hound")), Entry("警察署", ("police station",))]


def read(text, **options):
    return read_dictionary(Upload("words.txt", text.encode()), **options)


@pytest.mark.parametrize(
    "text",
    [
        "犬 dog\n警察署 police station\n犬 hound,\n犬 dog\n",
        "犬\tdog, hound\n警察署\tpolice station (building)\n",
        "犬,dog,hound\r\n\r\n警察署,police station,\r\n",
        '犬,"dog; hound"\n警察署,police station\n',
        "犬;dog/hound\n警察署;police\xa0station\n",
        "犬 = dog\n犬 = hound\n警察署 = police station\n",
        "# My words\n1,犬,dog,hound\n2,警察署,police station\n",
        "My words\nWORD,Translation\n犬,dog,hound\n警察署,police station\n",
        "id,word,pos,meaning 1,meaning 2,note\n1,犬,?,dog,hound,x\n2,警察署,?,police station,,\n",
        'word,english\n犬,"<i>noun</i><ol><li>dog, hound</li></ol>"\n警察署,<b>police station</b>',
        "Japanese,level,English\n犬,easy,dog; hound\n警察署,hard,police station\n",
    ],
)
def test_pairs_as_people_write_them(text):
    dictionary = read(text)
    assert (dictionary.entries, dictionary.english_first) == (ENTRIES, False)
    assert (dictionary.format, dictionary.credit) == ("pairs", "words.txt")


@pytest.mark.parametrize("header", ["", "English,Japanese\n", "source,target\n"])
def test_english_in_the_first_column_is_put_right(header):
    dictionary = read(header + "dog,犬\nhound,犬\npolice station,警察署\n")
    assert (dictionary.entries, dictionary.english_first) == (ENTRIES, True)


def test_english_is_told_from_another_latin_script_language():
    pairs = [("Baum", "tree"), ("Vertrag", "treaty"), ("Wort", "word"), ("Polizei", "police")]
    expected = [Entry(word, (gloss,)) for word, gloss in pairs]
    for separator in "\t", " :: ":
        assert read("\n".join(separator.join(pair) for pair in pairs)).entries == expected
        assert read("\n".join(separator.join(pair[::-1]) for pair in pairs)).entries == expected


def test_the_user_can_say_which_side_is_english():
    assert read("gift,Gift", english_first=True).entries == [Entry("Gift", ("gift",))]
    assert read("dog,犬", english_first=False).entries == [Entry("dog", ("犬",))]


def test_words_that_look_like_missing_values_or_markup_stay():
    markup = "$5から$10 **x** <b>y</b> ![](x.png) :red[z]"
    entries = read(f"無効,null\nナン,nan\n印,{markup}\n").entries
    assert [entry.glosses for entry in entries] == [("null",), ("nan",), (markup,)]


@pytest.mark.parametrize("header", ["", "word;english;weight\n"])
def test_each_translation_keeps_its_weight(header):
    dictionary = read(
        header + "拘束;custody;0,5\n拘束;binding;2\n拘束;arrest;２\n犬;dog\n猫;cat;-1\n"
    )
    assert dictionary.entries == [
        Entry("拘束", ("custody",), weight=0.5),
        Entry("拘束", ("binding", "arrest"), weight=2),
        Entry("犬", ("dog",)),
    ]
    assert [row.reason for row in dictionary.skipped] == ["the weight -1 is not a number above 0"]


def test_a_reading_column():
    for text in "word,reading,english\n犬,いぬ,dog", "english,word,kana\ndog,犬,いぬ":
        assert read(text).entries == [Entry("犬", ("dog",), "いぬ")]


def test_unused_rows_are_counted():
    skipped = read("犬,dog\n\n猫,\n,bird\n").skipped
    assert [(row.line, row.reason) for row in skipped] == [
        (3, "no translation, or only notes"),
        (4, "no word"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("text,label\nA goal,sport\n", "a corpus"),
        ('{"text": "A goal"}\n', "a corpus"),
        (
            "The police held a man for two days\nA treaty was signed in the capital today",
            "a corpus",
        ),
        ("".join(f"記事{n}です,crime\n" for n in range(40)), "a corpus"),
        ("Haus,120\nBaum,80\nHund,75\nKatze,60\n", "numbers where"),
        ("犬,собака\n猫,кошка\n", "Neither side"),
        ("警察は男を拘束した。\n", "no entries"),
    ],
)
def test_what_is_not_an_english_dictionary_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("犬\tdog\t1,200\n猫\tcat\t35\n鳥\tbird\t2,000,000", [1200, 35, 2_000_000]),
        ("犬\tdog\t1,200\n猫\tcat\t0,125", [1.2, 0.125]),
        ("犬\tdog\t1.200\n猫\tcat\t1.234,5", [1200, 1234.5]),
        ("犬\tdog\t1.200\n猫\tcat\t1,234.5", [1.2, 1234.5]),
        ("犬,dog,1,200\n猫,cat,35", [1200, 35]),
        ("word,english,weight\n犬,dog,1,200\n猫,cat,35", [1200, 35]),
    ],
)
def test_a_comma_in_a_weight_is_read_as_its_column_uses_it(text, weights):
    entries = read(text).entries
    assert [entry.weight for entry in entries] == weights and entries[0].glosses == ("dog",)


def test_a_part_of_speech_column_gives_marks():
    assert read("word,pos,english\n走る,verb,to run").entries[0].marks == (Mark.VERB,)


def test_sheets_with_one_header_join_and_another_is_named(workbook):
    first = [["Animals"], ["word", "english"], ["犬", "dog; hound"]]
    second = [["Word", "English"], ["警察署", "police station"]]
    dictionary = read_dictionary(workbook(first, second, [["To do"]]))
    assert dictionary.entries == ENTRIES and "Sheet2" in dictionary.notes[0]


def test_an_html_entity_is_no_separator():
    file = Upload("words.tsv", "研究\tR&amp;D; study&nbsp;\n".encode())
    assert read_dictionary(file).entries[0].glosses == ("R&D", "study")
