"""CC-CEDICT: `traditional simplified [pin1 yin1] /gloss; gloss/gloss/`."""

import re

from cltc.readers.dictionary.collector import Collector, Link, Sense
from cltc.readers.dictionary.glosses import split_senses, strip_notes, strip_placeholders
from cltc.readers.dictionary.pinyin import with_tone_marks
from cltc.readers.dictionary.tags import usage
from cltc.readers.marks import Mark
from cltc.readers.records import Dictionary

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
    rf"|abbr\.(?: to| for| of)?|\w+ written) {_WORD}(?: (?:and|or) {_WORD})*)"
)
_CHINESE_WORD = re.compile(rf"[{_HAN}][\w·，、|]*|\|")
_NOT_A_GLOSS = re.compile(
    r"[/;] *+(?:CL:|(?:\w++[ -]){0,2}pr\.|\w++\. pr\.|Kangxi radical|pattern:"
    r"|Example:|\w++: *+(?=/)|(?:Japanese|Korean|Vietnamese):)[^/\n]*"
)
_LEAD_IN = re.compile(
    r"/ *+(?:(?:fig|lit|esp)\.,? |abbr\. (?:for|of) |classifier: "
    r"|(?:[\w-]++ ){0,2}surname (?=[A-Z])|, *)+"
)
# All that follows a name's comma is about it, and so is "county in Hunan".
_NAME_TAIL = re.compile(
    r"(?:,|(?<=[A-Za-zü])(?<![ /]a)(?<![ /]the) (?:(?:county|prefecture)[- ]level"
    r"|sub-?provincial|autonomous county|county|district|township|town|municipality|prefecture"
    r"|province|city)\b|(?<=County|strict|ovince) (?:in|of) (?!Columbia)).*"
)
_NOTES = re.compile(r"\([^()]*\)")
_PROPER_NOUN = re.compile(r"[A-Z][a-z:]*[1-5]")
# CC-CEDICT has no tags, so a sense's wording shows what it is.
_NAME_TYPES = {
    re.compile(r"surname\b"): Mark.SURNAME,
    re.compile(r"\((?:c\. )?\d+(?: BC)?-|\(name\)"): Mark.PERSON,
    re.compile(r"(?i)\b(?:university|party|company|agency|corporation)\b"): Mark.ORGANISATION,
    re.compile(
        r"(?i)\b(?:county|city|district|town|township|province|prefecture|municipality|capital"
        r"|island|river|state)s?\b"
    ): Mark.PLACE,
}
_PARTICLE = re.compile(
    r"\b(?:particle|marker)\b(?:[:,)]| (?:for|used|\w+ing)\b)|(?:al|ve) particle$"
)
_VERB, _NAME = int(Mark.VERB), int(Mark.NAME)


def read_cedict(text: str, name: str) -> Dictionary:
    lines = _FIELDS.findall(text)
    readings = with_tone_marks([line[2] for line in lines])
    collector = Collector(name)
    rows = zip(lines, readings, _senses(lines), strict=True)
    for number, ((traditional, simplified, _, body), reading, senses) in enumerate(rows, 1):
        spellings = [simplified] if simplified == traditional else [simplified, traditional]
        if not traditional:
            if body.strip() and not body.startswith("#"):
                collector.skip(number, "not an entry")
        elif sum(collector.add(word, senses, reading) for word in spellings):
            continue
        elif pointer := _POINTER.search(strip_notes(body, "()")):
            link = Link(pointer[1], usage(pointer[0].replace("/", " ").replace(" ", ",")))
            for word in spellings:
                collector.link(number, word, link, reading)
        else:
            collector.skip(number)
    return collector.dictionary(CREDIT, "zh")


def _senses(lines: list[tuple[str, str, str, str]]) -> list[list[Sense]]:
    written, marks = [], []
    for _, word, pinyin, body in lines:
        own = _split_outside_notes(body)
        is_name = bool(_PROPER_NOUN.match(pinyin))
        marks += [_mark(sense, word, is_name) for sense in own]
        written.append(own)
    text = strip_notes("\n".join([f"/{sense}/" for own in written for sense in own]), "()", "[]")
    plain = [line if line.isascii() else _without_chinese(line) for line in text.split("\n")]
    plain = [
        _NAME_TAIL.sub("", _LEAD_IN.sub("/", line)).replace(" or ", "/") if mark & _NAME else line
        for line, mark in zip(plain, marks, strict=True)
    ]
    text = _LEAD_IN.sub("/", _NOT_A_GLOSS.sub("", "\n".join(plain)).replace(";", "/"))
    senses = iter(split_senses(strip_placeholders(text), marks))
    return [_names_only([next(senses) for _ in own]) for own in written]


def _split_outside_notes(body: str) -> list[str]:
    body = body.strip("/ ")
    return re.split(r"/(?![^()]*\))", body) if "(" in body else body.split("/")


def _mark(sense: str, word: str, is_name: bool) -> int:
    mark = usage("".join(_NOTES.findall(sense))) if "(" in sense else 0
    if is_name:
        kinds = (kind for wording, kind in _NAME_TYPES.items() if wording.search(sense))
        return mark | int(next(kinds, Mark.OTHER_NAME))
    if sense.startswith("to ") or ") to " in sense:
        return mark | _VERB
    # Longer words with such glosses are the terms of grammar themselves.
    if len(word) <= 2:
        if sense.startswith(("classifier ", "classifier:", "(classifier")):
            return mark | int(Mark.COUNTER)
        is_note = sense.startswith("(used ") and sense.endswith(")")
        if is_note or (("particle" in sense or "marker" in sense) and _PARTICLE.search(sense)):
            return mark | int(Mark.PARTICLE)
    return mark


def _names_only(senses: list[Sense]) -> list[Sense]:
    """Beside a name, a gloss such as "capital of France" is a fact about it."""
    if not senses[0][1] & _NAME:
        return senses
    names = [(tuple(g for g in glosses if not g[0].islower()), mark) for glosses, mark in senses]
    return names if any(glosses for glosses, _ in names) else senses


def _without_chinese(body: str) -> str:
    body = _CROSS_REFERENCE.sub("/", _POINTER.sub("/", body))
    return re.sub(r"[ ,](?<![ ,].)[ ,]*+/", "/", _CHINESE_WORD.sub("", body))
