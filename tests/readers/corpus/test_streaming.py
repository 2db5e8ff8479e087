import csv
import gzip
import io
import json

import pytest

from cltc.readers import read_corpus, stream_corpus
from cltc.readers.corpus import streaming

TEXTS = [
    f"Report {n}, in plain letters" if n < 40 else f"記事 {n}、警察が来た。" for n in range(200)
]


def table(texts, separator):
    text = io.StringIO()
    rows = [["id", "text"], *([n, f'{each}\n"More"'] for n, each in enumerate(texts))]
    csv.writer(text, delimiter=separator).writerows(rows)
    return "An export\r\n" + text.getvalue()


RECORDS = [json.dumps({"text": text, **({"late": 1} if "199" in text else {})}) for text in TEXTS]
FILES = {
    "a.txt": "\n\n".join(TEXTS).encode("cp932"),
    "a.txt.gz": gzip.compress("\r\n".join(TEXTS).encode()),
    "a.csv": table(TEXTS, ";").encode("utf-8-sig"),
    "a.tsv": table(TEXTS, "\t").encode(),
    "a.jsonl": "\n".join([*RECORDS[:150], "{broken", *RECORDS[150:]]).encode(),
}


@pytest.mark.parametrize("name", FILES)
def test_the_parts_add_up_to_the_whole(name, tmp_path, monkeypatch):
    monkeypatch.setattr(streaming, "PART_SIZE", 700)
    (path := tmp_path / name).write_bytes(FILES[name])
    whole = read_corpus(path, labelled=False, keep_empty=True)
    parts = list(stream_corpus([path], labelled=False, keep_empty=True))
    assert len(parts) > 3 and len(whole.texts) >= 200
    for field in "texts", "lines", "skipped":
        assert [each for part in parts for each in getattr(part, field)] == getattr(whole, field)
    for column, cells in whole.columns.items():
        assert [cell for part in parts for cell in part.columns[column]] == cells


def test_a_file_that_is_not_a_document_a_row_is_one_part(tmp_path, monkeypatch):
    monkeypatch.setattr(streaming, "PART_SIZE", 700)
    (path := tmp_path / "a.json").write_text(json.dumps(TEXTS, indent=1))
    assert [part.texts for part in stream_corpus(path)] == [TEXTS]
