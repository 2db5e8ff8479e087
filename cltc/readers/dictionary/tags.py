"""The tags and labels of each dictionary format, as marks."""

import re
from functools import lru_cache, reduce
from operator import and_, or_

from cltc.readers.marks import Mark


def _by_tag(tags: dict[Mark, str]) -> dict[str, int]:
    return {tag: int(mark) for mark, listed in tags.items() for tag in listed.split(", ")}


_PARTS_OF_SPEECH = _by_tag(
    {
        Mark.NOUN: "n, noun, m, f, mf, mp, fp, pl, n-adv, n-t",
        Mark.VERB: "verb",
        Mark.ADJECTIVE: "adj, adjective",
        Mark.ADVERB: "adv, adverb, adv-to",
        Mark.NUMERAL: "num, numeral, number, cardinal num",
        Mark.COUNTER: "ctr, counter, classifier",
        Mark.INTERJECTION: "int, intj, interj, interjection",
        Mark.AFFIX: "suf, pref, n-suf, n-pref, suffix, prefix, affix, infix, interfix",
        Mark.ARTICLE: "art, article",
        # Most contractions join a preposition and an article.
        Mark.PREPOSITION: "prp, prep, preposition, postp, postposition, contraction",
        Mark.PRONOUN: "pn, pron, ppron, pronoun, relativ.pron, pron interrog, det, determiner",
        Mark.CONJUNCTION: "conj, conjunction",
        Mark.PARTICLE: "prt, particle, partikel",
        Mark.AUXILIARY: "aux, aux-v, aux-adj, cop, auxiliary",
        Mark.OTHER_NAME: "prop, propm, propf, name, proper noun, n-pr",
        Mark.ABBREVIATION: "abbrev, abbreviation, initialism, acronym, abbr",
        Mark.RARE: "character, root",
    }
)
# Conjugation and adjective classes: v5k, vs-i, vtr, adj-na.
_CLASSES = {re.compile(r"v(?:[1-5].*|[itrpskznmf]{0,3}(?:-\w+)?)"): Mark.VERB}
_CLASSES[re.compile(r"adj-\w+")] = Mark.ADJECTIVE
# Ding's labels end in a full stop, which tells its [arch.], architecture, from EDICT's (arch).
_USAGE = _by_tag(
    {
        Mark.ARCHAIC: "arch, obs, dated, archaic, obsolete, old, superseded, veraltet, veraltend, "
        "altertümlich, obs., poet, poet., poetic, literary, classical",
        Mark.RARE: "obsc, rare, uncommon, less common, nonstandard, selten, chn, childish",
        Mark.SLANG: "sl, net-sl, m-sl, slang, internet slang, internet, jugendsprache",
        Mark.VULGAR: "vulg, vulg., vulgar, derog, derog., derogatory, offensive, pej., pejorative, "
        "slur, ethnic slur",
        Mark.REGIONAL: "dialect, dialectal, regional, cantonese, ksb:, ktb:, kyb:, osb:, thb:, "
        "tsb:, tsug:, kyu:, rkb:, hob:, nab:, ös., schw., bayr., norddt., süddt., mitteldt.",
        Mark.INFORMAL: "col, coll., colloquial, informal, fam, familiar, ugs.",
        Mark.TECHNICAL: "comp, buddh, math, med, ling, astron, chem, biol, anat, geol, bot, zool, "
        "mahj, hanaf, shogi, sumo, ornith., techn., med., chem., bot., zool., comp., electr., "
        "min., anat., phys., math., geol., biol., ling., naut., biochem., anatomy, botany, "
        "chemistry, organic chemistry, computing, medicine, pathology, mathematics, geometry, "
        "physics, astronomy, biology, zoology, geology, grammar, linguistics, nautical, heraldry, "
        "buddhism, tcm",
        Mark.ABBREVIATION: "abbr, abbreviation",
    }
)
# ENAMDICT's codes, and JMnedict's.
_NAME_TYPES = _by_tag(
    {
        Mark.PERSON: "g, f, m, h, given, fem, masc, person",
        Mark.SURNAME: "s, surname",
        Mark.PLACE: "p, st, place, station",
        Mark.ORGANISATION: "o, c, organization, company",
    }
)
# Entries about a letter or a sound, which translate no word.
NOT_WORDS = frozenset(["letter", "syllable", "punct", "punctuation", "romanization"])
_BETWEEN_TAGS = re.compile(r"[,;(){}\[\]<>&]| or | and ")


@lru_cache(10_000)
def part_of_speech(tags: str) -> int:
    """`tags` are as written, in any brackets: "(n,vs)", "{prp; +Dat.}", "noun"."""
    marks = (
        _PARTS_OF_SPEECH.get(tag.rstrip("."))
        or next((int(mark) for shape, mark in _CLASSES.items() if shape.fullmatch(tag)), 0)
        for tag in _split(tags)
    )
    return reduce(or_, marks, 0)


@lru_cache(10_000)
def usage(labels: str) -> int:
    return reduce(or_, (_USAGE.get(label, 0) for label in _split(labels)), 0)


@lru_cache(1000)
def name_type(tags: str) -> int:
    return reduce(or_, (_NAME_TYPES.get(tag, 0) for tag in _split(tags)), 0) or int(Mark.OTHER_NAME)


@lru_cache(10_000)
def marks_written(marks: tuple[int, ...]) -> str:
    """For a table: "noun; verb slang", or just "noun" if that holds for every gloss."""
    names = [" ".join(str(bit.name).lower() for bit in Mark(mark)) for mark in marks]
    return names[0] if len(set(names)) == 1 else "; ".join(names)


@lru_cache(10_000)
def marks_named(cell: str, glosses: int) -> tuple[int, ...]:
    """The inverse of `marks_written`. If glosses were added or removed, what they all share."""
    known = Mark.__members__
    marks = [
        reduce(or_, (int(known.get(name, 0)) for name in names.split()), 0)
        for names in cell.upper().split(";")
    ]
    marks = marks if len(marks) == glosses else [reduce(and_, marks)] * glosses
    return tuple(marks) if any(marks) else ()


def _split(tags: str) -> list[str]:
    parts = map(str.strip, _BETWEEN_TAGS.split(tags.lower()))
    return [re.sub(r"^(?:now|chiefly|often|usually|mildly) ", "", part) for part in parts if part]
