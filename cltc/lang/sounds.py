"""Finding the English spelling of a name that another script has transcribed.

トランプ and 特朗普 keep Trump's consonants, roughly, and add vowels. So names are indexed by their
classes of consonants, as in Soundex, and those that share them are compared sound by sound.
A *sound* is a string of letters, in which S is sh or ch, T is th, and A is any vowel.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from anyascii import anyascii

from cltc.lang.base import Memo, table

# English spelling -> sound, in order.
_ENGLISH_RULES = [
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in (
        (r"ph", "f"),
        (r"(?<=[aeiou])gh(?![aeiou])|(?<=[aeiou])h(?![aeiouy])|(?<=[gkrwbd])h|(?<=m)b$", ""),
        (r"ch(?=[rl])|ck|qu(?=[ei]$)|q", "k"),
        (r"t?sch|tch|sh|ti(?=on)|ssi(?=[oa])", "S"),
        (r"^ch", "S"),
        (r"ch", "C"),
        (r"(?<=[^aeioul\n])le(?=s?$)", "l"),
        (r"c(?=[eiy])", "s"),
        (r"c", "k"),
        (r"x", "ks"),
        (r"th", "T"),
        (r"d?g(?=e$)|dg", "j"),
        (r"(?<=[aeiouy][^aeiouy\n])e(?=s?$)|(?<=[nrl][sj])e$", "E"),
        (r"(?<=[aeiou])w(?![aeiou])", "u"),
        (r"y(?![aeiou])", "i"),
        (r"([^aeiou\n])\1", r"\1"),
    )
]
# The sounds that a spelling may or may not have, each with its alternatives.
_UNSURE = [
    (re.compile(pattern), sounds)
    for pattern, sounds in (
        (r"(?<=[aeiou])r(?![aeiouy])", ("r", "A")),
        (r"T", ("s", "t")),
        (r"C", ("S", "k")),
        (r"g(?=[ei])", ("g", "j")),
        (r"j", ("j", "y")),
        (r"v", ("v", "w")),
        (r"ng(?=[^aeiouy])", ("ng", "n")),
    )
]
_ANY_UNSURE = re.compile("[TCgjv]|r(?![aeiouy])")
# Characters that stand for a bare consonant, or for another sound than their pinyin's.
_HAN_SOUNDS = table("""
    尔: l; 斯 丝 思 士: s; 克: k; 特: t; 德: d; 姆: m; 普: p; 布: bu; 弗 夫: f; 格: g; 兹: z;
    茨: ts; 什 施: S; 勒 莱: le; 基: ki; 金: kin; 加: ga; 吉: ji; 希: hi; 西 锡: si; 辛: sin;
    逊: son; 森: sen; 顿: ton; 沃: wo; 约: yo; 杰: je; 乔: jo; 琼: jon; 詹: jan; 泽: ze; 伦: len;
    瑟 塞: se; 埃 艾: e; 凯: ke; 泰: te; 戴: de; 维 威: wi; 菲: fi; 亚 娅: a; 伊: i; 伯: bA; 默: mA
""")
_PINYIN_SOUNDS = table("zh: j; ch sh q x: S; c: ts; uo ao ou: o; ei: e; ui: i; ng: n")

_CLASSES = str.maketrans("vzSjl", "bsssr", "aeiouAEywh")
_CONSONANT = re.compile(r"([^aeiouAEywh])")
_CODA = re.compile(r"m(?=[bp])")  # Heard as n.
_REPEATS = re.compile(r"([^aeiou\n])(?=\1)")
_ALIKE = {"lr": 0, "bv": 0, "sz": 0.2, "jz": 0.5, "Ss": 0.2}
# The vowels that each English spelling is commonly transcribed with, besides its own.
_VOWELS = table("""
    a: e ei; e: i; i: ai; o: a ou; u: a yu iu; ee ea ie: i e; ei ai: e ei ai i; oo ou: u o au;
    au: o; eu: u yu iu; oa oe: o; ia: a ya; aA eA iA uA: a; oA: o a; ieA eaA eeA: a ia; ui ue: u
""")
# Two sounds may lie this far apart: _TOLERANCE for each consonant, less _STRICTNESS, and _COMMON
# times the log of the name's count, since a common name is the likelier to be meant.
_TOLERANCE, _STRICTNESS, _COMMON = 0.35, 0.9, 0.15
# A word that has a meaning is taken for a name only if the English documents use that this often.
_WELL_KNOWN = 5


def transcribed(romanised: str) -> str:
    """The sound of a name in Hepburn or a similar romanisation."""
    sound = romanised.lower().replace("tch", "S").replace("sh", "S").replace("ch", "S")
    return sound.replace("zh", "j").replace("kh", "h")


def transcribed_in_han(characters: str) -> str:
    """The sound of a foreign name that Chinese spells syllable by syllable."""
    return "".join(_HAN_SOUNDS.get(each) or _pinyin_sound(each) for each in characters)


@cache
def _pinyin_sound(character: str) -> str:
    sound = anyascii(character).lower()
    for written, spoken in _PINYIN_SOUNDS.items():
        sound = sound.replace(written, spoken)
    return sound


def transcribed_in_hangul(name: str) -> str:
    sound = anyascii(name).lower().replace("eu", "").replace("eo", "A").replace("ae", "a")
    return sound.replace("ch", "S").replace("ng", "n")


def resembles(sound: str, spellings: Sequence[str]) -> bool:
    """Whether `sound` may be a loan of one of these English words, or of its beginning."""
    consonants = _consonants(sound)
    return any(
        _consonants(variant).startswith(consonants)
        for english in _sounds_of(spellings)
        for variant in _variants(english)
    )


class SoundIndex:
    """English names by their sound."""

    def __init__(self, spellings: Sequence[str], counts: Iterable[float]) -> None:
        # An acronym is spelled out, not pronounced.
        kept = [(n, count) for n, count in enumerate(counts) if count and spellings[n][1].islower()]
        kept.sort(key=lambda each: -each[1])
        sounds = _sounds_of([spellings[number] for number, _ in kept])
        names = [
            (variant, count, number)
            for sound, (number, count) in zip(sounds, kept, strict=False)
            for variant in _variants(sound)
        ]
        keys = _consonants("\n".join([name[0] for name in names])).split("\n")
        self._names: dict[str, list[tuple[str, float, int]]] = defaultdict(list)
        for key, name in zip(keys, names, strict=False):
            self._names[key].append(name)
        self._segments = Memo(_segments)

    def find(self, sound: str, doubtful: bool = False) -> int | None:
        """The place in `spellings` of the name that sounds most alike, if any is close enough.

        If it is `doubtful` that this is a name at all, only a well-known one will do.
        """
        consonants = _consonants(sound)
        if len(sound) < 4 or consonants not in self._names:
            return None
        heard = _segments(sound)
        before = ["", *heard[:-1]]
        best, least = None, _TOLERANCE * len(consonants) - _STRICTNESS
        for name, count, number in self._names[consonants]:
            room = least + _COMMON * math.log(count)
            if room < 0 or (doubtful and count < _WELL_KNOWN):
                break  # The rest are rarer still.
            for case in zip(before, self._segments[name], heard, strict=False):
                if (room := room - _COSTS[case]) < 0:
                    break
            else:
                best, least = number, least - room - 1e-9
        return best


def _sounds_of(spellings: Sequence[str]) -> list[str]:
    """The sounds of English words, all at once."""
    text = "\n".join(spellings).lower()
    for pattern, sound in _ENGLISH_RULES:
        text = pattern.sub(sound, text)
    return text.split("\n")


def _variants(sound: str) -> set[str]:
    variants = {sound}
    for pattern, sounds in _UNSURE if _ANY_UNSURE.search(sound) else ():
        if pattern.search(sound):
            variants = {pattern.sub(one, variant) for variant in variants for one in sounds}
    return variants


def _simplified(sound: str) -> str:
    return _CODA.sub("n", _REPEATS.sub("", sound))


def _consonants(sound: str) -> str:
    return _simplified(sound).translate(_CLASSES)


def _segments(sound: str) -> list[str]:
    """The consonants, with what stands before, between and after them."""
    return _CONSONANT.split(_simplified(sound))


def _cost(case: tuple[str, str, str]) -> float:
    """Of hearing an English segment as another, after the consonant `before`."""
    before, english, heard = case
    if english == heard:
        return 0
    if _CONSONANT.match(english):
        return _ALIKE.get("".join(sorted(english + heard)), 1.2)
    if english in ("", "E"):
        # These languages cannot end most syllables in a consonant, so they add a vowel.
        added = {"t": "o", "d": "o", "S": "iu", "j": "iu", "k": "iu", "n": "", "": ""}
        return 0 if heard in added.get(before, "u") else 0.2 if english and heard == "e" else 1.5
    if not heard:
        return 0.6 if english in ("e", "u", "eA") else 1.5
    if "A" in english and heard == "u":  # A whole syllable is not heard as an added vowel.
        return 1.5
    glides = [
        re.sub("[^wh]", "", each) for each in (english, heard.replace("u", "w", "w" in english))
    ]
    if glides[0] != glides[1]:
        return 1.2
    english, heard = (re.sub("[wh]", "", each) for each in (english, heard))
    if heard == english:
        return 0
    if heard == "A" or heard in _VOWELS.get(english, "").split():
        return 0.2
    return 0.5 if set(english) & set(heard) else 0.8


_COSTS = Memo(_cost)
