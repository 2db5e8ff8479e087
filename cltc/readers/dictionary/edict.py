"""EDICT and EDICT2: `spelling;spelling [reading;reading] /(tags) gloss/gloss/(P)/`."""

import re
from collections.abc import Iterator

from cltc.readers.dictionary.glosses import NO_TRANSLATION, make_entry, split_lines, strip_notes
from cltc.readers.records import Dictionary, Entry, Skipped

CREDIT = (
    "Uses the EDICT/JMdict dictionary files, the property of the Electronic Dictionary Research "
    "and Development Group (edrdg.org), under the Group's licence (CC BY-SA 4.0)."
)
LINE = re.compile(r"[^\x00-\x7f]\S* (?:\[\S+\] )?/.*/")

# Matches every line, so that a match's position is its line number.
_FIELDS = re.compile(r"^(?:([^ \n]++) (?:\[([^\]\n]*+)\] )?/)?(.*)", re.MULTILINE)
_SENSE_START = re.compile(r"/(?=(?:\([^()/]*\) )*\(\d+\) )")
_TAGS = re.compile(r"\(([^()]*)\)")
_KATAKANA = re.compile("[ァ-ヺー]+")
_HEADER = "？？？"


def read_edict(text: str, name: str) -> Dictionary:
    lines = _FIELDS.findall(text)
    bodies = _glosses([line[2] for line in lines])
    entries: list[Entry] = []
    in_kana: list[tuple[str, str, bool]] = []
    skipped = []
    for number, ((head, readings, body), glosses) in enumerate(zip(lines, bodies, strict=True), 1):
        if not (head and glosses):
            if head or body.strip():
                skipped.append(Skipped(name, number, NO_TRANSLATION if head else "not an entry"))
            continue
        common = "/(P)" in body
        if "/EntL" in body or ";" in head or ";" in readings:
            entries += _spellings(head, readings, glosses, common)
        elif number > 1 or _HEADER not in head:
            entries.append(make_entry((head, glosses, readings, common, 1.0)))
        # A word in Latin letters is also written in katakana: ＯＦＦ and オフ.
        if "Ａ" <= head[0] <= "ｚ" and _KATAKANA.fullmatch(readings):
            entries.append(Entry(readings, glosses, "", common))
        elif readings and "uk)" in body:
            in_kana += [(kana, body, flag) for kana, flag, _ in _variants(readings, common)]
    return Dictionary(entries + _kana_entries(in_kana), name, CREDIT, "ja", skipped=skipped)


def _glosses(bodies: list[str]) -> list[tuple[str, ...]]:
    text = re.sub(r"/EntL\d+X?", "", "\n".join(bodies))
    return split_lines(strip_notes(text, "()", "{}"), "/")


def _spellings(head: str, readings: str, glosses: tuple[str, ...], common: bool) -> Iterator[Entry]:
    """An EDICT2 line's spellings, each with the first reading that may go with it."""
    options = _variants(readings, common)
    for spelling, is_common, _ in _variants(head, common):
        reading = next((kana for kana, _, only in options if not only or spelling in only), "")
        yield Entry(spelling, glosses, reading, is_common)


def _variants(field: str, common: bool) -> list[tuple[str, bool, list[str]]]:
    """Each spelling or reading, whether it is common, and the spellings that it is limited to."""
    marks_common = "(P)" in field
    variants = []
    for word, notes in re.findall(r"([^;()]+)((?:\([^()]*\))*)", field):
        tags = re.split("[;,]", ",".join(_TAGS.findall(notes))) if notes else []
        only = [tag for tag in tags if not tag.isascii()]
        variants.append((word, "P" in tags if marks_common else common, only))
    return variants


def _kana_entries(found: list[tuple[str, str, bool]]) -> list[Entry]:
    """A reading is a headword only in the senses marked (uk), "usually written in kana"."""
    bodies = [
        "/".join(sense for sense in _SENSE_START.split(body) if re.search(r"[(,]uk\)", sense))
        for _, body, _ in found
    ]
    # EDICT repeats an entry for each of its kanji spellings.
    common: dict[tuple[str, tuple[str, ...]], bool] = {}
    for (kana, _, is_common), glosses in zip(found, _glosses(bodies), strict=False):
        if glosses:
            common[kana, glosses] = is_common or common.get((kana, glosses), False)
    return [Entry(kana, glosses, "", flag) for (kana, glosses), flag in common.items()]
