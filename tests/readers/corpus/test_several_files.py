import pytest

from cltc.errors import InputError
from cltc.readers import Upload, read_corpus

FILES = {
    "news/README": "About these files",
    "news/crime/1.txt": "警察は容疑者を拘束した。\n続報を待つ。".encode("cp932"),
    "news/crime/2.txt": "",
    "news/crime/scan.pdf": "%PDF-1.4",
    "news/crime/.DS_Store": "x",
    "news/sport/1.txt": "A goal",
    "__MACOSX/news/sport/._1.txt": "x",
}


def test_a_zip_has_a_folder_a_class_and_a_file_a_document(zipped):
    corpus = read_corpus(zipped(FILES), labelled=True)
    assert corpus.texts == ["警察は容疑者を拘束した。\n続報を待つ。", "A goal"]
    assert corpus.labels == ["crime", "sport"]
    reasons = {row.file: row.reason for row in corpus.skipped}
    assert list(reasons) == ["news/README", "news/crime/2.txt", "news/crime/scan.pdf"]
    assert "is a PDF" in reasons["news/crime/scan.pdf"]


def test_a_folder_on_disk_reads_like_its_zip(zipped, tmp_path):
    for path, content in FILES.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    folder, archive = read_corpus(tmp_path), read_corpus(zipped(FILES))
    assert (folder.texts, folder.labels) == (archive.texts, archive.labels)
    assert folder.labels == ["", "crime", "sport"]


def test_folder_names_as_japanese_windows_writes_them(zipped):
    name = "犯罪のニュース".encode("cp932")
    stand_in = "x" * len(name)
    data = zipped({f"{stand_in}/1.txt": "a", "sport/1.txt": "b"}).data
    corpus = read_corpus(Upload("a.zip", data.replace(stand_in.encode(), name)))
    assert corpus.labels == ["sport", "犯罪のニュース"]


def test_several_text_files_keep_their_order_and_have_no_labels():
    files = [Upload("b.txt", b"One\nTwo"), Upload("c.txt", b""), Upload("a.txt", b"Three")]
    corpus = read_corpus(files, keep_empty=True)
    assert corpus.columns == {
        "file": ["b.txt", "c.txt", "a.txt"],
        "text": ["One\nTwo", "", "Three"],
    }
    with pytest.raises(InputError, match="No labels were found"):
        read_corpus(files, labelled=True)


def test_several_tables_join():
    corpus = read_corpus(
        [
            Upload("a.csv", b"text,label\nA goal,Sport\nA win,Sport\n"),
            Upload("b.jsonl", b'{"id": 1, "text": "A loss", "label": "sport"}'),
        ]
    )
    assert (corpus.labels, corpus.columns["id"]) == (["Sport"] * 3, ["", "", "1"])


def test_a_zipped_table_is_a_table(zipped):
    corpus = read_corpus(zipped({"a.csv": "text,label\nA goal,sport\n", "README.txt": "Hello"}))
    assert (corpus.labels, [row.file for row in corpus.skipped]) == (["sport"], ["README.txt"])


def test_the_suggested_options_read_the_same_again(zipped):
    for source in zipped(FILES), zipped({"a.csv": "body,topic\nA goal,sport\n"}):
        first = read_corpus(source)
        options = ("format", "encoding", "text_column", "label_column")
        assert read_corpus(source, **{name: getattr(first, name) for name in options}) == first


def test_nothing_to_read(zipped):
    for source in [], zipped({}), zipped({"a.pdf": "%PDF-1.4"}):
        with pytest.raises(InputError, match=r"No file|no usable documents"):
            read_corpus(source)


LINES = [f"Report number {number} has come in." for number in range(25)]


def two_files(text):
    return [Upload(name, text.encode()) for name in ("a.txt", "b.txt")]


def test_files_with_a_document_a_line_are_read_by_line():
    files = two_files("\n".join(LINES))
    corpus = read_corpus(files)
    assert (corpus.texts, corpus.format) == (LINES * 2, "lines")
    assert corpus.columns["file"] == ["a.txt"] * 25 + ["b.txt"] * 25
    assert len(read_corpus(files, format="text").texts) == 2


@pytest.mark.parametrize(
    "text", ["\n".join(LINES[:5]), "\n\n".join(LINES), ("wrapped at a margin " * 4 + "\n") * 25]
)
def test_articles_stay_whole_unless_lines_are_asked_for(text):
    assert read_corpus(two_files(text)).texts == [text, text]
    lines = list(filter(None, text.split("\n")))
    assert read_corpus(two_files(text), format="lines").texts == lines * 2


def test_lines_take_the_label_of_their_folder(zipped):
    archive = zipped({f"{label}/all.txt": "\n".join(LINES) for label in "ab"})
    assert read_corpus(archive).labels == ["a", "b"]
    assert read_corpus(archive, format="lines").labels == ["a"] * 25 + ["b"] * 25
