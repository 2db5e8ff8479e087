import csv
import gzip
import pickle
import subprocess
import sys
import tracemalloc

import pytest

from cltc import limits
from cltc.errors import InputError
from cltc.readers import Upload, read_corpus, read_dictionary

JAPANESE = ["警察は容疑者を拘束した。", "両国は新しい条約に署名した。"]
GERMAN = ["Die Polizei nahm den Räuber fest – „endlich“.", "Für 5 € schließt Müller Verträge."]
ENCODED = [
    ("utf-8-sig", JAPANESE),
    ("utf-16", JAPANESE),
    ("cp932", ["髙橋①容疑者を警察が拘束した。", JAPANESE[1]]),
    ("euc_jp", JAPANESE),
    ("gbk", ["警方拘留了一名嫌疑人。", "两国签署了新的条约。"]),
    ("big5", ["警方拘留了一名嫌疑人。", "兩國簽署了新的條約。"]),
    ("cp1252", GERMAN),
    ("cp1251", ["Полиция задержала подозреваемого.", "Страны подписали договор."]),
]
readers = pytest.mark.parametrize("read", [read_corpus, read_dictionary])


@pytest.mark.parametrize(("encoding", "texts"), ENCODED)
def test_a_table_reads_the_same_in_any_encoding(encoding, texts):
    table = f"text,label\n{texts[0]},crime\n{texts[1]},policy\n"
    corpus = read_corpus(Upload("a.csv", table.encode(encoding)))
    assert (corpus.texts, corpus.labels) == (texts, ["crime", "policy"])


@pytest.mark.parametrize(("encoding", "texts"), ENCODED)
def test_the_first_telling_byte_may_come_late(encoding, texts):
    text = ("plain words " * 100 + "\n") * 300 + "\n".join(texts)
    assert read_corpus(Upload("a.txt", text.encode(encoding))).texts[-2:] == texts


def test_the_user_can_name_the_encoding():
    file = Upload("a.txt", "é".encode())
    corpus = read_corpus(file, encoding="latin-1")
    assert (corpus.texts, corpus.encoding) == (["Ã©"], "latin-1")
    with pytest.raises(InputError, match="cannot be read as ascii"):
        read_corpus(file, encoding="ascii")
    with pytest.raises(InputError, match="not a known encoding"):
        read_corpus(file, encoding="klingon")


def test_a_gzipped_path_is_read_by_its_inner_extension(tmp_path):
    path = tmp_path / "News.CSV.gz"
    path.write_bytes(gzip.compress(b"text,label\nA goal,sport\n"))
    for source in path, str(path), [path]:
        corpus = read_corpus(source)
        assert (corpus.name, corpus.format, corpus.labels) == ("News.CSV.gz", "csv", ["sport"])


@readers
@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b"", "is empty"),
        ("a.csv", b" \r\n", "is empty"),
        ("a.csv", b"%PDF-1.7\n", "is a PDF"),
        ("a.txt", b"\x89PNG\r\n\x1a\n", "is an image"),
        ("a.cltc", b"anything", "is a trained model"),
        ("a.txt", pickle.dumps([1]), "pickle"),
        ("a.csv", b"<!DOCTYPE html><p>Not found", "web page"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "Word document"),
        ("a.xls", b"\xd0\xcf\x11\xe0 and no more", "not a workbook"),
        ("a.gz", gzip.compress(b"some words " * 99)[:-12], "cut short"),
        ("a.zip", b"PK\x03\x04 and no more", "damaged"),
    ],
)
def test_a_wrong_file_gets_its_cause(read, name, data, cause):
    with pytest.raises(InputError, match=cause):
        read(Upload(name, data))


@readers
@pytest.mark.parametrize(
    ("member", "cause"), [("word/document.xml", "Word document"), ("phi.npy", "trained model")]
)
def test_a_zip_of_another_kind_gets_its_cause(read, zipped, member, cause):
    with pytest.raises(InputError, match=cause):
        read(zipped({member: "x"}))


@readers
def test_a_missing_file_and_an_unknown_format_are_named(read, tmp_path):
    with pytest.raises(InputError, match=r"absent\.csv cannot be opened"):
        read(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="not a known format"):
        read(Upload("a", b"a b"), format="pdf")


@readers
def test_an_upload_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 10)
    with pytest.raises(InputError, match="larger than the limit"):
        read(Upload("a.txt", b"eleven byte"))


@readers
def test_packed_files_past_the_limit_are_refused_before_they_fill_memory(read, zipped, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 8 * 2**20)
    content = b"a" * 9 * 2**20
    for file in Upload("a.gz", gzip.compress(content)), zipped({"a.txt": content}):
        tracemalloc.start()
        with pytest.raises(InputError, match="unpacks to more than the limit of 8 MB"):
            read(file)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak < 2**20


def test_gzipped_files_in_a_zip_share_the_limit(zipped, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 2**20)
    files = {f"{n}.txt.gz": gzip.compress(b"a" * 2**19) for n in range(3)}
    with pytest.raises(InputError, match="MB of text"):
        read_corpus(zipped(files))


def test_importing_the_readers_loads_nothing_heavy():
    heavy = {"chardet", "numpy", "py3langid", "python_calamine", "simplemma"}
    script = f"import sys, cltc.readers; sys.exit(str({heavy} & set(sys.modules) or '') or 0)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_long_cell_is_read_and_the_csv_limit_of_the_process_stays():
    text = "word " * 100_000
    assert read_corpus(Upload("a.csv", f"text,label\n{text},a\n".encode())).texts == [text]
    with pytest.raises(csv.Error, match="field limit"):
        list(csv.reader([text]))
