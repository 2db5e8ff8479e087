"""Read a dictionary in any format."""

import gc
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from cltc import limits
from cltc.errors import InputError
from cltc.readers.archives import container_format
from cltc.readers.corpus import json_records
from cltc.readers.dictionary import (
    bundles,
    cedict,
    dictd,
    ding,
    edict,
    in_memory,
    jmdict,
    tab_file,
    tei,
    wiktextract,
    word_list,
    yomitan,
)
from cltc.readers.dictionary.direction import check_english, exchange_sides, has_english_first
from cltc.readers.dictionary.sizes import check_entries, check_entry_count, check_translation_count
from cltc.readers.excel import read_sheets
from cltc.readers.files import (
    Source,
    Upload,
    check_format,
    check_text_size,
    decode,
    load,
    wrong_kind,
)
from cltc.readers.records import Dictionary

_LINE_READERS = {"edict": edict.read_edict, "cedict": cedict.read_cedict, "ding": ding.read_ding}
_READERS = {
    **_LINE_READERS,
    "jmdict": jmdict.read_jmdict,
    "tei": tei.read_tei,
    "dictd": dictd.read_dictd,
}
_BUNDLES = ("stardict", "dictd", "yomitan")
DICTIONARY_FORMATS = (*_READERS, "stardict", "tabfile", "wiktextract", "yomitan", "pairs", "excel")
_TABLES = ("tabfile", "pairs", "excel")

# The entries as written, and whether a header row puts English first.
_Read = tuple[Dictionary, bool | None]


def read_dictionary(
    source: Source | Dictionary | in_memory.Words,
    *,
    format: str | None = None,
    encoding: str | None = None,
    english_first: bool | None = None,
) -> Dictionary:
    """Read a bilingual dictionary from a file or from data. What is not given is worked out."""
    check_format(format, DICTIONARY_FORMATS)
    if isinstance(source, Dictionary):
        return source
    with _collector_paused():
        if isinstance(source, str | os.PathLike | Upload):
            dictionary, header_says = _read_files(source, format, encoding)
        else:
            dictionary, header_says = in_memory.read_words(source)
    name = dictionary.name
    if not dictionary.entries:
        raise InputError(
            f"{name} has no entries that read as {dictionary.format}. Choose another format, "
            "or give a table with a word and its English translation on each row."
        )
    if dictionary.format in _TABLES and word_list.are_documents(dictionary.entries):
        raise word_list.is_a_corpus(name)
    if english_first is None:
        english_first = header_says
    if english_first is None and dictionary.language is None:
        english_first = has_english_first(dictionary.entries, name)
    if english_first:
        entries = exchange_sides([entry for entry in dictionary.entries if not entry.lemma])
        dictionary = replace(dictionary, entries=entries, english_first=True)
    check_entries(dictionary.entries, name)
    check_english(dictionary.entries, name)
    return dictionary


def each_dictionary(given: Any) -> list[Any]:
    """A list may hold several dictionaries, or the rows of one."""
    if given is None:
        return []
    is_list = isinstance(given, list | tuple) and not isinstance(given, Upload)
    return list(given) if is_list and not any(map(in_memory.is_row, given)) else [given]


def marked_format(text: str) -> str | None:
    """The dictionary format whose markup `text` has. Word pairs have none."""
    start = text[:20_000]
    if start.lstrip().startswith("<"):
        if re.search(r"<(?:!DOCTYPE )?JM(?:ne)?dict", start):
            return "jmdict"
        if "<TEI" in start:
            return "tei"
    lines = [line[:1000] for line in start.split("\n") if line.strip() and line[0] != "#"][:50]
    for format, pattern in ("edict", edict.LINE), ("cedict", cedict.LINE), ("ding", ding.LINE):
        if lines and sum(bool(pattern.match(line)) for line in lines) * 2 >= len(lines):
            return format
    return None


def _read_files(source: Source, format: str | None, encoding: str | None) -> _Read:
    name, files = bundles.dictionary_files(source)
    if format in (None, *_BUNDLES) and (bundle := bundles.read_bundle(files, name)):
        return replace(bundle[1], format=bundle[0]), None
    file = load(bundles.main_file(files, name))
    if format == "stardict" or (format is None and bundles.is_stardict_articles(file)):
        raise bundles.incomplete_stardict(name)
    format = format or _binary_format(file)
    header_says = None
    if format == "excel":
        dictionary, header_says = word_list.read_sheets_of_pairs(read_sheets(file), file.name)
    elif format == "wiktextract":
        dictionary = wiktextract.read_wiktextract(file)
    elif format == "yomitan":
        dictionary = yomitan.read_yomitan([file], file.name)
    else:
        return _read_text(file, format, encoding)
    return replace(dictionary, format=format), header_says


def _binary_format(file: Upload) -> str | None:
    """The format, among those that are read from the bytes."""
    if container_format(file) == "excel":
        return "excel"
    if yomitan.BANK_START.match(file.data):
        return "yomitan"
    return "wiktextract" if wiktextract.is_wiktextract(file) else None


def _read_text(file: Upload, format: str | None, encoding: str | None) -> _Read:
    text, encoding = decode(file, encoding)
    text, name, header_says = text.replace("\xa0", " "), file.name, None
    format = format or marked_format(text) or _unmarked_format(text, name)
    if format not in ("jmdict", "tei", "tabfile"):  # These are mostly markup.
        check_text_size(name, len(file.data), limits.WORD_LIST_BYTES)
    if format in (*_LINE_READERS, "tabfile", "pairs"):
        check_entry_count(text.count("\n"), name)
    if format in _LINE_READERS:
        check_translation_count(sum(map(text.count, "/;|")) // 2, name)
    if format in _READERS:
        dictionary = _READERS[format](text.replace("\t", " "), name)
    elif format == "tabfile":
        dictionary = tab_file.read_tab_file(text, name)
    else:
        dictionary, header_says = word_list.read_pairs(word_list.pair_rows(text, name), name)
    return replace(dictionary, format=format, encoding=encoding), header_says


def _unmarked_format(text: str, name: str) -> str:
    if json_records.START.match(text) or text[:5000].count('\n{"') > 1:
        raise wrong_kind(
            name,
            "JSON, but neither Wiktextract nor Yomitan",
            "If it is a corpus, give it as documents. Otherwise save its words as a table.",
        )
    if text.startswith("<?xml"):
        raise wrong_kind(name, "XML, but neither JMdict nor TEI", "Save the words as a table.")
    if name.lower().endswith(".dict.dz") or dictd.is_dictd(text):
        return "dictd"
    return "tabfile" if tab_file.is_tab_file(text) else "pairs"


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
        # Moves the entries to the oldest generation, so that the next collection passes them by.
        if not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        gc.enable()
