"""FreeDict's TEI XML."""

import re
from xml.etree.ElementTree import Element, ParseError, fromstring

from cltc.readers.dictionary.collector import Collector, Link
from cltc.readers.dictionary.definitions import add_definitions
from cltc.readers.dictionary.glosses import strip_notes, unique
from cltc.readers.dictionary.tags import part_of_speech, usage
from cltc.readers.dictionary.xml_entries import xml_entries
from cltc.readers.marks import Mark
from cltc.readers.records import Dictionary

_TRANSLATION_TYPES = ("trans", "translation", "translationEquivalent")
_NOTES = ("note", "usg", "gramGrp")


def read_tei(text: str, name: str) -> Dictionary:
    collector = Collector(name)
    for line, markup in xml_entries(text, "TEI", name):
        try:
            entry = fromstring(markup)
            words = unique(
                strip_notes(_text(orth), "()", "[]").strip()
                for orth in entry.iterfind("form//orth")
            )
            definitions = _definitions(entry)
            references = unique(map(_text, entry.iterfind("sense//ref")))
        except (ParseError, RecursionError, ValueError):
            collector.skip(line, "not well-formed XML")
            continue
        reading = entry.findtext("form/pron", "").strip()
        if sum(add_definitions(collector, line, word, definitions, reading) for word in words):
            continue
        for word in words if references else ():
            collector.link(line, word, Link(references[0]), reading)
        if not (words and references):
            collector.skip(line)
    title = re.search(r"<title>([^<]*)<", text[:20_000])
    return collector.dictionary(freedict_credit(title[1] if title else "") or name)


def freedict_credit(title: str) -> str | None:
    if "freedict" not in title.lower():
        return None
    return f"Uses the {' '.join(title.split())} (freedict.org), under the licence in its header."


def _definitions(entry: Element) -> list[tuple[str, int]]:
    """The translations with their marks or, in an entry that has none, the definitions."""
    senses = [(sense, _mark(sense) or _mark(entry)) for sense in [entry, *entry.iter("sense")]]
    # Only a sense's own `cit` translates the headword. Deeper ones translate examples.
    quotes = [
        (_text(quote), mark | _usage(sense) | _usage(cit))
        for sense, mark in senses
        for cit in sense.findall("cit")
        if cit.get("type") in _TRANSLATION_TYPES
        for quote in cit.findall("quote")
    ]
    return quotes or [
        (_text(definition), mark | _usage(sense))
        for sense, mark in senses
        for definition in sense.findall("def")
    ]


def _mark(element: Element) -> int:
    groups = element.findall("gramGrp")
    tags = ",".join(pos.text or "" for group in groups for pos in group.findall("pos"))
    return freedict_part_of_speech(tags)


def freedict_part_of_speech(tags: str) -> int:
    # In FreeDict "pn" is a proper noun, where other dictionaries mean a pronoun.
    return int(Mark.OTHER_NAME) if tags.partition(",")[0] == "pn" else part_of_speech(tags)


def _usage(element: Element) -> int:
    return usage(",".join(label.text or "" for label in element.findall("usg")))


def _text(element: Element) -> str:
    text = element.text or ""
    for child in element:
        text += ("" if child.tag in _NOTES else "".join(child.itertext())) + (child.tail or "")
    return " ".join(text.split())
