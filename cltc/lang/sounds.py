"""Finding the English spelling of a name that another script has transcribed.

トランプ and 特朗普 keep Trump's consonants, roughly, and add vowels. So names are indexed by their
classes of consonants, as in Soundex, and the vowels choose among those that share them.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from anyascii import anyascii
from rapidfuzz.fuzz import ratio

from cltc.lang.base import table

# English spelling -> sound, in order. Capitals are sounds that take two letters.
_ENGLISH_RULES = [
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in (
        (r"ph", "f"),
        (r"(?<=[aeiou])gh(?![aeiou])|(?<=[aeiou])h(?![aeiouy])|(?<=[gkrw])h|(?<=m)b$", ""),
        (r"ch(?=[rl])|ck|q", "k"),
        (r"t?s?ch|sh|ti(?=on)", "S"),
        (r"c(?=[eiy])", "s"),
        (r"c", "k"),
        (r"x", "ks"),
        (r"th", "T"),
        (r"d?g(?=e$)|dg", "j"),
        (r"(?<=[aeiouy][^aeiouy\n])e(?=s?$)", ""),
        (r"ee|ea|ie$|e?y$", "i"),
        (r"oo|ou|ew", "u"),
        (r"(?<=[aeiou])w(?![aeiou])", ""),
        (r"y(?![aeiou])", "i"),
        (r"([^\n])\1", r"\1"),
    )
]
# The sounds that a spelling may or may not have, each with its alternatives.
_UNSURE = [
    (re.compile(pattern), sounds)
    for pattern, sounds in (
        (r"(?<=[aeiou])r(?![aeiou])", ("r", "")),
        (r"T", ("s", "t")),
        (r"g(?=[ei])", ("g", "j")),
        (r"j", ("j", "y")),
        (r"v", ("b", "w")),
    )
]
_CLASSES = str.maketrans("pfvdgzSjlm", "bbbtksssrn", "aeiouywh")
_NEAR = str.maketrans("lSzvy", "rssbi")
_CODA = re.compile(r"ng(?![aeiou])|m(?![aeiou])")
# Japanese, Chinese and Korean cannot end most syllables in a consonant, so they add a vowel.
_ADDED_VOWEL = re.compile(r"(?<=[kgszbpfmrS])u(?![aeiou]|n(?![aeiou]))|(?<=[td])o(?=r|$)")
# Characters that stand for a bare consonant, or for another sound than their pinyin's.
_HAN_SOUNDS = table("""
    尔: l; 斯 丝 思 士: s; 克: k; 特: t; 德: d; 姆: m; 普: p; 布: b; 弗 夫: f; 格: g; 兹: z; 茨: ts;
    什 施 奇: S; 勒 莱: le; 基: ki; 金: kin; 加: ga; 吉: gi; 希: hi; 西 锡: si; 辛: sin; 逊: son;
    森: sen; 顿: ton; 伦: len; 沃: wo; 约: yo; 杰: je; 乔: jo; 琼: jon; 詹: jan; 朱: ju; 泽: ze;
    瑟 塞: se; 埃 艾: e; 雷: re; 凯: ke; 泰: te; 戴: de; 维 威: wi; 菲: fi; 亚 娅: a; 伊: i;
    伯: ber; 默: mer; 休: hu
""")
_PINYIN_SOUNDS = table("zh: j; ch sh q x: S; c: ts; uo ao ou: o; ei: e; ui: i; ng: n")
_REPEATS = re.compile(r"(.)\1+")
# The similarity, out of 100, that a match needs, by its number of consonants.
_NEEDED = (101, 101, 80, 66, 60, 55)


def transcribed(romanised: str) -> str:
    """The sound of a name in Hepburn or a similar romanisation."""
    sound = romanised.lower().replace("sh", "S").replace("ch", "S").replace("zh", "j")
    return _ADDED_VOWEL.sub("", sound.replace("tsu", "ts").replace("kh", "h"))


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
    sound = anyascii(name).lower().replace("eu", "").replace("eo", "o").replace("ae", "a")
    return sound.replace("ch", "S")


def sounds_of(spellings: Sequence[str]) -> list[str]:
    """The sounds of English words in lower case, all at once."""
    text = "\n".join(spellings)
    for pattern, sound in _ENGLISH_RULES:
        text = pattern.sub(sound, text)
    return text.split("\n")


def resembles(sound: str, spellings: Sequence[str]) -> bool:
    """Whether `sound` may be a loan of one of these English words, or of its beginning."""
    consonants = _consonants(sound)
    return any(
        _consonants(variant).startswith(consonants)
        for english in sounds_of(spellings)
        for variant in _variants(english)
    )


class SoundIndex:
    """English names by their sound."""

    def __init__(self, spellings: Sequence[str], counts: Iterable[float]) -> None:
        self._names: dict[str, list[tuple[str, float, int]]] = defaultdict(list)
        for number, (sound, count) in enumerate(zip(sounds_of(spellings), counts, strict=False)):
            for variant in _variants(sound):
                self._names[_consonants(variant)].append((_blurred(variant), count, number))

    def find(self, sound: str) -> int | None:
        """The place in `spellings` of the name that sounds most alike, the commoner on a tie."""
        consonants = _consonants(sound)
        if consonants not in self._names:
            return None
        blurred, needed = _blurred(sound), _NEEDED[min(len(consonants), len(_NEEDED) - 1)]
        scored = [
            (similarity + 3 * math.log(count), number)
            for other, count, number in self._names[consonants]
            if (similarity := ratio(blurred, other)) >= min(needed, 100)
        ]
        return max(scored)[1] if scored else None


def _variants(sound: str) -> set[str]:
    variants = {sound}
    for pattern, sounds in _UNSURE:
        if pattern.search(sound):
            variants = {pattern.sub(one, variant) for variant in variants for one in sounds}
    return variants


def _consonants(sound: str) -> str:
    return _REPEATS.sub(r"\1", _CODA.sub("n", sound)).translate(_CLASSES)


def _blurred(sound: str) -> str:
    return _CODA.sub("n", sound).translate(_NEAR)
