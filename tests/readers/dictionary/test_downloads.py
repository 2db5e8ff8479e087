"""Dictionaries packed as they are published. The entries are model-written."""

import base64
import gzip
import io
import json
import struct
import tarfile

import pytest

from cltc import limits
from cltc.errors import InputError
from cltc.readers import Mark, Upload, read_dictionary, where_to_get_dictionary


def glosses(dictionary):
    return [(entry.headword, *entry.glosses) for entry in dictionary.entries]


def tarred(files, compression="gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}") as archive:
        for path, content in files.items():
            item = tarfile.TarInfo(f"./folder/{path}")
            item.size = len(content)
            archive.addfile(item, io.BytesIO(content))
    return Upload(f"words.tar.{compression}", data.getvalue())


def stardict(articles, forms=(), types="h"):
    index = body = b""
    for word, article in articles.items():
        index += word.encode() + struct.pack(">xII", len(body), len(article.encode()))
        body += article.encode()
    synonyms = b"".join(form.encode() + struct.pack(">xI", place) for form, place in forms)
    header = "bookname=Words\n" + (f"sametypesequence={types}\n" if types else "")
    parts = {"ifo": header.encode(), "idx": index, "dict.dz": gzip.compress(body), "syn": synonyms}
    return {f"a.b.{extension}": content for extension, content in parts.items()}


ARTICLES = {
    "печь": "<i>noun</i><br><ol><li>stove, oven</li></ol><i>verb</i><ol><li>to bake</li></ol>",
    "дом": "<b>noun</b> house &amp; garden<br>as in a home, or a firm<ex>мой дом, my house</ex>",
}
EXPECTED = [("печь", "stove", "oven"), ("печь", "to bake"), ("дом", "house & garden")]


def test_stardict_in_any_archive_or_on_disk(zipped, tmp_path):
    files = stardict(ARTICLES, [("дома", 1), ("dom", 1)])
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    packed = [tarred(files, kind) for kind in ("gz", "bz2", "xz")]
    for source in *packed, zipped(files), tmp_path, tmp_path / "a.b.ifo", tmp_path / "a.b.dict.dz":
        dictionary = read_dictionary(source)
        assert glosses(dictionary) == [*EXPECTED, ("дома", "house & garden")]
    assert [entry.marks[0] for entry in dictionary.entries[:2]] == [Mark.NOUN, Mark.VERB]
    assert (dictionary.format, dictionary.entries[-1].lemma) == ("stardict", "дом")


@pytest.mark.parametrize(("types", "article"), [("tm", "dom\0house"), ("", "tdom\0mhouse\0")])
def test_stardict_fields_that_are_not_meanings_are_left_out(types, article):
    assert glosses(read_dictionary(tarred(stardict({"дом": article}, types=types)))) == [
        ("дом", "house")
    ]


def test_a_part_of_stardict_or_a_damaged_one_is_refused():
    files = stardict(ARTICLES)
    for name in "a.b.ifo", "a.b.idx", "a.b.dict.dz":
        with pytest.raises(InputError, match="part of a StarDict"):
            read_dictionary(Upload(name, files[name]))
    with pytest.raises(InputError, match="cut short"):
        read_dictionary(tarred(files | {"a.b.dict.dz": b"<i>noun</i>"}))


def test_a_tab_file_has_forms_but_no_form_of_many_words():
    lines = [f"{word}|{word}и|штука\t{article}" for word, article in ARTICLES.items()]
    lines += [f"слово{n}|штука\t<b>thing</b>" for n in range(5)]
    dictionary = read_dictionary(Upload("a.tsv", "\n".join(["##name\tWords", *lines]).encode()))
    assert glosses(dictionary)[:3] == EXPECTED and dictionary.format == "tabfile"
    assert {e.headword: e.lemma for e in dictionary.entries if e.lemma} == {
        "печьи": "печь",
        "доми": "дом",
    }


DICTD = [
    ("00databaseinfo", "00-database-info\nA Test FreeDict Dictionary\nBy Ann <a@example.org>\n"),
    ("chat", "chat /ʃa/ <n, masc>\ncat, tomcat\n"),
    ("voler", 'voler /vɔle/ <v>\n1. fly\n      "voler bas" - fly low\n2. steal\n see: {vol}\n'),
    ("tout de suite", "tout de suite\nat once\n"),
]


def test_dictd_with_and_without_its_index():
    index = body = b""
    for word, article in DICTD:
        place = (base64.b64encode(n.to_bytes(3)) for n in (len(body), len(article.encode())))
        index += b"\t".join([word.encode(), *place]) + b"\n"
        body += article.encode()
    files = {"fra-eng.index": index, "fra-eng.dict.dz": gzip.compress(body), "COPYING": b"x" * 999}
    for source in tarred(files, "xz"), Upload("fra-eng.dict.dz", files["fra-eng.dict.dz"]):
        dictionary = read_dictionary(source)
        expected = [
            ("chat", "cat", "tomcat"),
            ("voler", "fly", "steal"),
            ("tout de suite", "at once"),
        ]
        assert glosses(dictionary) == expected
        assert (dictionary.format, dictionary.entries[0].reading) == ("dictd", "ʃa")
        assert "FreeDict" in dictionary.credit and not dictionary.skipped
    with pytest.raises(InputError, match="only a dictd index"):
        read_dictionary(Upload("fra-eng.index", index))


def wiktextract(*records):
    lines = (json.dumps({"lang_code": "fr", "pos": "verb", **record}) for record in records)
    return Upload("words.jsonl", "\n".join([*lines, "{broken"]).encode())


def test_wiktextract():
    forms = [{"form": "suis"}, {"form": "avoir", "tags": ["auxiliary"]}, {"form": "est"}]
    senses = [
        {"glosses": ["to exist", "to be (somewhere)"]},
        {"glosses": ["to go"], "tags": ["rare"]},
    ]
    link = {"glosses": ["third-person singular of être"], "form_of": [{"word": "être"}]}
    records = {"word": "être", "senses": senses, "forms": forms}, {"word": "est", "senses": [link]}
    dictionary = read_dictionary(wiktextract(*records))
    assert glosses(dictionary) == [(word, "to be", "to go") for word in ("être", "est", "suis")]
    assert dictionary.entries[1].marks == (Mark.VERB, Mark.VERB | Mark.RARE)
    assert (dictionary.language, [row.line for row in dictionary.skipped]) == ("fr", [3])
    with pytest.raises(InputError, match="2 languages"):
        read_dictionary(wiktextract(records[0], {**records[1], "lang_code": "la"}))


def test_yomitan(zipped):
    items = [{"tag": "li", "content": gloss} for gloss in ("cat", "kitty")]
    content = [
        {"tag": "ul", "data": {"content": "glossary"}, "content": items},
        {"tag": "ul", "data": {"content": "examples"}, "content": "The cat sat."},
    ]
    structured = {"type": "structured-content", "content": content}
    files = {
        "index.json": {"title": "Pets", "attribution": "By Ann", "sourceLanguage": "ja"},
        "term_bank_1.json": [["猫", "ねこ", "n uk", "", 0, [structured], 1, "P"]],
        "term_bank_2.json": [["貓", "", "", "", 0, [["猫", ["old form"]]], 2, ""]],
        "tag_bank_1.json": [["n", "partOfSpeech", 0, "noun", 0]],
    }
    dictionary = read_dictionary(zipped({name: json.dumps(each) for name, each in files.items()}))
    assert glosses(dictionary) == [(word, "cat", "kitty") for word in ("ねこ", "猫", "貓")]
    assert (dictionary.credit, dictionary.language) == ("By Ann", "ja")
    assert dictionary.entries[1][2:4] == ("ねこ", True)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("犬 [いぬ] /(n) Hund/\n家 [いえ] /(n) Haus/\n水 [みず] /(n) Wasser/\n", "German"),
        ("狗 狗 [gou3] /собака/\n果 果 [guo3] /яблоко/\n窗 窗 [chuang1] /окно/\n", "Russian"),
        ("犬,chien\n窓,fenêtre\n本,livre\n動物,animal\n政府,gouvernement\n", "French"),
    ],
)
def test_glosses_in_another_language_are_refused(text, language):
    with pytest.raises(InputError, match=f"not English: they look like {language}"):
        read_dictionary(Upload("words.txt", text.encode()))


def test_names_and_jargon_pass_as_english():
    text = "安倍,Abe\n岸田,Kishida\n大谷,Ohtani\n菅,Suga\n薬,remdesivir\n"
    assert len(read_dictionary(Upload("names.csv", text.encode())).entries) == 5


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("DICTIONARY_ENTRIES", "limit of 3 entries"),
        ("DICTIONARY_TRANSLATIONS", "limit of 3 translations"),
        ("WORD_TRANSLATIONS", "'犬' 4 translations"),
    ],
)
@pytest.mark.parametrize("line", ["{},{}", "{} /{}/"])
def test_a_dictionary_past_a_limit_is_refused(limit, cause, line, monkeypatch):
    pairs = zip("犬犬犬犬猫鳥魚", ["dog", "cur", "pup", "mutt", "cat", "bird", "fish"], strict=True)
    file = Upload("words.txt", "\n".join(line.format(*pair) for pair in pairs).encode())
    assert read_dictionary(file).entries
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(InputError, match=cause):
        read_dictionary(file)


@pytest.mark.parametrize("limit", ["DICTIONARY_ENTRIES", "DICTIONARY_TRANSLATIONS"])
def test_forms_past_the_limit_are_left_out_openly(limit, monkeypatch):
    translations = sum(len(e.glosses) for e in read_dictionary(tarred(stardict(ARTICLES))).entries)
    monkeypatch.setattr(limits, limit, 4 if "ENTRIES" in limit else translations)
    dictionary = read_dictionary(tarred(stardict(ARTICLES, [("дома", 1), ("дому", 1)])))
    assert glosses(dictionary) == EXPECTED and "too many inflected forms" in dictionary.notes[0]


def test_users_are_told_where_to_get_a_dictionary():
    assert "CC-CEDICT" in where_to_get_dictionary("zh")
    assert "Korean-English" in where_to_get_dictionary("ko")
    assert "freedict.org" in where_to_get_dictionary(None)
