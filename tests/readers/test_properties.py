import csv
import io

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cltc.errors import InputError
from cltc.readers import CORPUS_FORMATS, DICTIONARY_FORMATS, Upload, read_corpus, read_dictionary

seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)

PIECES = [
    *',;\t|/"()[]{}<>#: \n\r\0\x1c\xa0',
    *["text", "label", "word", "english", "weight", "dog", "犬", "1", "-0.5", "sep=;\n", " :: "],
    *["犬 [いぬ] /", "(uk) ", "(P)", "/EntL1", "貓 猫 [mao1] /", "variant of 貓", "# wiktionary\n"],
    *[
        '{"text": ',
        '"a"',
        "null",
        '"label": ',
        '{"a": {',
        '"columns": [',
        '"data": [',
        "plural of ",
    ],
    *[
        "<TEI>",
        "</TEI>",
        "<JMdict>",
        "</JMdict>",
        "<entry>",
        "</entry>",
        "<keb>犬</keb>",
        "<sense>",
    ],
    *["<gloss>", "<form><orth>a</orth></form>", "<def>b</def>", "&x;", "<!--"],
]
contents = st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode)
files = st.builds(Upload, st.sampled_from(["a", "a.csv", "a.tsv", "a.json", "a.jsonl"]), contents)


def result_or_none(read, file, **options):
    try:
        return read(file, **options)
    except InputError as error:
        assert "\n" not in str(error)
        return None


@seeded
@given(files, st.sampled_from([None, *CORPUS_FORMATS]), st.none() | st.booleans(), st.booleans())
def test_any_bytes_give_a_corpus_or_our_error(file, format, labelled, keep_empty):
    options = {"format": format, "labelled": labelled, "keep_empty": keep_empty}
    if corpus := result_or_none(read_corpus, file, **options):
        assert corpus.texts
        assert keep_empty or all(text.strip() for text in corpus.texts)
        for column in corpus.labels or corpus.texts, *corpus.columns.values():
            assert len(column) == len(corpus.texts)


@seeded
@given(files, st.sampled_from([None, *DICTIONARY_FORMATS]))
def test_any_bytes_give_a_dictionary_or_our_error(file, format):
    if dictionary := result_or_none(read_dictionary, file, format=format):
        assert dictionary.entries
        for entry in dictionary.entries:
            assert entry.headword and entry.glosses and all(entry.glosses)


@seeded
@given(st.data())
def test_a_damaged_zip_or_workbook_gives_a_corpus_or_our_error(zipped, workbook, data):
    whole = data.draw(st.sampled_from([0, 1]))
    file = workbook([["text"], ["A goal"]]) if whole else zipped({"a/1.txt": "A", "b/2.txt": "B"})
    damaged = bytearray(file.data)
    damaged[-data.draw(st.integers(1, 200))] = data.draw(st.integers(0, 255))
    corpus = result_or_none(read_corpus, Upload(file.name, bytes(damaged)))
    assert corpus is None or set(corpus.texts) <= {"A goal", "A", "B"}


cells = st.text(st.sampled_from([*"ab犬 ,;\t|\"\n'#"]), max_size=12).map("x{}".format)


@seeded
@given(st.lists(cells, min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_is_read_back(texts, separator):
    # Quoted, such a text is the very bytes of two rows with stray quotes, and is read as those.
    assume(separator != "\t" or not any("\t" in t.partition("\n")[0] and "\n" in t for t in texts))
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows(
        [("text", "label"), *((t, "a") for t in texts)]
    )
    corpus = read_corpus(Upload("a.csv", table.getvalue().encode()), labelled=True)
    assert (corpus.texts, corpus.labels) == (texts, ["a"] * len(texts))
