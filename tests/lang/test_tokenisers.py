import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cltc.lang import Tag, english, folding_for, tokeniser_for


def found(language, headwords, text):
    """Each word as it was written, with its key."""
    keys = set(map(folding_for(language), headwords.split()))
    words = tokeniser_for(language, keys).words(text)
    return [(text[w.start : w.end], w.key) for w in words if w.kind in ("word", "name")]


def test_offsets_survive_emoji_rare_kanji_and_half_width_kana():
    words = found("ja", "テロ 容疑 拘束", "😀𠮷田氏をﾃﾛ容疑で拘束")
    assert words[-3:] == [("ﾃﾛ", "テロ"), ("容疑", "容疑"), ("拘束", "拘束")]


def test_particles_are_not_glued_to_words():
    assert found("ja", "私 家 帰る は に", "私は家に帰る")[-1] == ("帰る", "帰る")
    assert found("ja", "今日 今日は 宿題 無い", "今日は宿題が無い")[0] == ("今日", "今日")


def test_japanese_inflections_spellings_and_compounds():
    words = found(
        "ja", "行く バイオリン 国際 国際連合 する", "国際連合に行かなかった。ヴァイオリンをする"
    )
    assert words == [("国際連合", "国際連合"), ("行か", "行く"), ("ヴァイオリン", "バイオリン")]


def test_latin_words_in_japanese_stay_latin():
    assert found("ja", "ニュース", "ＮＥＷＳと news") == [("ＮＥＷＳ", "news"), ("news", "news")]


def test_a_word_is_the_same_whichever_spelling_came_first():
    tokeniser = tokeniser_for("ja", {"拘束", "拘束時間"})
    tokeniser.keys("拘束(こうそく)された")
    assert tokeniser.keys("拘束時間") == ["拘束時間"]


@pytest.mark.parametrize("unit", ["警察が男を拘束し", "拘束ﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺ"])
def test_long_japanese_with_no_full_stop_is_read_whole(unit):
    words = found("ja", "警察 男 拘束", unit * 3000)
    assert words.count(("拘束", "拘束")) == 3000


def test_both_chinese_scripts_give_the_same_keys():
    assert found("zh", "警察 调查 銀行", "警察調查了銀行") == [
        ("警察", "警察"),
        ("調查", "调查"),
        ("銀行", "银行"),
    ]


def test_an_unknown_chinese_word_is_split_at_headwords():
    words = found("zh", "足球 比赛", "Ｎｉｋｅ足球比赛 2024")
    assert words == [("Ｎｉｋｅ", "nike"), ("足球", "足球"), ("比赛", "比赛")]


@pytest.mark.parametrize(
    ("language", "headwords", "text", "keys"),
    [
        ("de", "gehen Straße Haus", "Häuser ging STRASSE", ["haus", "gehen", "strasse"]),
        ("de", "Arbeit Markt", "Arbeitsmärkte, 12 @user https://a.example/b", ["arbeit", "markt"]),
        ("fr", "homme aujourd'hui", "l’homme aujourd’hui", ["homme", "aujourd'hui"]),
        ("hi", "किताब", "किताब।", ["किताब"]),
        ("ru", "полиция", "полицией", ["полиция"]),
        ("th", "ตำรวจ จับ", "ตำรวจจับ", [folding_for("th")("ตำรวจ"), "จับ"]),
        ("ko", "경찰", "경찰이", ["경찰"]),
    ],
)
def test_languages_with_spaces(language, headwords, text, keys):
    assert [key for _, key in found(language, headwords, text)] == keys


def test_neighbours_that_form_a_headword_are_one_word():
    tokeniser = tokeniser_for("vi", {"cảnh", "sát", "cảnh sát"})
    assert [(w.start, w.end, w.key) for w in tokeniser.words("Cảnh sát, cảnh. Sát")] == [
        (0, 8, "cảnh sát"),
        (10, 14, "cảnh"),
        (16, 19, "sát"),
    ]


def test_english_keeps_negations_and_content_words():
    words = english.words("The café’s fire system can't, didn't: http://a.example @bob")
    assert words == ["the", "cafe", "fire", "system", "not", "did", "not"]
    assert [english.is_content(stem) for stem in english.stems(words)].count(False) == 2


AWKWARD = "拘束警察調查ﾃﾛｶﾞ㍿ﷺß İ😀𠮷\ud800\x00\r\n。.'-@ーะำ한Hausaé1"
KANJI = "".join(map(chr, range(0x4E00, 0x5200)))
TOKENISERS = [
    tokeniser_for(code, {"拘束", "调查", "haus", "a", "a a"}) for code in ("ja", "zh", "de")
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text() | st.lists(st.sampled_from(AWKWARD)).map("".join))
def test_any_text_gives_ordered_words_that_slice_it(text):
    for tokeniser in TOKENISERS:
        words = tokeniser.words(text)
        assert [
            word.key for word in words if word.kind == "word" and word.token.tag != Tag.NEGATION
        ] == tokeniser.keys(text)
        assert all(0 <= word.start < word.end <= len(text) and word.key for word in words)
        assert all(a.end <= b.start for a, b in pairwise(words))


@pytest.mark.parametrize("language", ["ja", "zh", "de"])
def test_threads_can_share_a_tokeniser(language):
    draw = random.Random(0)
    texts = ["".join(draw.choices(AWKWARD + KANJI, k=2000)) for _ in range(24)]
    shared, alone = (tokeniser_for(language, {"拘束", "haus"}) for _ in range(2))
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(shared.words, texts)) == [alone.words(text) for text in texts]
