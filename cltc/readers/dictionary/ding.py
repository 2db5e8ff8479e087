"""Ding, and Wiktionary extracts in its syntax: `word; synonym | plural :: gloss | plural`."""

import re

from cltc.readers.dictionary.collector import Collector, Sense
from cltc.readers.dictionary.definitions import WIKTIONARY_CREDIT, add_definitions
from cltc.readers.dictionary.descriptions import translations
from cltc.readers.dictionary.glosses import close_gaps, strip_notes, strip_placeholders, unique
from cltc.readers.dictionary.tags import NOT_WORDS, part_of_speech, usage
from cltc.readers.records import Dictionary

LINE = re.compile(r".+ :: ")

_DING_CREDIT = "Uses the Ding dictionary by Frank Richter (dict.tu-chemnitz.de), under the GPL."
_NO_SEPARATOR = "no :: between the two languages"
# An abbreviation, a pronunciation or a transliteration.
_IN_SLASHES = re.compile(
    r" /[^ /|\n](?:[^|;,\n]{0,60}?|[^|/:\n]{0,30}?)(?<! )/(?=[ ;,]|$)", re.MULTILINE
)
_INFLECTION = re.compile(r"\} :: (?:\w+ )?(?:form|spelling|plural|gerund) of ")
_GERMAN_OBJECT = re.compile(r"(?:jd[mns]?|etw)\./?")
_NOT_PLAIN = re.compile("[,/…~]")
_TAG = re.compile(r"\{([^{}]*)\}")
_LABEL = re.compile(r"\[[^\[\]]*\]")
_TAG_WITH_SEPARATOR = re.compile(r"\{[^{};|\n]*+[;|][^{}\n]*+\}|\[[^\[\];|\n]*+[;|][^\[\]\n]*+\]")


def read_ding(text: str, name: str) -> Dictionary:
    header = "".join(re.findall(r"(?m)^#.*", text[:2000])).lower()
    collector = Collector(name)
    text = _IN_SLASHES.sub("", text)
    # A Wiktionary extract without its header is recognised by its "plural of" entries.
    if "wiktionary" in header or (not header and _INFLECTION.search(text)):
        _add_wiktionary(collector, text)
        return collector.dictionary(WIKTIONARY_CREDIT)
    _add_ding(collector, text)
    if "chemnitz" in header:
        return collector.dictionary(_DING_CREDIT, "de")
    return collector.dictionary(name)


def _add_wiktionary(collector: Collector, text: str) -> None:
    """Each line is one sense."""
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line[0] == "#":
            continue
        left, separator, right = line.partition("::")
        tags = ",".join(_TAG.findall(left))
        sense = [(right, part_of_speech(tags) | usage("".join(_LABEL.findall(left))))]
        words = unique(" ".join(w.split()) for w in strip_notes(left, "{}", "[]", "()").split(";"))
        if not separator:
            collector.skip(number, _NO_SEPARATOR)
        elif tags in NOT_WORDS or not sum(
            add_definitions(collector, number, w, sense) for w in words
        ):
            collector.skip(number)


def _add_ding(collector: Collector, text: str) -> None:
    """The lines are split twice alike: with their tags for the marks, and without for the words."""
    tagged = _TAG_WITH_SEPARATOR.sub(lambda tag: re.sub("[;|]", ",", tag[0]), text)
    tagged = strip_notes(tagged, "()", "<>")
    plain = strip_placeholders(_GERMAN_OBJECT.sub("", strip_notes(tagged, "{}", "[]")))
    plain = close_gaps(plain, ";|").replace(" ::", "::").replace(":: ", "::")
    lines = zip(plain.split("\n"), tagged.split("\n"), strict=True)
    for number, (line, with_tags) in enumerate(lines, 1):
        if not line or line[0] == "#":
            continue
        left, separator, right = line.partition("::")
        words, meanings = left.split("|"), right.split("|")
        if not separator:
            collector.skip(number, _NO_SEPARATOR)
        elif len(words) != len(meanings):
            collector.skip(number, "the two sides have different numbers of | parts")
        elif not _add_parts(collector, words, meanings, with_tags):
            collector.skip(number)


def _add_parts(collector: Collector, words: list[str], meanings: list[str], line: str) -> bool:
    left, _, right = line.partition("::")
    is_added, first = False, None
    parts = zip(words, meanings, left.split("|"), right.split("|"), strict=False)
    for synonyms, meaning, tagged, labelled in parts:
        tag = _TAG.search(tagged) if "{" in tagged else None
        mark = part_of_speech(tag[1]) if tag else 0
        first = mark if first is None else first
        glosses = meaning.split(";")
        kept = tuple(filter(None, glosses))
        of_words = _labels(tagged) if "[" in tagged else None
        of_glosses = _labels(labelled) if "[" in labelled else None
        for place, word in enumerate(synonyms.split(";")):
            # A later part of one word is a form of the first. Longer ones are examples.
            own = mark or (0 if " " in word else first)
            own |= of_words.get(place, 0) if of_words else 0
            senses = _labelled(glosses, own, of_glosses) if of_glosses else [(kept, own)]
            if " " not in word and _NOT_PLAIN.search(meaning):
                senses = [(_translations(each), usual) for each, usual in senses]
            if word and collector.add(word, senses):
                is_added = True
    return is_added


def _translations(glosses: tuple[str, ...]) -> tuple[str, ...]:
    """A tilde sets off a comparative: "bad ~worse"."""
    return unique(each for gloss in glosses for each in translations(gloss.split(" ~")[0], 0))


def _labelled(glosses: list[str], mark: int, labels: dict[int, int]) -> list[Sense]:
    return [((gloss,), mark | labels.get(place, 0)) for place, gloss in enumerate(glosses) if gloss]


def _labels(part: str) -> dict[int, int]:
    """The usage of each synonym that has one, by its place."""
    marks: dict[int, int] = {}
    for label in _LABEL.finditer(part):
        if mark := usage(label[0]):
            place = part.count(";", 0, label.start())
            marks[place] = marks.get(place, 0) | mark
    return marks
