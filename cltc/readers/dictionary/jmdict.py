"""JMdict XML. Its markup is flat and regular, so patterns read it, faster than a parser would."""

import html
import re
from collections.abc import Iterator

from cltc.readers.dictionary.edict import CREDIT
from cltc.readers.dictionary.glosses import NO_TRANSLATION, make_entry, strip_notes
from cltc.readers.dictionary.xml_entries import xml_entries
from cltc.readers.records import Dictionary, Entry, Skipped

_SPELLING = re.compile(r"<keb>([^<]+)</keb>((?:\s*<ke_\w+>[^<]*</ke_\w+>)*)")
_READING = re.compile(r"<reb>([^<]+)</reb>((?:\s*<re_\w+(?:/>|>[^<]*</re_\w+>))*)")
# Glosses in other languages do not match, nor do explanations and literal renderings.
_GLOSS = re.compile(r"""<gloss(?: xml:lang=.eng?.| g_type=.(?:fig|tm).)*>([^<]+)<""")
_EXPLANATION = re.compile(r"<gloss g_type=.\w+.>([^<]+)<")
# The priority tags that EDICT turns into (P).
_COMMON = re.compile(r">(?:news1|ichi1|spec[12]|gai1)<")
_USUALLY_KANA = re.compile(r"&uk;|usually written using kana")


def read_jmdict(text: str, name: str) -> Dictionary:
    entries: list[Entry] = []
    skipped = []
    for line, markup in xml_entries(text, "JMdict", name):
        before = len(entries)
        entries += _entries(markup)
        if len(entries) == before:
            skipped.append(Skipped(name, line, NO_TRANSLATION))
    return Dictionary(entries, name, CREDIT, "ja", skipped)


def _entries(markup: str) -> Iterator[Entry]:
    forms, _, senses = markup.partition("<sense>")
    spellings, readings = _SPELLING.findall(forms), _READING.findall(forms)
    every_gloss = _glosses(senses)
    for word, tags in spellings:
        glosses = _glosses(_limited(senses, "stagk", word)) if "<stagk>" in senses else every_gloss
        fitting = (kana for kana, marks in readings if _applies(marks, "re_restr", word))
        if glosses:
            yield make_entry((word, glosses, next(fitting, ""), bool(_COMMON.search(tags)), 1.0))
    in_kana = _USUALLY_KANA.search(senses)
    for kana, tags in readings:
        stands_alone = not spellings or "re_nokanji" in tags
        if stands_alone or in_kana:
            own = _limited(senses, "stagr", kana).split("<sense>")
            glosses = _glosses("".join(s for s in own if stands_alone or _USUALLY_KANA.search(s)))
            if glosses:
                yield make_entry((kana, glosses, "", bool(_COMMON.search(tags)), 1.0))


def _applies(markup: str, limit: str, word: str) -> bool:
    """A reading or a sense goes with every word, unless `limit` elements list some."""
    return f"<{limit}>" not in markup or f"<{limit}>{word}<" in markup


def _limited(senses: str, limit: str, word: str) -> str:
    return "<sense>".join(s for s in senses.split("<sense>") if _applies(s, limit, word))


def _glosses(senses: str) -> tuple[str, ...]:
    found = _GLOSS.findall(senses) or _EXPLANATION.findall(senses)
    return tuple(filter(None, map(_plain, found)))


def _plain(gloss: str) -> str:
    if "&" in gloss:
        gloss = html.unescape(gloss)
    return " ".join((strip_notes(gloss, "()") if "(" in gloss else gloss).split())
