"""Japanese words, through Sudachi."""

import re
import threading
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import pairwise

import sudachipy

from cltc.lang import base
from cltc.lang.base import Language, Memo, Parse, Span, Tokeniser, Unit, punctuation, table
from cltc.lang.folding import fold
from cltc.lang.numbers import Counters
from cltc.lang.romanisation import hepburn, hiragana
from cltc.lang.sounds import transcribed
from cltc.lang.tokens import Senses, Tag, Token
from cltc.lang.unspaced import (
    WRAPPING,
    join_compounds,
    join_numbers,
    latin_word,
    without_surrogates,
)

# A few sentences at a time keep Sudachi's lattice in the processor's cache. A longer sentence stays
# whole if it can: Sudachi refuses over 49,149 bytes, or 65,535 once normalised, and a character
# takes up to 4 before normalising and 33 after (ﷺ).
_END = r"(?:\Z|[。．！？!?\n])"
_CHUNK = re.compile(rf".{{1,400}}{_END}|.{{401,1900}}?{_END}|.{{1,1900}}", re.DOTALL)
_Chunk = tuple[int, sudachipy.MorphemeList]  # With its offset in the text.
_LETTER = re.compile(r"[^\W\d_]")
_HIRAGANA = re.compile("[ぁ-ゟー]+")
_KATAKANA = re.compile("[ァ-ヺ][ァ-ヺー・]+")
_READING = re.compile("[ぁ-ゟー・ ]{2,}")
_TE_FORM = re.compile("て(?![いおきくしみも])")
_LATIN = re.compile("[ -ɏ]+")
# Word ids from here up are shared by all the words that Sudachi's own dictionary lacks.
_FIRST_UNLISTED_ID = 0xF0000000
# Shorter ones would turn up in any name.
_SHORTEST_LOANWORD, _LONGEST_LOANWORDS = 3, 30

_PARTICLES = table("""
    は: topic; が: subject; を: object; の: of; に へ: to; で にて: in, by; と や: and; も: also;
    から: from; まで: until; より: than; など: and so on; だけ のみ しか: only; か: question;
    ば たら なら: if; けれど けど: but; ながら つつ: while; ほど くらい ぐらい: about;
    た: past; れる られる: passive; せる させる: causative; ます: polite; だ です: is;
    たい: want to; べし: should; らしい: seems; する: do; いる おる ある: be; なる: become;
    できる: can
""")
# By dictionary form. In kanji, most of these are ordinary nouns and verbs.
_GRAMMAR = table("""
    こと もの 事: thing; ため 為: for; とき: when; ところ: place, time; よう: like; そう: so;
    わけ: reason; はず: should; うち: among; ほう: side; まま: as it is; ほか: besides;
    たち 達 ら ども: plural; 等: and so on; 氏 さん さま ちゃん くん: Mr, Ms; お ご 御: polite;
    的: -al; さ: -ness; つく 関する: about; よる: by; おく おける: in; いう: called;
    対する: towards; わたる: over; しれる: may; この これ: this; その あの それ あれ: that;
    これら: these; それら: those; ここ: here; そこ: there; こう こんな そんな: such; どう: how;
    どの: which; 私 わたし 僕: I; 彼: he; 彼女: she; 彼ら: they; 我々 私たち: we; あなた: you;
    また そして 及び および: and; しかし ただし: but; または あるいは: or; なお: also;
    自身 自ら: oneself; ごろ: around; 我が わが: our; あらゆる: every
""")
# Ordinary words that are grammar after a particle or a verb: の間 "between", に向けて "towards".
_RELATIONS = table("""
    間: between, during; 中 なか 内: in; 時 際: when; 上: on; 頃 ころ: around the time
""")
_POSTPOSITIONS = table("""
    に向け: towards; を通じ を通し: through; を受け: following; をめぐっ を巡っ: over;
    に加え: besides; に伴っ: along with; にかけ: through to; に際し: on; に沿っ: along
""")
# Suffixes that only derive one word from another, as -er does.
_SUFFIXES = table(
    "者 家: -er; 性: -ness; 化: -isation; 用: for; 上: in; 中: during; 目: -th; 系: -type"
)
_NEGATIONS = frozenset({"ない", "無い", "ぬ", "ず", "ん", "まい"})
_NEGATIVE_PREFIXES = frozenset("不非未無")
# Negative in form only: "may", "not only", "merely", "must".
_NOT_NEGATIVE = re.compile("かもしれ|だけで|のみなら|ばかりで|にすぎ|なければ|なくては|ざるを|しか")
# What these follow is a name. 選手 and 容疑者 are not among them: サッカー選手, テロ容疑者.
_TITLES = table("""
    氏 さん ちゃん くん 大統領 首相 議員 知事 判事 夫人 政権 被告 博士 市長 国王
    王子 女王 元
""")
_COUNTERS = Counters(
    after=table("""
        年: {year} | {n} year{s}; 年間: {n} year{s}; 年度: fiscal {n}; 年代: the {n}s;
        年前: {n} year{s} ago; 年後: {n} year{s} later; 世紀: the {nth} century; 月: {month};
        か月 ヶ月 カ月 ヵ月 ケ月 箇月: {n} month{s}; 週 週間: {n} week{s};
        日: the {day} | {n} day{s}; 日間: {n} day{s}; 日前: {n} day{s} before;
        日後: {n} day{s} later; 日目: the {nth} day; 時: {hour} o'clock; 時間: {n} hour{s};
        分 分間: {n} minute{s}; 秒 秒間: {n} second{s}; 歳 才: {n} year{s} old;
        人 名: {one} person | {n} people; 円: {n} yen; ドル 米ドル: {n} dollar{s};
        ユーロ: {n} euro{s}; ポンド: {n} pound{s}; ウォン: {n} won; % パーセント: {n} percent;
         年ぶり: the first in {n} year{s}; 割: {n} tenth{s}; 倍 回: {n} time{s};
        度: {n} time{s}, degree{s}; 位: {nth} place; 回目 度目: the {nth} time;
        番目 人目 つ目 代目: the {nth}; 号: No. {n}; 階: floor {n}; 点: {n} point{s};
        件: {n} case{s}; 社: {one} company | {n} companies; 票: {n} vote{s};
        か国 カ国 ヶ国 ヵ国: {one} country | {n} countries; 勝: {n} win{s}; 敗: {n} defeat{s};
        か所 カ所 ヶ所 ヵ所 箇所: {n} place{s}; キロメートル km: {n} km; キロ: {n} km or kg;
        キログラム kg: {n} kg; マイル: {n} mile{s}; フィート: {one} foot | {n} feet;
        メートル m: {n} metre{s}; センチ cm: {n} cm; ミリ mm: {n} mm; トン: {n} ton{s};
        つ 個 本 枚 台 匹 頭 冊 機 隻 軒 棟 両 発 次: {n}
    """),
    before=table("第: the {nth}"),
)
_TAGS = {
    "名詞": Tag.NOUN,
    "動詞": Tag.VERB,
    "形容詞": Tag.ADJECTIVE,
    "形状詞": Tag.ADJECTIVE,
    "副詞": Tag.ADVERB,
    "接頭辞": Tag.AFFIX,
    "接尾辞": Tag.AFFIX,
}

# Roles: n noun or affix, k katakana noun, F family name, G given name, N other name, t title,
# c number, v any other content word, g grammar, h honorific or plural,
# i the particle に, p negative prefix, o 第, = the dot ・, x katakana to be cut,
# r noun of relation, u verb that may be a postposition, ( and ).
_ROLES = dict.fromkeys(_TITLES, "t") | dict.fromkeys(_RELATIONS, "r") | {"第": "o"}
_ROLES |= {each[1:]: "u" for each in _POSTPOSITIONS}
_NUMBER = re.compile(rb"o?#+")
_NOUNS = re.compile(rb"[nkFGNtpor#][nkFGNthr#]+")
_RELATION = re.compile(rb"r(?<=[gv!]r)(?=[gi-])|u(?<=[gi]u)")
_DOTTED = re.compile(rb"[kFGN](?:=[kFGN])+")
_FULL_NAME = re.compile(rb"FG")
_AFTER_PLACE = re.compile(rb"N_*N(?!_)|n_+N(?!_)")
_TITLED = re.compile(rb"[kFGN](?=[th])")
_LOANWORDS = re.compile(rb"x")
_BRACKETED = re.compile(rb"[nFGNt]\(([^().]{1,9})\)")
_IDIOM = re.compile(rb"[nk][gi][vgu]")
_ADVERB = re.compile(rb"[nv]i")
_NEGATED = re.compile(rb"([nkFGNtvcru#])_*+([gi]*+![gi!]*)|p([nv])")


@cache
def _sudachi() -> sudachipy.Dictionary:
    # Its other input plugins skip characters, which would give one word id several spellings.
    folding = {"class": "com.worksap.nlp.sudachi.DefaultInputTextPlugin"}
    return sudachipy.Dictionary(config=sudachipy.Config(system="small", inputTextPlugin=[folding]))


class JapaneseTokeniser(Tokeniser):
    ignored = WRAPPING

    def __init__(
        self, headwords: Collection[str], language: str, senses: Callable[[str], int]
    ) -> None:
        super().__init__(headwords, language, senses)
        self._units: dict[int | tuple[int, str], Unit] = {}
        self._numbers = Memo(_COUNTERS.read)
        self._compounds = Memo(self._compound)
        self._adverbs = Memo(self._adverb)
        self._parts = Memo(self._loanwords)
        self._thread = threading.local()

    def segment(self, text: str) -> list[_Chunk]:
        if not hasattr(self._thread, "sudachi"):  # A Sudachi tokeniser cannot be shared.
            self._thread.sudachi = _sudachi().tokenizer(
                fields={"pos", "dictionary_form", "normalized_form", "reading_form"}
            )
        return [
            (chunk.start(), self._thread.sudachi.tokenize(chunk[0]))
            for chunk in _CHUNK.finditer(without_surrogates(text))
        ]

    def parse(self, text: str, chunks: list[_Chunk]) -> Parse:
        def spans() -> list[Span]:
            return [(offset + m.begin(), offset + m.end()) for offset, ms in chunks for m in ms]

        known = self._units.get
        parse = Parse([known(m.word_id()) or self._meet(m) for _, ms in chunks for m in ms], spans)
        if b"x" in parse.roles:
            parse = self._with_loanwords_cut(parse)
        if b"(" in parse.roles:
            _mute_readings(parse)
        join_numbers(parse, _NUMBER, self._numbers.__getitem__)
        join_compounds(parse, _NOUNS, self._compounds.__getitem__, "n")
        _mute_relations(parse)
        self._join_idioms(parse)
        for match in parse.find(_ADVERB):
            if token := self._adverbs[parse.units[match.start()].text]:
                parse.join(*match.span(), token, "v")
        self._find_names(parse)
        return parse

    def negated(self, parse: Parse) -> Iterator[int]:
        for match in parse.find(_NEGATED):
            if match[3]:
                yield match.start(3)
            elif match[2].count(b"!") % 2 and not _NOT_NEGATIVE.search(parse.text(*match.span(2))):
                yield match.start(1)

    def _join_idioms(self, parse: Parse) -> None:
        """A noun, its particle and a verb may be one headword: 手に入れる, 明らかにする."""
        units = parse.units
        for match in parse.find(_IDIOM):
            noun, particle, verb = units[match.start() : match.end()]
            key = noun.text + particle.text + (verb.token.key if verb.token else verb.lemma)
            if key in self.headwords and self.senses(key) & Senses.VERB:
                parse.join(*match.span(), Token(key, tag=Tag.VERB), "v")

    def _with_loanwords_cut(self, parse: Parse) -> Parse:
        units = parse.units[:]
        for match in reversed(list(parse.find(_LOANWORDS))):
            units[match.start() : match.end()] = self._parts[units[match.start()].text]

        def spans() -> list[Span]:
            found: list[Span] = []
            for unit, (start, end) in zip(parse.units, parse.spans(), strict=True):
                parts = self._parts[unit.text] if unit.role == "x" else [unit]
                # Folding may have shortened the text, so the last part takes what is left.
                cuts = [start + first for first, _ in base.consecutive(parts)]
                found += pairwise([*cuts, end])
            return found

        return Parse(units, spans)

    def _loanwords(self, text: str) -> list[Unit]:
        """Cut katakana wholly into headwords: ファッション and ウィーク. Empty if it cannot be."""
        if not 2 * _SHORTEST_LOANWORD <= len(text) <= _LONGEST_LOANWORDS:
            return []
        for cut in range(len(text) - _SHORTEST_LOANWORD, _SHORTEST_LOANWORD - 1, -1):
            first, rest = text[:cut], text[cut:]
            if self._is_loanword(first):
                last = [Unit(rest, "n", Token(rest))] if self._is_loanword(rest) else None
                if last := last or self._parts[rest]:
                    return [Unit(first, "n", Token(first)), *last]
        return []

    def _is_loanword(self, text: str) -> bool:
        return text in self.headwords and (self.senses(text) != Senses.NAME or len(text) > 3)

    def _find_names(self, parse: Parse) -> None:
        tokens, sure = parse.tokens, {}
        for match in parse.find(_FULL_NAME):
            first, end = match.span()
            gloss = " ".join(token.gloss for token in tokens[first:end] if token)
            if not any(token and token.sound for token in tokens[first:end]):
                whole = Token(parse.text(first, end), "name", Tag.SURE_NAME, gloss)
                family = tokens[first]
                # Alone, the same family name may be taken for a common noun.
                if family and family.key in self.headwords:
                    noun = Token(family.key, tag=Tag.NOUN, reading=family.reading)
                    sure[family] = sure[noun] = family._replace(tag=Tag.SURE_NAME)
                parse.join(first, end, whole, "N")
        for match in parse.find(_AFTER_PLACE):  # The 沖 of 宮城県沖 is no name of its own.
            token = tokens[place := match.end() - 1]
            if token and len(token.key) == 1 and token.key in self.headwords:
                tokens[place] = Token(token.key, tag=Tag.NOUN)
        places = [match.start() for match in parse.find(_TITLED)]
        for match in parse.find(_DOTTED):
            first, end = match.span()
            if token := self._compounds[parse.text(first, end)]:
                parse.join(first, end, token, "n")
            elif match[0].strip(b"k="):  # Beside a name, in ドナルド・トランプ, stands another.
                places += range(first, end, 2)
        for token in map(tokens.__getitem__, places):
            if token and token.gloss:
                sure[token] = token._replace(kind="name", tag=Tag.SURE_NAME)
        parse.spread_names(sure)

    def _compound(self, text: str) -> Token | None:
        return Token(text, tag=Tag.NOUN) if text in self.headwords else None

    def _adverb(self, stem: str) -> Token | None:
        """非常 is "emergency", but 非常に is "very"."""
        return Token(f"{stem}に") if self.senses(f"{stem}に") & Senses.ADVERB and stem[1:] else None

    def _meet(self, morpheme: sudachipy.Morpheme) -> Unit:
        """Describe and cache a morpheme: by its word id, or with its surface if that is shared."""
        word_id, surface = morpheme.word_id(), morpheme.surface()
        if (unit := self._units.get((word_id, surface))) is None:
            if len(self._units) >= Memo.CAPACITY:
                self._units.clear()
            unit = self._describe(morpheme)
            # OK and ok have one id too, but a name keeps its capitals.
            shared = word_id >= _FIRST_UNLISTED_ID or unit.text.islower()
            self._units[(word_id, surface) if shared else word_id] = unit
        return unit

    def _describe(self, morpheme: sudachipy.Morpheme) -> Unit:
        part, subpart, detail, person = morpheme.part_of_speech()[:4]
        text = fold(morpheme.surface())
        if (subpart == "数詞" or text[:1].isdigit()) and (token := self._numbers[text]):
            return Unit(text, base.NUMERAL, token)
        if text == "・":
            return Unit(text, "=")
        if text in ("(", ")"):
            return Unit(text, text)
        if part in ("補助記号", "空白") or not _LETTER.search(text):
            return punctuation(text)
        if _LATIN.fullmatch(text):  # Sudachi would normalise "news" to ニュース.
            return Unit(text, "n", latin_word(morpheme.surface(), text in self.headwords))
        lemma = fold(morpheme.dictionary_form())
        if grammar := _grammar(text, lemma, part, subpart):
            return grammar
        key = lemma
        if key not in self.headwords:
            forms = (fold(morpheme.normalized_form()), text)
            key = next((form for form in forms if form in self.headwords), lemma)
        if self.senses(key) == Senses.DESCRIBED and text != "第":
            return Unit(text, "n" if part == "接尾辞" else "g", hint="")
        proper = subpart == "固有名詞"
        if _KATAKANA.fullmatch(text) and part == "名詞":
            gloss = hepburn(text)
            if not proper and key not in self.headwords and self._parts[text]:
                return Unit(text, "x", Token(key))
            # What Sudachi knows as a common noun is a gap in the dictionary, and no name.
            if proper or (key not in self.headwords and morpheme.is_oov()):
                key = text if text in self.headwords else key
                return Unit(
                    text, "N", Token(key, "name", Tag.NAME, gloss, sound=transcribed(gloss))
                )
            return Unit(
                text, "k", Token(key, "word", Tag.MAYBE_NAME, gloss, sound=transcribed(gloss))
            )
        spoken = hiragana(morpheme.reading_form())
        reading = spoken if text == key else _uninflected(spoken, text, key)
        if proper and _HIRAGANA.fullmatch(spoken):
            role = {"姓": "F", "名": "G"}.get(person, "N") if detail == "人名" else "N"
            return Unit(text, role, Token(key, "name", Tag.NAME, hepburn(spoken), reading=reading))
        tag = _TAGS.get(part, Tag.NONE)
        compounding = tag in (Tag.NOUN, Tag.AFFIX) or part == "形状詞"
        role = _ROLES.get(text) or ("n" if compounding else "v")
        return Unit(text, role, Token(key, tag=tag, reading=reading))


def _mute_readings(parse: Parse) -> None:
    """Hiragana in brackets after a noun only say how it is read: 瑠衣（るい）."""
    for match in parse.find(_BRACKETED):
        first, end = match.span(1)
        if _READING.fullmatch(parse.text(first, end)):
            parse.join(first, end, Token("", "grammar"), "g")
            parse.make_grammar(first, "its reading")


def _mute_relations(parse: Parse) -> None:
    for match in parse.find(_RELATION):
        place = match.start()
        if match[0] == b"r":
            parse.make_grammar(place, _RELATIONS[parse.units[place].text])
        # With いる or another helper after it, the verb is meant: を受けている.
        elif (phrase := parse.text(place - 1, place + 1)) in _POSTPOSITIONS and _TE_FORM.match(
            parse.text(place + 1, place + 3)
        ):
            parse.make_grammar(place, _POSTPOSITIONS[phrase])


def _uninflected(spoken: str, text: str, key: str) -> str:
    """The reading of a form's headword: 進ん, read すすん, makes 進む すすむ. Empty if unsure."""
    stem = next(
        (n for n, (a, b) in enumerate(zip(text, key, strict=False)) if a != b),
        min(len(text), len(key)),
    )
    return spoken.removesuffix(text[stem:]) + key[stem:] if stem else ""


def _grammar(text: str, lemma: str, part: str, subpart: str) -> Unit | None:
    if lemma in _NEGATIONS and part in ("助動詞", "形容詞"):
        return Unit(text, base.NEGATION, hint="not", lemma=lemma)
    if part == "接頭辞" and text in _NEGATIVE_PREFIXES:
        return Unit(text, "p", hint="not")
    # する, いる and the like, in kana, are helper verbs whatever else they can mean.
    helper = subpart == "非自立可能" and _HIRAGANA.fullmatch(lemma)
    if part in ("助詞", "助動詞", "記号") or subpart == "助動詞語幹" or helper:
        return Unit(
            text,
            "i" if text == "に" else "g",
            hint=_PARTICLES.get(lemma) or _GRAMMAR.get(lemma, ""),
            lemma=lemma,
        )
    if part == "接尾辞" and text in _SUFFIXES:
        return Unit(text, "n", hint=_SUFFIXES[text])
    if lemma in _GRAMMAR and subpart != "固有名詞":
        role = "h" if text in _TITLES else "n" if part in ("接頭辞", "接尾辞") else "g"
        return Unit(text, role, hint=_GRAMMAR[lemma], lemma=lemma)
    return None


LANGUAGE = Language(JapaneseTokeniser)
