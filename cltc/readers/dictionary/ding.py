"""Ding, and Wiktionary extracts in its syntax: `word; synonym | plural :: gloss | plural`."""

import re

from cltc.readers.dictionary.glosses import (
    NO_TRANSLATION,
    Pointer,
    close_gaps,
    follow_pointers,
    make_entry,
    pointer_target,
    strip_notes,
    strip_placeholders,
    unique,
)
from cltc.readers.records import Dictionary, Entry, Skipped

LINE = re.compile(r".+ :: ")

_DING_CREDIT = "Uses the Ding dictionary by Frank Richter (dict.tu-chemnitz.de), under the GPL."
_WIKTIONARY_CREDIT = "Uses Wiktionary (en.wiktionary.org), by its contributors, under CC BY-SA."
_ABBREVIATION = re.compile(r" /[^ /|\n][^/|\n]{0,30}(?<! )/(?=[ ;,]|$)", re.MULTILINE)
_INFLECTION = re.compile(r"\} :: (?:\w+ )?(?:form|spelling|plural|gerund) of ")
_GERMAN_OBJECT = re.compile(r"(?:jd[mns]?|etw)\./?")


def read_ding(text: str, name: str) -> Dictionary:
    header = "".join(re.findall(r"(?m)^#.*", text[:2000])).lower()
    # A Wiktionary extract without its header is recognised by its "plural of" entries.
    is_wiktionary = "wiktionary" in header or (not header and bool(_INFLECTION.search(text)))
    entries: list[Entry] = []
    pointers = []
    skipped = []
    for number, line in enumerate(_without_notes(text, is_wiktionary).split("\n"), 1):
        if not line or line[0] == "#":
            continue
        left, separator, right = line.partition("::")
        words, meanings = left.split("|"), right.split("|")
        if not separator:
            skipped.append(Skipped(name, number, "no :: between the two languages"))
        elif len(words) != len(meanings):
            skipped.append(Skipped(name, number, "the two sides have different numbers of | parts"))
        elif is_wiktionary and " of " in right and any(map(pointer_target, right.split(";"))):
            targets = {gloss: pointer_target(gloss) for gloss in right.split(";")}
            own = unique(gloss for gloss, target in targets.items() if not target)
            for word in unique(left.split(";")):
                entries += [Entry(word, own)] if own else []
                pointers += [Pointer(number, word, target) for target in unique(targets.values())]
        else:
            before = len(entries)
            for synonyms, meaning in zip(words, meanings, strict=True):
                if glosses := tuple(filter(None, meaning.split(";"))):
                    for word in synonyms.split(";"):
                        if word:
                            entries.append(make_entry((word, glosses, "", False, 1.0)))
            if len(entries) == before:
                skipped.append(Skipped(name, number, NO_TRANSLATION))
    followed, lost = follow_pointers(entries, pointers, name)
    credit, language = (_DING_CREDIT, "de") if "chemnitz" in header else (name, None)
    if is_wiktionary:
        credit = _WIKTIONARY_CREDIT
    return Dictionary(entries + followed, name, credit, language, skipped=sorted(skipped + lost))


def _without_notes(text: str, commas_separate: bool) -> str:
    text = strip_notes(text, "{}", "[]", "()", "<>")
    text = strip_placeholders(_GERMAN_OBJECT.sub("", _ABBREVIATION.sub("", text)))
    if commas_separate:
        text = re.sub(r"::.*", lambda english: "::" + _split_at_commas(english[0][2:]), text)
    return close_gaps(text, ";|").replace(" ::", "::").replace(":: ", "::")


def _split_at_commas(english: str) -> str:
    """Wiktionary lists synonyms with commas, and its extracts leave brackets unbalanced."""
    return re.sub(r"[({\[].*|[)}\]]", "", english).lstrip(" :").replace(", ", ";")
