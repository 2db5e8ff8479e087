"""Chinese words, in either script, through jieba."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import chain
from typing import Any

import opencc

from cltc.lang import base, folding
from cltc.lang.base import (
    Language,
    Memo,
    Parse,
    Tokeniser,
    Unit,
    consecutive,
    cut_at_headwords,
    punctuation,
    table,
)
from cltc.lang.numbers import HAN_NUMERAL, Counters
from cltc.lang.romanisation import chinese_name, pinyin
from cltc.lang.sounds import transcribed_in_han
from cltc.lang.tokens import Senses, Tag, Token
from cltc.lang.unspaced import WRAPPING, join_compounds, join_numbers, latin_word

LONGEST_HEADWORD = 8
# jieba counts the places that people write about many hundreds of times.
_OBSCURE = 100
_HAN = "\u3007\u3400-\u9fff\U00020000-\U0003ffff"
_IS_HAN = re.compile(f"[{_HAN}]")
_ALL_HAN = re.compile(f"[{_HAN}]+")
_RUN = re.compile(rf"[{_HAN}]+|\d+(?:[.,]\d+)*|[^\W\d_{_HAN}][^\W_{_HAN}]*|.", re.DOTALL)
_LEADING_NUMERAL = re.compile(HAN_NUMERAL)

# Their rare full meanings (的 "target", 被 "quilt") would drown the rest.
_GRAMMAR = table("""
    的 之: of; 地 得 所 吧 啊 呀 嘛 呢 啦 哦; 了 过: past; 着 正在: -ing; 吗: question; 们: plural;
    被: passive; 把: object; 将 将会 会: will; 已 已经: already; 曾 曾经: once; 要: want to, will;
    能 能够 可 可以: can; 应 应该 应当: should; 是 就是: is; 有: have; 为: for, as;
    在 于 中 里 内 在内: in; 正: just; 上: on; 下: under; 从 自: from; 到 至 向 往: to;
    对 对于: to, about; 给: to, give; 以 用: with; 由: by; 与 和 及 以及 跟 并 而: and; 或 或者: or;
    但 但是 却: but; 因 因为 由于: because; 所以 因此: so; 如果 若: if; 虽然: although; 比: than;
    时 当: when; 也: also; 都: all; 就 便 则: then; 才: only then; 还: still; 又 再: again;
    很: very; 更: more; 最: most; 等: and so on;
    个 位 名 些 种 项 次 件 起 场 条 枚 届 辆 艘 份 颗 番: measure word; 一个 一名 一位: a;
    一些: some; 一种 一项 一场: a; 这 此 该 本 这个 这种 这项 这位 这次: this; 那 那个 那种: that;
    这些: these; 那些: those; 其: its; 每 各: each; 这样 那样: so; 我: I; 你 您 你们: you; 他: he;
    她: she; 它: it; 我们: we; 他们 她们 它们: they; 自己: oneself; 来 去 出; 使 让: make, let;
    者: one who; 这是: this is; 其中: among them; 而且 并且: and; 是否: whether;
    据 根据 按照: according to; 关于: about; 尽管: although; 从而 那么 于是: so; 此次: this time;
    后 之后 以后: after; 之前: before; 之间: between; 性: -ness; 一家 一次: a; 令 令人: make;
    为了: in order to; 作为: as; 通过: through; 受到 遭到: passive; 时候: when;
    之所以: the reason why; 予以 加以: do; 某: a certain; 即: that is
""")
_MEASURE_WORDS = "门头批枚套笔栋篇首颗只张家座部支台款所架件条份辆届"
_GRAMMAR |= {
    pointer + measure: _GRAMMAR.get(pointer, "a")
    for pointer in "一这那每该"
    for measure in _MEASURE_WORDS
}
_NEGATIONS = table("""
    不 没 没有 未 别 非 无 并非 并不 并未 不是: not; 不会: will not; 不能 无法: cannot;
    不要 别再 勿: do not; 未能 没能: could not; 不曾 未曾 绝不 决不 从没: never;
 不可 不得: must not; 不该 不应 不应该: should not; 不必 不用 无需: need not; 不太: not very;
 并没有 并没 毫不 并无 不在: not; 从未 从不: never; 尚未: not yet; 不再: no longer
""")
_COVERBS = table("被 把 将 对 向 给 与 和 跟 从 在 不在 以 为 由 比 用 让")
# These may stand between a negation and its word.
_ADVERBS = table("太 那么 这么 怎么 十分 非常 完全 真正 立即 及时 马上 一定 任何 什么 多 多少")
_COUNTERS = Counters(
    after=table("""
        年: {year} | {n} year{s}; 年代: the {n}s; 年前: {n} year{s} ago; 世纪: the {nth} century;
        月 月份: {month}; 个月: {n} month{s}; 周 星期 个星期: {n} week{s}; 天: {n} day{s};
        日: the {day} | {n} day{s}; 号: the {day} | No. {n}; 秒: {n} second{s};
        点 点钟 时: {hour} o'clock | {n} point{s}; 小时 个小时: {n} hour{s}; 分钟: {n} minute{s};
        分: {n} point{s}, minute{s}; 岁: {n} year{s} old; 人 个人: {one} person | {n} people;
        元: {n} yuan; 美元: {n} dollar{s}; 欧元: {n} euro{s}; 英镑: {n} pound{s}; 日元: {n} yen;
        %: {n} percent; 倍 次: {n} time{s}; 度: {n} degree{s}; 公里: {n} km; 米: {n} metre{s};
        英里: {n} mile{s}; 公斤: {n} kg; 英尺: {one} foot | {n} feet; 吨: {n} ton{s};
        票: {n} vote{s}; 个 名 位 项 种 件 家 场 条 张 只 辆 架 艘 座 份 起 部 支 台 届 款 所 门 头
        批 枚 套 笔 栋 篇 首 颗: {n}
    """),
    before=table("第: the {nth}; 百分之: {n} percent"),
)
_SURNAMES = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩冯邓曹彭曾肖萧田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢"
    "姜崔钟谭陆汪范金石廖贾夏韦傅付方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤习温康"
    "施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷"
    "盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席"
    "卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝朴洪赖"
) | {"欧阳", "司马", "诸葛", "上官", "司徒"}
_NOT_PERSONS = "节队赛市县省村镇街"  # As a name's last character.
_TITLES = table("""
    先生 女士 小姐 某 总 主席 总理 教授 博士 老师 医生 局长 部长 经理 同学
""")
# The characters that foreign names are spelled with. The second kind are everyday words too.
_SYLLABLES = frozenset(
    "尔斯克尼姆特卡瓦诺洛娜莉莎蒂弗埃奥塔萨罗伊迪兹茨逊顿娅妮丝琳莱曼伦纳鲁普泽佐戈杰乔詹韦沃耶吉科库帕佩皮"
    "索苏托扎赫霍哈芬菲凯坎肯勒雷蒙默穆涅奇什舍施廷翁谢辛亚尤朱珀芭黛蕾薇玛丽妲缪滕琼邓伯博贝彼柏波布阿艾"
    "巴班邦宾兰朗劳卢梅摩莫姆内宁潘森沙绍塞瑟桑泰坦汤唐威温乌希西夏休雅扬约泽卓兹基金杜敦恩夫福甘格古汉亨胡"
    "华怀惠霍加贾柯奎昆赖隆麦门米奈努欧庞齐恰钦琴茜瑞萨圣史舒汀图旺维锡肖歇欣叶因英拉德马利林登丹戴厄"
    "迈赛蓬芙蕊黎鲍洁谟慕哥喀坡藤冈撒邱裘茅耐甸郎侯范"
)
_EVERYDAY_SYLLABLES = frozenset(
    "里多大达法比得安本道地丁高根海康可来理立连列路美密明那南切文新治代费盖思士"
)
_ANY_SYLLABLES = _SYLLABLES | _EVERYDAY_SYLLABLES

# Chinese ends its sentences with 。, so a dot or comma stands within a number.
_SEPARATORS = {mark: Unit(mark, ",") for mark in ".,"} | {mark: Unit(mark, mark) for mark in "()"}

# Roles: w word, s syllable of a foreign name, e the same but an everyday word, u unknown run of
# syllables, N name, c number, t title, l Latin word, g grammar, d this or that,
# o 第, = the dot between names.
_NUMBER = re.compile(rb"o?#+(?:,#+)*")
_SPLIT_WORD = re.compile(rb"[wsetNu](?=[wsetNu])")
_AFTER_GRAMMAR = re.compile(rb"d[wse]")
_MIXED = re.compile(rb"[wseuN]{0,2}l[wseuN]{0,2}")
_TRANSCRIBED = re.compile(rb"[su][seu]+|e[su][seu]*")
_DOTTED = re.compile(rb"(?<==)[seuNw]|[seuNw](?=_*=)")
_TITLED = re.compile(rb"[wse](?=t)")
_NEGATED = re.compile(rb"(![gd!]*+)(?=([^-.,!=()]+))")
_SPELLED_OUT = re.compile(rb"(?:[seuNw]_*=)*[seuN]_*-?\((l(?:-l)*)\)")


@cache
def _converter() -> opencc.OpenCC:
    return opencc.OpenCC("t2s")


def _jieba() -> Any:
    import rjieba  # Loads its word list on import, which reading a dictionary does not need.

    return rjieba


def _simplify(code: int) -> str:
    character = "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)
    plain = unicodedata.normalize("NFKC", character) if character != "，" else character
    if _IS_HAN.match(plain):
        # Taiwan writes 著 for both of the mainland's 著 and 着.
        plain = _converter().convert(plain).replace("著", "着")
    return plain if len(plain) == 1 else character


# One character for one, so that offsets survive.
_SIMPLIFIED: Memo[int, str] = Memo(_simplify)


def fold(text: str) -> str:
    return folding.fold(text.translate(_SIMPLIFIED))


class ChineseTokeniser(Tokeniser):
    ignored = WRAPPING

    def __init__(
        self, headwords: Collection[str], language: str, senses: Callable[[str], int]
    ) -> None:
        super().__init__(headwords, language, senses)
        self._units: Memo[str, tuple[Unit, ...]] = Memo(lambda piece: tuple(self._cut(piece)))
        self._numbers = Memo(_COUNTERS.read)
        self._names = Memo(self._transcribed)

    def segment(self, text: str) -> list[str]:
        return _jieba().cut(text.translate(_SIMPLIFIED))

    def parse(self, text: str, pieces: list[str]) -> Parse:
        units = list(chain.from_iterable(map(self._units.__getitem__, pieces)))
        parse = Parse(units, lambda: consecutive(units))
        join_numbers(parse, _NUMBER, self._numbers.__getitem__)
        self._join_pairs(parse)
        for match in parse.find(_AFTER_GRAMMAR):
            if parse.text(*match.span()) in _GRAMMAR:  # Jieba cuts 这门 in two.
                parse.make_grammar(match.end() - 1, "measure word")
        if b"l" in parse.roles:
            join_compounds(parse, _MIXED, self._mixed, "w")
        self._find_names(parse)
        return parse

    def negated(self, parse: Parse) -> Iterator[int]:
        units = parse.units
        for match in parse.find(_NEGATED):
            first, end = match.start(), match.end(2)
            # 好不好 is a question, and two negations cancel.
            if match[1].count(b"!") % 2 == 0 or (first and units[first - 1] is units[first + 1]):
                continue
            words = [place for place in range(match.end(1), end) if parse.tokens[place]]
            if not words:
                continue
            # Negation stands before a verb's prepositional phrase: 没有被警察逮捕.
            if any(unit.text in _COVERBS for unit in units[first : words[0]]):
                verbs = (p for p in words[1:] if self.senses(units[p].text) & Senses.VERB)
                yield next(verbs, words[0])
            else:
                yield next((p for p in words if units[p].text not in _ADVERBS), words[0])

    def _find_names(self, parse: Parse) -> None:
        for match in parse.find(_TRANSCRIBED):
            first, end = match.span()
            text = parse.text(first, end)
            if len(text) > 2 or b"e" not in match[0]:
                parse.join(first, end, self._names[text], "N")
        for match in parse.find(_DOTTED) if b"=" in parse.roles else ():
            token = parse.tokens[place := match.start()]
            # Beside a dot even 罗德, which could be Luo De, is foreign.
            if token and (token.kind != "name" or " " in token.gloss):
                parse.tokens[place] = self._names[token.key]._replace(tag=Tag.SURE_NAME)
        if b"(l" in parse.roles:
            _adopt_spellings(parse)
        for match in parse.find(_TITLED):
            text = parse.units[place := match.start()].text
            if text in _SURNAMES and parse.tokens[place]:
                parse.tokens[place] = Token(text, "name", Tag.SURE_NAME, chinese_name(text, ""))

    def _join_pairs(self, parse: Parse) -> None:
        """Join the headwords that jieba cuts. Two characters may stand together by chance."""
        units, headwords = parse.units, self.headwords
        for first in map(re.Match.start, parse.find(_SPLIT_WORD)):
            key = units[first].text + units[first + 1].text
            if len(key) > 2 and key in headwords and parse.roles[first] != ord(base.JOINED):
                token = Token(key, "name" if self.senses(key) == Senses.NAME else "word")
                parse.join(first, first + 2, token, "w")

    def _mixed(self, text: str) -> Token | None:
        """A headword in two scripts, such as T恤."""
        key = folding.fold(text)
        return Token(key) if key in self.headwords and key != key.upper() else None

    def _transcribed(self, text: str) -> Token:
        return Token(text, "name", Tag.NAME, pinyin(text), sound=transcribed_in_han(text))

    def _cut(self, piece: str) -> Iterator[Unit]:
        """One of jieba's words, or its parts if the dictionary lacks it."""
        if unit := self._whole(piece):
            yield unit
            return
        for run in _RUN.findall(piece):
            if not _IS_HAN.match(run):
                yield self._whole(run) or self._other_script(run)
                continue
            if (numeral := _LEADING_NUMERAL.match(run)) and len(numeral[0]) > 1:
                yield self._whole(numeral[0]) or Unit(numeral[0], "w", Token(numeral[0]))
                run = run[numeral.end() :]
            longest = min(LONGEST_HEADWORD, len(piece) - 1) or 1
            for part in cut_at_headwords(run, self._is_known, longest):
                yield self._whole(part) or Unit(part, "w", Token(part))

    def _is_known(self, text: str) -> bool:
        return text in self.headwords or text in _GRAMMAR or text in _NEGATIONS

    def _other_script(self, run: str) -> Unit:
        if not run[0].isalpha():
            return Unit(run, "=") if run in "·•・‧" else _SEPARATORS.get(run) or punctuation(run)
        if run[0] < "\u0250":
            return Unit(run, "l", latin_word(run, folding.fold(run) in self.headwords))
        return Unit(run, "w", Token(folding.fold(run)))

    def _whole(self, text: str) -> Unit | None:
        """`text` as one word, if it is one."""
        if text in _NEGATIONS:
            return Unit(text, base.NEGATION, base.negation(text, _NEGATIONS[text]))
        if text in _GRAMMAR:
            role = "e" if text in _EVERYDAY_SYLLABLES else "d" if text in "这那每该" else "g"
            return Unit(text, role, hint=_GRAMMAR[text])
        key = text if _ALL_HAN.fullmatch(text) else folding.fold(text)
        listed = key in self.headwords
        senses = self.senses(key)
        if senses == Senses.DESCRIBED and text not in _SYLLABLES and text != "第":
            return Unit(text, "g", hint="")
        # 十分, 一点 and 千万 look like numbers, but the dictionary knows better.
        if (not listed or len(text) == 1) and (number := self._numbers[text]):
            return Unit(text, base.NUMERAL, number)
        if not _IS_HAN.search(text):
            return None
        syllables = _ANY_SYLLABLES.issuperset(text)
        if len(text) == 1:
            return Unit(text, _character_role(text), Token(key))
        if not listed:
            return self._unlisted_name(text, syllables)
        if senses != Senses.NAME:
            return Unit(text, "t" if text in _TITLES else "w", Token(key))
        # An obscure place is less likely than a word and its grammar: 花 and 都.
        if len(text) == 2 and text[1] in _GRAMMAR and _jieba().suggest_freq(text) < _OBSCURE:
            return None
        return Unit(text, "u" if syllables and len(text) == 2 else "N", Token(key, "name"))

    def _unlisted_name(self, text: str, syllables: bool) -> Unit | None:
        surname = text[:2] if text[:2] in _SURNAMES else text[0]
        given = text[len(surname) :]
        foreign = syllables and sum(each in _SYLLABLES for each in text) * 2 >= len(text)
        if surname in _SURNAMES and len(given) <= 2 and not (foreign and len(text) > 2):
            (word, tag), *_ = _jieba().tag(text)
            if (
                word == text
                and tag in ("nr", "nrfg")
                and given not in _TITLES
                and text[-1] not in _NOT_PERSONS
            ):
                name = Token(text, "name", Tag.NAME, chinese_name(surname, given))
                return Unit(text, "u" if foreign else "N", name)
        # 北马其顿 ends in a name that the dictionary has.
        if foreign and not any(text[cut:] in self.headwords for cut in range(1, len(text) - 2)):
            return Unit(text, "u", self._names[text])
        return None


def _adopt_spellings(parse: Parse) -> None:
    """A text often spells a name out once, 法拉奇 (Farage), and that holds throughout."""
    spelled = {}
    for match in parse.find(_SPELLED_OUT):
        names = [token for token in parse.tokens[match.start() : match.start(1)] if token]
        latin = [unit.text for unit in parse.units[slice(*match.span(1))] if unit.role == "l"]
        if len(names) == len(latin):
            for name, spelling in zip(names, latin, strict=True):
                if name.sound and spelling.istitle():
                    spelled[name.key] = Token(name.key, "name", Tag.SURE_NAME, spelling)
    names = [token for token in set(parse.tokens) if token and token.key in spelled]
    parse.spread_names({token: spelled[token.key] for token in names})


def _character_role(character: str) -> str:
    if character == "第":
        return "o"
    if character in _TITLES:
        return "t"
    if character in _SYLLABLES:
        return "s"
    return "e" if character in _EVERYDAY_SYLLABLES else "w"


LANGUAGE = Language(ChineseTokeniser, fold)
