"""Read a dictionary in any format."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cltc.errors import InputError
from cltc.readers.archives import container_format, members
from cltc.readers.corpus import json_records
from cltc.readers.dictionary import cedict, ding, edict, jmdict, tei
from cltc.readers.dictionary.direction import exchange_sides, has_english_first
from cltc.readers.dictionary.word_list import pair_rows, read_pairs
from cltc.readers.excel import read_workbook
from cltc.readers.files import Source, Upload, check_format, decode, load, wrong_kind
from cltc.readers.records import Dictionary

_READERS = {
    "edict": edict.read_edict,
    "jmdict": jmdict.read_jmdict,
    "cedict": cedict.read_cedict,
    "ding": ding.read_ding,
    "tei": tei.read_tei,
}
DICTIONARY_FORMATS = (*_READERS, "pairs", "excel")


def read_dictionary(
    source: Source,
    *,
    format: str | None = None,
    encoding: str | None = None,
    english_first: bool | None = None,
) -> Dictionary:
    """Read a bilingual dictionary. What is not given is worked out from the file."""
    check_format(format, DICTIONARY_FORMATS)
    file = load(source)
    container = container_format(file)
    if container == "zip":
        file = _largest_member(file)
        container = "excel" if container_format(file) == "excel" else None
    with _collector_paused():
        dictionary, header_says = _read(file, format or container, encoding)
    if not dictionary.entries:
        raise InputError(
            f"{file.name} has no entries that read as {dictionary.format}. Choose another format, "
            "or give a table with a word and its English translation on each row."
        )
    if english_first is None:
        english_first = header_says
    if english_first is None and dictionary.language is None:
        english_first = has_english_first(dictionary.entries, file.name)
    if english_first:
        return replace(dictionary, entries=exchange_sides(dictionary.entries), english_first=True)
    return dictionary


def marked_format(text: str) -> str | None:
    """The dictionary format whose markup `text` has. Word pairs have none."""
    start = text[:20_000]
    if start.lstrip().startswith("<"):
        if re.search(r"<(?:!DOCTYPE )?JMdict", start):
            return "jmdict"
        if "<TEI" in start:
            return "tei"
    lines = [line[:1000] for line in start.split("\n") if line.strip() and line[0] != "#"][:50]
    for format, pattern in ("edict", edict.LINE), ("cedict", cedict.LINE), ("ding", ding.LINE):
        if lines and sum(bool(pattern.match(line)) for line in lines) * 2 >= len(lines):
            return format
    return None


def _read(file: Upload, format: str | None, encoding: str | None) -> tuple[Dictionary, bool | None]:
    """The entries as written, and whether a header row puts English first."""
    if format == "excel":
        rows, unused = read_workbook(file)
        dictionary, english_first = read_pairs(rows, file.name)
        skipped = [*dictionary.skipped, *unused]
        return replace(dictionary, format=format, skipped=skipped), english_first
    text, encoding = decode(file, encoding)
    text = text.replace("\xa0", " ")
    format = format or marked_format(text)
    if format in _READERS:
        dictionary, english_first = _READERS[format](text.replace("\t", " "), file.name), None
    elif format is None and json_records.START.match(text):
        raise wrong_kind(
            file.name,
            "JSON, which can be a corpus but not a dictionary",
            "Give it as documents, or save its words as a table.",
        )
    elif format is None and text.startswith("<?xml"):
        raise wrong_kind(file.name, "XML, but neither JMdict nor TEI", "Save the words as a table.")
    else:
        dictionary, english_first = read_pairs(pair_rows(text, file.name), file.name)
    return replace(dictionary, format=format or "pairs", encoding=encoding), english_first


def _largest_member(file: Upload) -> Upload:
    """Dictionaries are often published zipped, beside a licence and a read-me."""
    empty = Upload(file.name, b"")
    return load(max(members(file), key=lambda member: len(member.data), default=empty))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pause garbage collection, which doubles the reading time. Entries hold no cycles."""
    # Only the read that disabled it enables it again, since reads may overlap in threads.
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
