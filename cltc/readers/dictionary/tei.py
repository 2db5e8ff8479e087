"""FreeDict's TEI XML."""

import re
from xml.etree.ElementTree import Element, ParseError, fromstring

from cltc.readers.dictionary.glosses import (
    NO_TRANSLATION,
    Pointer,
    follow_pointers,
    pointer_target,
    strip_notes,
    strip_placeholders,
    unique,
)
from cltc.readers.dictionary.xml_entries import xml_entries
from cltc.readers.records import Dictionary, Entry, Skipped

_TRANSLATION_TYPES = ("trans", "translation", "translationEquivalent")
_NOTES = ("note", "usg", "gramGrp")


def read_tei(text: str, name: str) -> Dictionary:
    entries: list[Entry] = []
    pointers: list[Pointer] = []
    skipped = []
    for line, markup in xml_entries(text, "TEI", name):
        try:
            entry = fromstring(markup)
            words = unique(map(_text, entry.iterfind("form//orth")))
            glosses, target = _meaning(entry)
        except (ParseError, RecursionError, ValueError):
            skipped.append(Skipped(name, line, "not well-formed XML"))
            continue
        reading = entry.findtext("form/pron", "").strip()
        if words and glosses:
            entries += [Entry(word, glosses, reading) for word in words]
        elif words and target:
            pointers += [Pointer(line, word, target, reading) for word in words]
        else:
            skipped.append(Skipped(name, line, NO_TRANSLATION))
    followed, lost = follow_pointers(entries, pointers, name)
    return Dictionary(entries + followed, name, _credit(text, name), None, sorted(skipped + lost))


def _meaning(entry: Element) -> tuple[tuple[str, ...], str | None]:
    """The glosses, and the word that an entry without any refers to."""
    senses = [entry, *entry.iter("sense")]
    # Only a sense's own `cit` translates the headword. Deeper ones translate examples.
    glosses = unique(
        _text(quote)
        for sense in senses
        for cit in sense.findall("cit")
        if cit.get("type") in _TRANSLATION_TYPES
        for quote in cit.findall("quote")
    )
    if glosses:
        return glosses, None
    definitions = [_text(definition) for sense in senses for definition in sense.findall("def")]
    own = [definition for definition in definitions if not pointer_target(definition)]
    glosses = unique(part.strip() for text in own for part in re.split(r";|,(?!\d)", text))
    references = [_text(ref) for ref in entry.iterfind("sense//ref")]
    return glosses, next(filter(None, [*references, *map(pointer_target, definitions)]), None)


def _text(element: Element) -> str:
    text = element.text or ""
    for child in element:
        text += ("" if child.tag in _NOTES else "".join(child.itertext())) + (child.tail or "")
    return " ".join(strip_placeholders(strip_notes(" ".join(text.split()), "()", "[]")).split())


def _credit(text: str, name: str) -> str:
    title = re.search(r"<title>([^<]*FreeDict[^<]*)<", text[:20_000], re.IGNORECASE)
    if not title:
        return name
    return f"Uses the {' '.join(title[1].split())} (freedict.org), under the licence in its header."
