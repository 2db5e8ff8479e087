"""JMdict XML. Its markup is flat and regular, so patterns read it, faster than a parser would."""

import html
import re

from cltc.readers.dictionary.collector import Collector, Sense
from cltc.readers.dictionary.descriptions import translations
from cltc.readers.dictionary.edict import CREDIT
from cltc.readers.dictionary.glosses import strip_notes
from cltc.readers.dictionary.tags import name_type, part_of_speech, usage
from cltc.readers.dictionary.xml_entries import xml_entries
from cltc.readers.marks import Mark
from cltc.readers.records import Dictionary

_SPELLING = re.compile(r"<keb>([^<]+)</keb>((?:\s*<ke_\w+>[^<]*</ke_\w+>)*)")
_READING = re.compile(r"<reb>([^<]+)</reb>((?:\s*<re_\w+(?:/>|>[^<]*</re_\w+>))*)")
# JMnedict, the dictionary of names, has <trans> and <trans_det> for <sense> and <gloss>.
_SENSE = re.compile(r"<(?:sense|trans)>")
_GLOSS = re.compile(r"<(?:gloss|trans_det)\b([^<>]*)>([^<]+)<")
_OTHER_LANGUAGE = re.compile(r"xml:lang=.(?!eng?\b)")
_EXPLANATION = re.compile(r"g_type=.(?:expl|lit)")
_PART_OF_SPEECH = re.compile(r"<pos>([^<]*)")
_LABEL = re.compile(r"<(?:misc|field)>([^<]*)")
_NAME_TYPE = re.compile(r"<name_type>([^<]*)")
# The priority tags that EDICT turns into (P).
_COMMON = re.compile(r">(?:news1|ichi1|spec[12]|gai1)<")
_USUALLY_KANA = re.compile(r"&uk;|usually written using kana")


def read_jmdict(text: str, name: str) -> Dictionary:
    collector = Collector(name)
    for line, markup in xml_entries(text, "JM", name):
        if not _add_entry(collector, markup):
            collector.skip(line)
    return collector.dictionary(CREDIT, "ja")


def _add_entry(collector: Collector, markup: str) -> bool:
    forms, *written = _SENSE.split(markup)
    spellings, readings = _SPELLING.findall(forms), _READING.findall(forms)
    senses = list(zip(written, _senses(written), strict=True))
    is_added = False
    for word, tags in spellings:
        kana = [kana for kana, marks in readings if _applies(marks, "re_restr", [word])]
        own = [
            sense
            for text, sense in senses
            if _applies(text, "stagk", [word]) and _applies(text, "stagr", kana)
        ]
        is_added |= collector.add(word, own, kana[0] if kana else "", bool(_COMMON.search(tags)))
    for word, tags in readings:
        stands_alone = not spellings or "re_nokanji" in tags
        own = [
            sense
            for text, sense in senses
            if (stands_alone or _USUALLY_KANA.search(text)) and _applies(text, "stagr", [word])
        ]
        is_added |= collector.add(word, own, "", bool(_COMMON.search(tags)))
    return is_added


def _applies(markup: str, limit: str, words: list[str]) -> bool:
    """A reading or a sense goes with every word, unless `limit` elements list some."""
    return f"<{limit}>" not in markup or any(f"<{limit}>{word}<" in markup for word in words)


def _senses(written: list[str]) -> list[Sense]:
    """Explanations and literal renderings serve only in an entry that has nothing else."""
    english = [
        [(kind, gloss) for kind, gloss in _GLOSS.findall(text) if not _OTHER_LANGUAGE.search(kind)]
        for text in written
    ]
    plain = [[each for each in own if not _EXPLANATION.search(each[0])] for own in english]
    senses, part = [], 0
    for text, glosses in zip(written, plain if any(plain) else english, strict=True):
        # A sense with no part of speech has that of the one before.
        part = part_of_speech("".join(_PART_OF_SPEECH.findall(text))) or part
        if "<trans_det" in text:
            part = name_type("".join(_NAME_TYPE.findall(text)))
        mark = part | usage("".join(_LABEL.findall(text)))
        mark |= Mark.REGIONAL.value if "<dial>" in text else 0
        found = [each for _, gloss in glosses for each in translations(_plain(gloss), mark) if each]
        senses.append((tuple(found), mark if glosses else 0))
    return senses


def _plain(gloss: str) -> str:
    if "&" in gloss:
        gloss = html.unescape(gloss)
    return " ".join((strip_notes(gloss, "()") if "(" in gloss else gloss).split())
