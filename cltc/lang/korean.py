"""Korean words, through Kiwi."""

import re
import threading
from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import Any

from cltc.errors import InputError
from cltc.lang import base
from cltc.lang.base import Language, Memo, Parse, Tokeniser, Unit, punctuation, table
from cltc.lang.folding import fold
from cltc.lang.numbers import Counters
from cltc.lang.romanisation import korean_name
from cltc.lang.sounds import transcribed_in_hangul
from cltc.lang.tokens import Tag, Token
from cltc.lang.unspaced import join_compounds, join_numbers, latin_word, without_surrogates

_PARTICLES = table("""
    은 는: topic; 이 가 께서: subject; 을 를: object; 의: of; 에 에게 한테: to, at; 에서: in, from;
    로 으로: by, to; 와 과: and, with; 도: also; 만: only; 부터: from; 까지: until; 보다: than
""")
# By Kiwi's tag for a morpheme, or by its form and tag.
_GRAMMAR = table("""
    EP: tense; VCP: is; XSV XSA 하/VV: do; 되/VV: become; 있/VV 있/VA: be; 들/XSN: plural;
    것/NNB 거/NNB: thing; 수/NNB: can; 등/NNB: and so on; 때문/NNB: because; 씨/NNB: Mr, Ms;
    대하/VV 관하/VV: about; 위하/VV: for; 의하/VV: by; 통하/VV: through; 따르/VV: according to;
    중/NNB: among, during; 데/NNB: place; 채/NNB: while; 지/NNB 만/NNB 뿐/NNB 듯/NNB 바/NNB 줄/NNB;
    간/NNB: between; 명/NNB 번/NNB 개/NNB: counter; 동안/NNG: during; 인하/VV: because of;
    이/MM 이것/NP 이/NP: this; 그/MM 그것/NP 저/MM: that; 그/NP: he; 그녀/NP: she; 우리/NP: we;
    나/NP 저/NP: I; 한/MM: a; 및/MAG 및/MAJ 그리고/MAJ: and; 그러나/MAJ 하지만/MAJ: but
""")
_NEGATIONS = table("않/VX 못하/VX 말/VX 아니/VCN 없/VA: !; 안/MAG 못/MAG: p")
_COUNTERS = Counters(
    after=table("""
        년: {year} | {n} year{s}; 월: {month}; 개월: {n} month{s}; 주: {n} week{s};
        일: the {day} | {n} day{s}; 시: {hour} o'clock; 시간: {n} hour{s}; 분: {n} minute{s};
        초: {n} second{s}; 세 살: {n} year{s} old; 명: {one} person | {n} people; 원: {n} won;
        달러: {n} dollar{s}; 유로: {n} euro{s}; 파운드: {n} pound{s}; % 퍼센트: {n} percent;
        배 번 회: {n} time{s}; 번째: the {nth}; 위: {nth} place; 점: {n} point{s}; 개 건: {n}
    """),
    before=table("제: the {nth}"),
)
_TAGS = {
    "NNG": Tag.NOUN,
    "NNB": Tag.NOUN,
    "XPN": Tag.AFFIX,
    "VV": Tag.VERB,
    "VA": Tag.NOT_NOUN,
    "MAG": Tag.ADVERB,
}
_CONTENT = {*_TAGS, "NP", "NR", "MM", "MAJ", "XR", "XPN", "SH"}

# Roles: n noun, N name, c number, v any other content word, g grammar, h the suffix 하다,
# p negation of the next word.
_NUMBER = re.compile(rb"#+")
_NOUNS = re.compile(rb"[nN][nN]+")
_MADE_VERB = re.compile(rb"n(?=_*h)")
_NEGATED = re.compile(rb"([nNvc])[_gh]*+!|p([nv])")
# Kiwi's model is large, so the threads take turns with one.
_TURN = threading.Lock()


@cache
def _kiwi() -> Any:
    try:
        from kiwipiepy import Kiwi
    except ImportError:
        raise InputError(
            'Korean needs a tokeniser that is not installed. Install it: pip install "cltc[ko]"'
        ) from None
    return Kiwi(num_workers=1, load_multi_dict=False, load_typo_dict=False)


class KoreanTokeniser(Tokeniser):
    def __init__(
        self, headwords: Collection[str], language: str, senses: Callable[[str], int]
    ) -> None:
        super().__init__(headwords, language, senses)
        self._units: Memo[tuple[str, str], Unit] = Memo(lambda pair: self._describe(*pair))
        self._numbers = Memo(_COUNTERS.read)

    def segment(self, text: str) -> list[Any]:
        with _TURN:
            return _kiwi().tokenize(without_surrogates(text))

    def parse(self, text: str, morphemes: list[Any]) -> Parse:
        units = [self._units[m.form, m.tag] for m in morphemes]
        parse = Parse(units, lambda: [(m.start, m.end) for m in morphemes])
        join_numbers(parse, _NUMBER, self._numbers.__getitem__)
        join_compounds(parse, _NOUNS, self._compound, "n")
        for match in parse.find(_MADE_VERB):
            token = parse.tokens[match.start()]
            if token and (verb := f"{token.key}하다") in self.headwords:
                parse.tokens[match.start()] = Token(verb)
        return parse

    def negated(self, parse: Parse) -> Iterator[int]:
        return (match.start(1 if match[1] else 2) for match in parse.find(_NEGATED))

    def _compound(self, text: str) -> Token | None:
        return Token(text, tag=Tag.NOUN) if text in self.headwords else None

    def _describe(self, form: str, tagged: str) -> Unit:
        text, tag = fold(form), tagged.partition("-")[0]
        name = f"{text}/{tag}"
        if tag in ("SN", "NR") and (token := self._numbers[text]):
            return Unit(text, base.NUMERAL, token)
        if name in _NEGATIONS:
            return Unit(text, _NEGATIONS[name], hint="not")
        if tag == "SL":
            return Unit(text, "N", latin_word(form, text in self.headwords))
        if tag == "NNP":
            sound = transcribed_in_hangul(text)
            return Unit(text, "N", Token(text, "name", Tag.NAME, korean_name(text), sound=sound))
        if tag in _CONTENT and name not in _GRAMMAR:
            key = f"{text}다" if tag in ("VV", "VA") else text
            role = "n" if tag in ("NNG", "XR", "XPN") else "v"
            return Unit(text, role, Token(key, tag=_TAGS.get(tag, Tag.NONE)))
        if tag[0] in "SW":
            return punctuation(text)
        hint = (
            _PARTICLES.get(text, "") if tag[0] == "J" else _GRAMMAR.get(name, _GRAMMAR.get(tag, ""))
        )
        return Unit(text, "h" if tag in ("XSV", "XSA") else "n" if tag == "XSN" else "g", hint=hint)


LANGUAGE = Language(KoreanTokeniser)
