"""Yomitan: a zip of index.json and term banks.

A term is `[word, reading, tags, rules, score, definitions, sequence, word's tags]`.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from cltc.errors import InputError
from cltc.readers.corpus.json_records import check_value_count
from cltc.readers.dictionary import edict
from cltc.readers.dictionary.collector import Collector, Link
from cltc.readers.dictionary.definitions import add_definitions
from cltc.readers.dictionary.tags import part_of_speech, usage
from cltc.readers.files import Upload, decode, wrong_kind
from cltc.readers.records import Dictionary

BANK_NAME = re.compile(r"(?:.*/)?term_bank_\d+\.json")
BANK_START = re.compile(rb'\s*\[\s*\[\s*(?:(?:"[^"]*"|null)\s*,\s*){4}-?[\d.]+\s*,\s*[\["]')

_COMMON = frozenset(["P", "⭐", "★", "news", "ichi", "spec", "gai"])
_BLOCKS = ("li", "div", "br", "tr")
_ASIDES = ("rt", "rp", "details", "table", "img")
_DAMAGE = (ValueError, RecursionError, AttributeError, LookupError, TypeError)


def read_yomitan(files: Sequence[Upload], name: str) -> Dictionary:
    """A term's number stands in for its line."""
    collector, number = Collector(name), 0
    about: dict[str, Any] = {}
    banks = [file for file in files if BANK_NAME.fullmatch(file.name)] or files
    try:
        for file in files:
            about = dict(_parsed(file)) if file.name.endswith("index.json") else about
        for bank in sorted(banks, key=lambda file: (len(file.name), file.name)):
            for term in _parsed(bank):
                if not _add(collector, number := number + 1, *term):
                    collector.skip(number)
    except InputError:
        raise
    except _DAMAGE:
        raise wrong_kind(name, "not a sound Yomitan dictionary", "Download it again.") from None
    title, credit = str(about.get("title", "")), str(about.get("attribution", ""))
    credit = " ".join(credit.split()) or (edict.CREDIT if "jmdict" in title.lower() else title)
    language = str(about.get("sourceLanguage", ""))
    return collector.dictionary(credit or name, language if len(language) == 2 else None)


def _parsed(file: Upload) -> Any:
    text, _ = decode(file, "utf-8")
    check_value_count(text, file.name)
    return json.loads(text)


def _add(
    collector: Collector, number: int, word: str, reading: str, tags: str | None, *rest: Any
) -> bool:
    _, _, *given = rest
    # The first version of the format has the definitions as the term's last fields.
    definitions, _, word_tags = given if isinstance(given[0], list) else (given, 0, "")
    names = (tags or "").split()
    if "forms" in names or not word:  # A table of spellings.
        return bool(word)
    mark = part_of_speech(",".join(names)) | usage(",".join(names))
    senses = []
    for definition in definitions:
        if isinstance(definition, list):  # A lemma, and the rules that inflect it.
            collector.link(number, word, Link(str(definition[0]), mark))
        else:
            senses += [(line, mark) for line in _text(definition).split("\n") if line.strip()]
    common = not _COMMON.isdisjoint(word_tags.split())
    reading = "" if reading == word else reading or ""
    if reading and "uk" in names:  # Usually written in kana.
        add_definitions(collector, number, reading, senses, "", common)
    is_added = add_definitions(collector, number, word, senses, reading, common)
    return is_added or any(isinstance(definition, list) for definition in definitions)


def _text(definition: Any) -> str:
    """Of structured content, the lists of glosses if it marks any, and otherwise all the text."""
    return "\n".join(map(_flat, list(_glossaries(definition)) or [definition]))


def _glossaries(node: Any) -> Iterator[Any]:
    if isinstance(node, list):
        for child in node:
            yield from _glossaries(child)
    elif isinstance(node, dict):
        is_glossary = node.get("data", {}).get("content") in ("glossary", "glosses")
        yield from [node] if is_glossary else _glossaries(node.get("content"))


def _flat(node: Any) -> str:
    if isinstance(node, list):
        return "".join(map(_flat, node))
    if not isinstance(node, dict):
        return node if isinstance(node, str) else ""
    role = node.get("data", {}).get("content", "")
    if node.get("tag") in _ASIDES or re.search("example|extra|tag|note|ref|attribution", role):
        return ""
    text = _flat(node.get("content", node.get("text")))
    return f"\n{text}\n" if node.get("tag") in _BLOCKS else text
