"""EDICT and EDICT2: `spelling;spelling [reading;reading] /(tags) gloss/gloss/(P)/`."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise

from cltc.readers.dictionary.collector import Collector, Sense
from cltc.readers.dictionary.glosses import split_senses, strip_notes
from cltc.readers.dictionary.tags import name_type, part_of_speech, usage
from cltc.readers.marks import Mark
from cltc.readers.records import Dictionary

CREDIT = (
    "Uses the EDICT/JMdict dictionary files, the property of the Electronic Dictionary Research "
    "and Development Group (edrdg.org), under the Group's licence (CC BY-SA 4.0)."
)
LINE = re.compile(r"[^\x00-\x7f]\S* (?:\[\S+\] )?/.*/")

# Matches every line, so that a match's position is its line number.
_FIELDS = re.compile(r"^(?:([^ \n]++) (?:\[([^\]\n]*+)\] )?/)?(.*)", re.MULTILINE)
_SENSE_START = re.compile(r"/(?=(?:\([^()/]*+\) )*\(\d++\) )")
_LEADING_TAGS = re.compile(r"^(?:[({][^()}\n]*+[)}] )*+", re.MULTILINE)
_NAME_TAGS = re.compile(r"\((?:[psufghmoc]|st|wk|pr)(?:,\w+)*\) ")
_ONLY = re.compile(r"\(([^\x00-\x7f][^()]*) only\)")
_USUALLY_KANA = re.compile(r"[(,]uk[,)]")
_TAGS = re.compile(r"\(([^()]*)\)")
_KATAKANA = re.compile("[ァ-ヺー]+")
_STRETCH = 1000  # So many lines stay in the processor's cache from one step to the next.
_HEADER = "？？？"
_PART_OF_SPEECH = int(Mark.PART_OF_SPEECH)


def read_edict(text: str, name: str) -> Dictionary:
    lines = _FIELDS.findall(text)
    sample = [body for head, _, body in lines[:200] if head]
    are_names = sum(bool(_NAME_TAGS.match(body)) for body in sample) * 2 > len(sample)
    senses_of: dict[str, list[Sense]] = {}
    bodies = list(dict.fromkeys([body for _, _, body in lines]))
    for first in range(0, len(bodies), _STRETCH):
        stretch = bodies[first : first + _STRETCH]
        senses_of.update(zip(stretch, _read_bodies(stretch, are_names), strict=True))
    collector = Collector(name)
    # EDICT repeats an entry for each of its kanji spellings, and they share one in kana.
    in_kana: dict[tuple[str, tuple[Sense, ...]], bool] = {}
    for number, (head, readings, body) in enumerate(lines, 1):
        if not head or (number == 1 and _HEADER in head):
            if not head and body.strip():
                collector.skip(number, "not an entry")
            continue
        senses, common = senses_of[body], "/(P)" in body
        if "/EntL" in body or ";" in head or ";" in readings:
            is_added = _add_spellings(collector, head, readings, body, senses)
        else:
            is_added = collector.add(head, senses, readings, common)
        if not is_added:
            collector.skip(number)
        # A word in Latin letters is also written in katakana: ＯＦＦ and オフ.
        elif "Ａ" <= head[0] <= "ｚ" and _KATAKANA.fullmatch(readings):
            collector.add(readings, senses, "", common)
        elif readings and "uk" in body and _USUALLY_KANA.search(body):
            for kana, is_common, _ in _variants(readings, common):
                key = kana, _senses_for([kana, *re.split("[;(]", head)], body, senses, in_kana=True)
                in_kana[key] = is_common or in_kana.get(key, False)
    for (kana, own), common in in_kana.items():
        collector.add(kana, own, "", common)
    return collector.dictionary(CREDIT, "ja")


def _read_bodies(bodies: list[str], are_names: bool) -> list[list[Sense]]:
    written = list(map(_split_senses, bodies))
    text = "\n".join(chain.from_iterable(written))
    tags = _LEADING_TAGS.findall(text)
    marks = list(map(name_type if are_names else _mark, tags))
    for place, mark in enumerate(marks):
        # A later sense repeats the part of speech only where it changes.
        if not mark & _PART_OF_SPEECH and _is_later_sense(tags[place]):
            marks[place] |= marks[place - 1] & _PART_OF_SPEECH
    text = re.sub(r"/EntL\d+X?", "", text)
    senses = split_senses(strip_notes(text, "()", "{}"), marks)
    bounds = pairwise(accumulate(map(len, written), initial=0))
    return [senses[start:end] for start, end in bounds]


def _split_senses(body: str) -> list[str]:
    return _SENSE_START.split(body) if "(2) " in body else [body]


@lru_cache(10_000)
def _mark(tags: str) -> int:
    return part_of_speech(tags) | usage(tags)


def _is_later_sense(tags: str) -> bool:
    return bool(re.match(r"\((?!1\))\d+\)", tags))


def _add_spellings(
    collector: Collector, head: str, readings: str, body: str, senses: Sequence[Sense]
) -> bool:
    """An EDICT2 line's spellings, each with the first reading that may go with it."""
    common, is_added = "/(P)" in body, False
    options = _variants(readings, common)
    for spelling, is_common, _ in _variants(head, common):
        fitting = [kana for kana, _, only in options if not only or spelling in only]
        own = _senses_for([spelling, *fitting], body, senses) if " only)" in body else senses
        is_added |= collector.add(spelling, own, fitting[0] if fitting else "", is_common)
    return is_added


def _senses_for(
    forms: list[str], body: str, senses: Sequence[Sense], *, in_kana: bool = False
) -> tuple[Sense, ...]:
    """The senses that are not limited to other forms, as "(速い only)" limits one.

    A reading is a headword only in the senses marked (uk), "usually written in kana".
    """
    return tuple(
        sense
        for written, sense in zip(_split_senses(body), senses, strict=True)
        if not in_kana or _USUALLY_KANA.search(written)
        if all(set(forms) & set(re.split("[,;、] ?", only)) for only in _ONLY.findall(written))
    )


def _variants(field: str, common: bool) -> list[tuple[str, bool, list[str]]]:
    """Each spelling or reading, whether it is common, and the spellings that it is limited to."""
    marks_common = "(P)" in field
    variants = []
    for word, notes in re.findall(r"([^;()]+)((?:\([^()]*\))*)", field):
        tags = re.split("[;,]", ",".join(_TAGS.findall(notes))) if notes else []
        only = [tag for tag in tags if not tag.isascii()]
        variants.append((word, "P" in tags if marks_common else common, only))
    return variants
