"""Wiktextract's JSON Lines (kaikki.org): an object for each word and part of speech."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from cltc.errors import InputError
from cltc.readers.dictionary.collector import Collector, Link
from cltc.readers.dictionary.definitions import WIKTIONARY_CREDIT, add_definitions
from cltc.readers.dictionary.tags import NOT_WORDS, part_of_speech, usage
from cltc.readers.files import Upload, check_text_size
from cltc.readers.records import Dictionary

_LONGEST_LINE = 20 * 2**20
# Rows of an inflection table that are not forms of the word.
_NOT_FORMS = frozenset(
    [
        "table-tags",
        "inflection-template",
        "class",
        "romanization",
        "auxiliary",
        "classifier",
        "counter",
        "multiword-construction",
        "error-unrecognized-form",
    ]
)


def is_wiktextract(file: Upload) -> bool:
    lines = file.data[:2_000_000].split(b"\n", 3)[:3]
    return any(re.search(rb'"senses": ?\[', line) and b'"word":' in line for line in lines)


def read_wiktextract(file: Upload) -> Dictionary:
    """Line by line from the bytes, since most of these large files is not needed."""
    collector = Collector(file.name)
    languages: Counter[str] = Counter()
    for number, line in enumerate(io.BytesIO(file.data), 1):
        if not line.strip():
            continue
        check_text_size(f"{file.name}, line {number},", len(line), _LONGEST_LINE)
        try:
            record = json.loads(line)
            languages[str(record.get("lang_code", ""))] += 1
            if not _add(collector, number, record):
                collector.skip(number)
        except InputError:
            raise
        except (ValueError, RecursionError, AttributeError, LookupError, TypeError):
            collector.skip(number, "not a Wiktextract entry")
    del languages[""]
    if max(languages.values(), default=0) < 0.9 * languages.total():
        raise InputError(
            f"{file.name} has words of {len(languages):,} languages. Use the file for just one."
        )
    language = next((code for code, _ in languages.most_common(1) if len(code) == 2), None)
    return collector.dictionary(WIKTIONARY_CREDIT, language)


def _add(collector: Collector, line: int, record: dict[str, Any]) -> bool:
    word, tag = record["word"].strip(), record.get("pos", "")
    if not word or tag in NOT_WORDS:
        return False
    definitions, is_form = [], False
    for sense in record["senses"]:
        mark = part_of_speech(tag) | usage(",".join(sense.get("tags", [])))
        if lemmas := sense.get("form_of") or sense.get("alt_of"):
            collector.link(line, word, Link(lemmas[0]["word"].strip(), mark))
            is_form = True
        elif glosses := sense.get("glosses"):
            definitions.append((glosses[-1], mark))  # Those before it are its parent senses.
    if not add_definitions(collector, line, word, definitions):
        return is_form
    collector.add_forms(word, _forms(record))
    return True


def _forms(record: dict[str, Any]) -> Iterator[str]:
    for form in record.get("forms", []):
        text = form.get("form", "")
        if text != "-" and " " not in text and _NOT_FORMS.isdisjoint(form.get("tags", [])):
            yield text
