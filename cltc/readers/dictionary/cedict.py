"""CC-CEDICT: `traditional simplified [pin1 yin1] /gloss; gloss/gloss/`."""

import re

from cltc.readers.dictionary.glosses import (
    NO_TRANSLATION,
    Pointer,
    follow_pointers,
    make_entry,
    split_lines,
    strip_notes,
    strip_placeholders,
)
from cltc.readers.dictionary.pinyin import with_tone_marks
from cltc.readers.records import Dictionary, Entry, Skipped

CREDIT = "Uses CC-CEDICT, published by MDBG (mdbg.net) under CC BY-SA 4.0."
LINE = re.compile(r"\S+ \S+ \[.*?\] /.*/")

# Matches every line, so that a match's position is its line number.
_FIELDS = re.compile(r"^(?:([^ \n#]++) ([^ \n]++) \[\[?([^\]\n]*+)\]\]? (?=/))?(.*)", re.MULTILINE)
_HAN = "\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_WORD = rf"(?=[\w·，、|]{{0,30}}[{_HAN}])([\w·，、]++)(?:\|[\w·，、]++)?"
_POINTS = (
    r"(?:[\w. ]{0,30}variant of|see(?: also)?|same as|also written|abbr\. (?:for|of)"
    r"|equivalent (?:to|of)|(?:another|old) (?:name|term) for)"
)
_POINTER = re.compile(rf"/ *{_POINTS} {_WORD}")
_CROSS_REFERENCE = re.compile(
    rf"(?:/|,) *(?:(?:used in|cf\.?|also called|also known as|Mandarin equivalent:|short name"
    rf"|abbr\.(?: to| for| of)?|also written) {_WORD}(?: (?:and|or) {_WORD})*)"
)
_CHINESE_WORD = re.compile(rf"[{_HAN}][\w·，、|]*|\|")
_NOT_A_GLOSS = re.compile(
    r"/ *+(?:CL:|(?:\w++[ -]){0,2}(?:surname [A-Z]|pr\.)|\w++\. pr\.|Kangxi radical)[^/\n]*"
)
_LEAD_IN = re.compile(r"/ *+(?:(?:fig|lit|esp)\.,? |abbr\. (?:for|of) |, *)+")


def read_cedict(text: str, name: str) -> Dictionary:
    lines = _FIELDS.findall(text)
    readings = with_tone_marks([line[2] for line in lines])
    bodies = _glosses("\n".join([line[3] for line in lines]))
    entries: list[Entry] = []
    pointers = []
    skipped = []
    rows = zip(lines, readings, bodies, strict=True)
    for number, ((traditional, simplified, _, body), reading, glosses) in enumerate(rows, 1):
        if not traditional:
            if body.strip() and not body.startswith("#"):
                skipped.append(Skipped(name, number, "not an entry"))
        elif glosses:
            entries.append(make_entry((simplified, glosses, reading, False, 1.0)))
            if traditional != simplified:
                entries.append(make_entry((traditional, glosses, reading, False, 1.0)))
        elif pointer := _POINTER.search(strip_notes(body, "()")):
            spellings = dict.fromkeys([simplified, traditional])
            pointers += [Pointer(number, word, pointer[1], reading) for word in spellings]
        else:
            skipped.append(Skipped(name, number, NO_TRANSLATION))
    followed, lost = follow_pointers(entries, pointers, name)
    return Dictionary(entries + followed, name, CREDIT, "zh", sorted(skipped + lost))


def _glosses(text: str) -> list[tuple[str, ...]]:
    lines = strip_notes(text, "()", "[]").replace(";", "/").split("\n")
    text = "\n".join([line if line.isascii() else _without_chinese(line) for line in lines])
    text = _LEAD_IN.sub("/", _NOT_A_GLOSS.sub("", text))
    return split_lines(strip_placeholders(text), "/")


def _without_chinese(body: str) -> str:
    body = _CROSS_REFERENCE.sub("/", _POINTER.sub("/", body))
    return re.sub(r"[ ,](?<![ ,].)[ ,]*+/", "/", _CHINESE_WORD.sub("", body))
