import json

import pytest

from cltc.errors import InputError
from cltc.readers import Skipped, Upload, read_corpus

RECORDS = [{"text": "犬が走る", "label": "007"}, {"text": "two\nlines", "label": 7}]
COLUMNS = {key: [record[key] for record in RECORDS] for key in RECORDS[0]}


def read(text, name="a.jsonl", **options):
    return read_corpus(Upload(name, text.encode()), **options)


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a"])
@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join(map(json.dumps, RECORDS)),
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2, ensure_ascii=False),
        json.dumps({"version": 1, "data": RECORDS}),
        json.dumps(COLUMNS),
        json.dumps({key: dict(enumerate(cells)) for key, cells in COLUMNS.items()}),
        json.dumps(dict(enumerate(RECORDS))),
        json.dumps({"columns": list(COLUMNS), "data": [list(r.values()) for r in RECORDS]}),
    ],
)
def test_every_common_shape_gives_the_same_corpus(text, name):
    corpus = read(text, name)
    assert (corpus.texts, corpus.labels) == (["犬が走る", "two\nlines"], ["007", "7"])


def test_other_fields_are_kept_as_strings():
    corpus = read('{"id": 1.5, "text": "a", "tags": [1, {"k": "é"}]}\n{"text": "b", "ok": true}')
    assert corpus.columns == {
        "id": ["1.5", ""],
        "text": ["a", "b"],
        "tags": ['[1, {"k": "é"}]', ""],
        "ok": ["", "true"],
    }


def test_a_broken_line_is_counted_and_can_keep_its_place():
    lines = '{"text": "a"}\n{"text": \n{"text": null}\n{"text": "d"}\n'
    assert read(lines).skipped == [
        Skipped("a.jsonl", 2, "not valid JSON"),
        Skipped("a.jsonl", 3, "no text"),
    ]
    assert read(lines, keep_empty=True).texts == ["a", "", "", "d"]


def test_broken_json_names_its_line():
    with pytest.raises(InputError, match="not valid JSON at line 3"):
        read('[\n{"text": "a"},\noops]', "a.json")
    with pytest.raises(InputError, match="not valid JSON"):
        read("[" * 100_000, "a.json")


def test_a_list_of_strings_and_half_an_emoji():
    assert read('["a", "b\\ud83d"]', "a.json").texts == ["a", "b\ufffd"]
