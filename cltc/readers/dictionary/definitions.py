"""Senses written as prose, as Wiktionary's are: `(dated) A house, home (a building).`"""

import re
from collections.abc import Iterable

from cltc.readers.dictionary.collector import Collector, Link, Sense
from cltc.readers.dictionary.descriptions import is_function_word, translations
from cltc.readers.dictionary.glosses import strip_notes, strip_placeholders
from cltc.readers.dictionary.tags import usage
from cltc.readers.marks import Mark

WIKTIONARY_CREDIT = "Uses Wiktionary (en.wiktionary.org), by its contributors, under CC BY-SA."

_NOUN, _NAME, _SHORTENED = int(Mark.NOUN), int(Mark.NAME), int(Mark.ABBREVIATION)
_NEVER_CAPITALISED = int(Mark.GRAMMAR | Mark.VERB | Mark.ADVERB)
_LABELS = re.compile(r"(?:[(\[](?:[^()\[\]]|\([^()]*\))*+[)\]] *)*+")
_INFLECTION = (
    "plural|singular|feminine|masculine|neuter|gerund|participle|infinitive|imperative|indicative"
    "|subjunctive|conditional|preterite|imperfect|nominative|accusative|dative|genitive|ablative"
    "|locative|instrumental|vocative|diminutive|augmentative|superlative|comparative|inflection"
    "|adnominal|abbreviation|initialism|acronym|contraction|clipping|ellipsis|shortening"
    "|misspelling|synonym|variant"
)
# "Obsolete form of X" is a link, but "a mild form of flu" and "in the form of" are translations.
_LINK = re.compile(
    r"(?i)(?!(?:an?|any|in|to|some) )(?P<kind>(?:[\w/-]+,? ){0,8}?"
    rf"(?:(?:{_INFLECTION}|eye dialect|(?<= )(?:form|spelling|reading|present|past|future|tense"
    r"|degree|equivalent)|(?-i:Root|Honorific)|\w+(?= of [^\x00-\u024f])) of|short for))"
    r" (?P<target>[^(\[:;,]+)(?P<rest>.*)"
)
_QUOTED_GLOSS = re.compile(r"\((?:[^()“]*“(.+?)”|English: ([^()]+))")
_NAME_KIND = re.compile(
    r"(?i)(?:[\w-]+ ){0,4}?(?:(?P<surname>surname|family name)|(?P<given>given name)|place ?name)\b"
)
_PLACE = re.compile(
    r"\b(?:city|town|village|commune|country|state|province|region|department|district|county"
    r"|capital|island|river|lake|mountain|municipality|continent)\b"
)
_ABOUT_A_NAME = re.compile(rf"^(?:[Aa]n? |[Oo]ne of |[Tt]he [a-z])|{_PLACE.pattern}")
# English words beside words in another script are an example or a remark.
_MIXED = re.compile(
    r"[a-z]{2} +[^\x00-\u036f\u1e00-\u2bff]|[^\x00-\u036f\u1e00-\u2bff] +[a-z]{2}|=| \.$"
)
_AFTER_THE_GLOSS = re.compile(r"(?<=\w{3})\. +[A-Z].*|(?<=\w{3})\.$| [-–—] .*|\{\{.*|[({\[].*")
_STRAY = re.compile(r'[)}\]“”"]')
_EITHER = re.compile(r"(?:^|(?<=; ))(to |)([\w-]+) or (?:to )?([\w-]+)(?=;|$)")
_OF_OR = re.compile(r"\b[Oo]f(?:, \w+)?,? or (?=(?:relat|pertain|belong)\w+ to )")
_SET_PHRASE = int(Mark.ADVERB | Mark.INTERJECTION | Mark.GRAMMAR)  # "Sooner or later" is one gloss.
_ARTICLE = re.compile(r"(?:[Aa]n?|[Tt]he) (?!(?:lot|little|few|bit|while)\b)")
_LONGEST_DEFINITION = 2000  # In characters. The translations come first.
_LONGEST_TRANSLATION = 6  # In words. A longer gloss is a definition.


def add_definitions(
    collector: Collector,
    line: int,
    word: str,
    definitions: Iterable[tuple[str, int]],
    reading: str = "",
    common: bool = False,
) -> bool:
    """Add one entry's senses, each a text and a mark. False if none says anything."""
    senses: list[Sense] = []
    seen: set[str] = set()
    has_link = False
    for text, mark in definitions:
        (glosses, mark), link = read_definition(text[:_LONGEST_DEFINITION], word, mark)
        if link:
            collector.link(line, word, link, reading)
            has_link = True
        if glosses or not link:
            senses.append((tuple(gloss for gloss in glosses if gloss not in seen), mark))
            seen.update(glosses)
    collector.count_translations(len(seen))
    return collector.add(word, senses, reading, common) or has_link


def read_definition(text: str, word: str, mark: int) -> tuple[Sense, Link | None]:
    text = " ".join(text.split()).lstrip(": ")
    if text.isalpha() and text.islower() and not mark & _NAME:  # The commonest case, for speed.
        return ((text,), mark), None
    if (labels := _LABELS.match(text)) and labels.end():
        mark, text = mark | usage(labels[0]), text[labels.end() :]
    if link := _LINK.match(text) if " of " in text or " for " in text else None:
        return _linked(link, word, mark)
    if text.startswith(f"see {word[:3]}") and len(word) > 3:  # But "see through" is a gloss.
        return ((), mark), Link(text[4:], mark, (text,))
    if parts := re.fullmatch(r"([^\W\d]+) \+ [^\W\d]+", text) if " + " in text else None:  # de + un
        return ((), mark), Link(parts[1], mark)
    if " of " in text and ";" in text:
        own, _, last = text.rpartition(";")
        if link := _LINK.match(last.strip()):
            return _sense(own, word, mark), _linked(link, word, mark)[1]
    sense = _sense(text, word, mark)
    # An abbreviation may be explained by its full form in the same language.
    if mark & _SHORTENED and len(sense[0]) == 1 and " " in sense[0][0]:
        return ((), mark), Link(sense[0][0], mark, sense[0])
    return sense, None


def _linked(link: re.Match[str], word: str, mark: int) -> tuple[Sense, Link | None]:
    mark |= usage(link["kind"].replace(" ", ","))
    target = link["target"].strip(". ")
    # A gloss quoted after the lemma says which of the lemma's senses is meant.
    quoted = _QUOTED_GLOSS.search(link["rest"])
    if quoted and (sense := _sense(quoted[1] or quoted[2], word, mark))[0]:
        return ((), mark), Link(target, sense[1], sense[0], is_exact=True)
    own = _sense(re.sub(r"^[^:;]*[:;]?", "", strip_notes(link["rest"], "()")), word, mark)
    # "Accusative of ella; her" must not come to mean "she".
    return own, None if own[0] and is_function_word(mark) else Link(target, mark)


def _sense(text: str, word: str, mark: int) -> Sense:
    if mark & _NAME and _PLACE.search(text):
        mark = mark & ~_NAME | int(Mark.PLACE)
    if (kind := _NAME_KIND.match(text)) and (mark & _NAME or not (mark or word.islower())):
        found = Mark.SURNAME if kind["surname"] else Mark.PERSON if kind["given"] else Mark.PLACE
        return _itself(word), mark & ~_NAME | int(found)
    text = strip_placeholders(strip_notes(text, "()", "[]", "{}"))
    text = " ".join(_STRAY.sub("", _AFTER_THE_GLOSS.sub("", text)).split()).replace(" ,", ",")
    if " or " in text and not mark & _SET_PHRASE:
        text = _EITHER.sub(r"\1\2; \1\3", _OF_OR.sub("", text))
    glosses = [
        gloss
        for part in re.split("[;:]", text)
        for gloss in translations(part.strip(" ,"), mark)
        if not _MIXED.search(gloss)
    ]
    short = [gloss for gloss in glosses if gloss.count(" ") < _LONGEST_TRANSLATION]
    if mark & _NAME:
        names = [gloss for gloss in short if not _ABOUT_A_NAME.search(gloss)]
        return tuple(dict.fromkeys(names)) or (_itself(word) if glosses else ()), mark
    kept = short or ([] if is_function_word(mark) else glosses[:1])
    return tuple(dict.fromkeys(_as_listed(gloss, mark) for gloss in kept)), mark


def _itself(name: str) -> tuple[str, ...]:
    """A name that is only described stands for itself, if English readers can read it."""
    return (name,) if name[:1].isupper() and name[0] < "\u0250" else ()


def _as_listed(gloss: str, mark: int) -> str:
    """As a word list would have it: "a house" is "house", and "To obey" is "to obey"."""
    if mark & _NOUN and (article := _ARTICLE.match(gloss)):
        return gloss[article.end() :]
    is_capitalised = gloss[1:2].islower() or gloss.startswith("A ")
    if gloss.startswith("To ") or (is_capitalised and mark & _NEVER_CAPITALISED):
        return gloss[0].lower() + gloss[1:]
    return gloss
