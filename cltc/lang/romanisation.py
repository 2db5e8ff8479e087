"""Names in Latin letters, as English newspapers write them."""

import re

from anyascii import anyascii

from cltc.lang.base import table

_SMALL_KANA = dict(
    zip("ァィゥェォャュョ", ["a", "i", "u", "e", "o", "ya", "yu", "yo"], strict=True)
)
# A small kana, marked +, replaces the vowel before it. Q doubles the next consonant.
_KANA = {code: anyascii(chr(code)) for code in range(ord("ァ"), ord("ヺ") + 1)}
_KANA |= str.maketrans({kana: f"+{sound}" for kana, sound in _SMALL_KANA.items()})
_KANA |= str.maketrans({"ッ": "Q", "ー": "", "・": " "})
_KANA |= {code - 0x60: _KANA[code] for code in range(ord("ァ"), ord("ヶ") + 1)}
_CONTRACTION = re.compile(r"(?:(?<=[sc]h)|(?<=j))i\+y?|(?<=[^aeiou])[aeiou]\+|\+")
_DOUBLED = re.compile(r"Q(?=(.?))")
_LONG_VOWEL = re.compile(r"(?<=o)o|(?<=[ou])u(?![aeiou])")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}

# Surnames that are not read as their characters usually are.
_SURNAME_READINGS = {"曾": "zeng", "单": "shan", "仇": "qiu", "解": "xie", "区": "ou", "朴": "piao"}
_KOREAN_SURNAMES = table("""
    김: Kim; 이: Lee; 박: Park; 최: Choi; 정: Jung; 강: Kang; 조: Cho; 윤: Yoon; 장: Jang; 임: Lim;
    한: Han; 신: Shin; 서: Seo; 권: Kwon; 황: Hwang; 안: Ahn; 송: Song; 문: Moon; 홍: Hong; 손: Son
""")


def hiragana(kana: str) -> str:
    return kana.translate(_TO_HIRAGANA)


def hepburn(kana: str) -> str:
    """Without long vowels: さとう is Sato."""
    letters = (
        kana.replace("ウッ", "wuッ")
        .replace("ウィ", "wi")
        .replace("ウェ", "we")
        .replace("ウォ", "wo")
        .translate(_KANA)
    )
    if "+" in letters:
        letters = _CONTRACTION.sub("", letters)
    if "Q" in letters:
        letters = _DOUBLED.sub(lambda following: following[1].replace("c", "t"), letters)
    return _LONG_VOWEL.sub("", letters).title()


def pinyin(characters: str) -> str:
    return anyascii(characters).capitalize()


def chinese_name(surname: str, given: str) -> str:
    family = _SURNAME_READINGS.get(surname, anyascii(surname)).capitalize()
    return f"{family} {pinyin(given)}".strip()


def korean_name(name: str) -> str:
    """A name of three syllables that begins with a surname is taken for a person's."""
    if len(name) == 3 and name[0] in _KOREAN_SURNAMES:
        return f"{_KOREAN_SURNAMES[name[0]]} {romanised(name[1])}-{romanised(name[2]).lower()}"
    return romanised(name)


def romanised(name: str) -> str:
    """From any other script."""
    return anyascii(name).replace("'", "").replace("`", "").capitalize()
