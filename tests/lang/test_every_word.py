"""One case or more for each kind of word that used to be misread."""

import sys

import pytest

from cltc.errors import InputError
from cltc.lang import Senses, english, folding_for, korean, tokeniser_for
from cltc.lang.sounds import SoundIndex, transcribed, transcribed_in_han


def read(language, text, headwords="", verbs=""):
    """Each word by its spelling in the text. Headwords are parted by spaces, and joined by _."""
    fold = folding_for(language)
    senses = {fold(word.replace("_", " ")): Senses.OTHER for word in headwords.split()}
    senses |= {fold(word): Senses.VERB for word in verbs.split()}
    tokeniser = tokeniser_for(language, senses, lambda key: senses.get(key, 0))
    return {text[word.start : word.end]: word for word in tokeniser.words(text)}


@pytest.mark.parametrize(
    ("language", "text", "written", "gloss"),
    [
        ("ja", "19日に", "19日", "the 19th"),
        ("ja", "午後３時に", "３時", "3 o'clock"),
        ("ja", "800万円を", "800万円", "8 million yen"),
        ("ja", "45日間も", "45日間", "45 days"),
        ("zh", "他有二十五美元", "二十五美元", "25 dollars"),
        ("zh", "在2005 年 5 月", "5 月", "May"),
        ("zh", "增长百分之五", "百分之五", "5 percent"),
        ("ko", "19일에", "19일", "the 19th"),
        ("de", "am 19. Mai", "19.", "19th"),
        ("de", "der 31-jährige Mann", "31-jährige", "31-year-old"),
        ("es", "unos 1.250,5 euros", "1.250,5", "1,250.5"),
        ("fr", "le 1er mai", "1er", "1st"),
    ],
)
def test_numbers_and_dates_read_as_such(language, text, written, gloss):
    word = read(language, text)[written]
    assert (word.kind, word.gloss) == ("number", gloss)


@pytest.mark.parametrize(
    ("language", "text", "headwords", "written", "gloss"),
    [
        ("ja", "佐藤花子さんが来た", "花 子", "佐藤花子", "Sato Hanako"),
        ("ja", "NASAが", "", "NASA", "NASA"),
        ("zh", "导演彭浩翔拍了电影", "导演 彭 浩 翔 电影", "彭浩翔", "Peng Haoxiang"),
        ("zh", "他见了卡斯蒂诺", "卡 斯 蒂 诺", "卡斯蒂诺", "Kasidinuo"),
        ("zh", "卡斯蒂诺（Castino）来了。卡斯蒂诺说", "卡 斯", "卡斯蒂诺", "Castino"),
        ("ko", "김민수가 왔다", "", "김민수", "Kim Min-su"),
        ("es", "lo dijo Tim Lee ayer", "leer", "Lee", "Lee"),
        ("es", "compra en Sainsbury's hoy", "s", "Sainsbury's", "Sainsbury's"),
        ("fr", "selon J. Dupont", "j", "J.", "J."),
    ],
)
def test_names_stay_whole(language, text, headwords, written, gloss):
    word = read(language, text, headwords)[written]
    assert (word.kind, word.gloss) == ("name", gloss)


def test_a_transcribed_name_finds_its_english_spelling():
    names = ["Trumper", "Trump", "Brown", "Clinton"]
    index = SoundIndex(names, [2, 50, 50, 50])
    assert index.find(transcribed("Toranpu")) == 1
    assert index.find(transcribed_in_han("克林顿")) == 3
    assert index.find(transcribed("Furanku")) is None
    assert SoundIndex(["Trumper"], [50]).find(transcribed("Toranpu")) is None


@pytest.mark.parametrize(
    ("language", "text", "grammar"),
    [
        ("ja", "子供たちが分析したものです", "たち もの"),
        ("ja", "夏の間に大会に向けて走る", "間 向け"),
        ("ja", "長女の瑠衣（るい）さん", "るい"),
        ("zh", "他在公园里被警察逮捕了", "在 里 被"),
        ("zh", "他喜欢这门课", "这门"),
        ("ko", "학교에서 경제가 좋습니다", "에서 가 습니다"),
        ("de", "im Stadion", "im"),
        ("es", "se reúne", "se"),
        ("fr", "la fin du jour d'un homme qu'il aime", "du d' un qu' il"),
    ],
)
def test_grammar_words_never_take_a_nouns_meaning(language, text, grammar):
    words = read(language, text, f"{grammar} d'un qu'il")
    assert {words[each].kind for each in grammar.split()} == {"grammar"}


def test_a_compound_preposition_is_one_grammar_word():
    assert read("es", "en torno a la mesa", "torno mesa")["en torno a"].gloss == "around"


def test_french_avoir_is_grammar_only_before_a_participle():
    assert read("fr", "il a mangé", verbs="avoir manger")["a"].kind == "grammar"
    assert read("fr", "il a froid", "froid", verbs="avoir")["a"].key == "avoir"


@pytest.mark.parametrize(
    ("language", "text", "verbs", "negated"),
    [
        ("ja", "警察は男を逮捕しなかった", "", ["逮捕"]),
        ("ja", "雨が降るかもしれない", "", []),
        ("zh", "警察没有逮捕他", "逮捕", ["逮捕"]),
        ("zh", "他没有被警察逮捕", "逮捕", ["逮捕"]),
        ("zh", "政府未能解决问题", "解决", ["解决"]),
        ("zh", "他不完全同意", "同意", ["同意"]),
        ("zh", "他不是警察", "", ["警察"]),
        ("zh", "你同意不同意", "同意", []),
        ("ko", "경찰은 체포하지 않았다", "", ["체포"]),
        ("de", "Er kommt heute leider nicht.", "kommen", ["kommt"]),
        ("es", "no lo detuvo", "detener", ["detuvo"]),
        ("fr", "il n'a pas été arrêté", "avoir être arrêter", ["arrêté"]),
        ("fr", "il ne mange que du pain", "manger", []),
        ("ru", "он не пришёл", "", ["пришёл"]),
    ],
)
def test_negation_shows_on_the_word_that_it_negates(language, text, verbs, negated):
    words = read(language, text, "警察 政府 问题 完全 heute leider", verbs)
    assert [written for written, word in words.items() if word.negated] == negated


def test_a_japanese_idiom_is_one_word():
    words = read("ja", "本を手に入れた", "本 手", "入れる 手に入れる")
    assert words["手に入れ"].key == "手に入れる"


def test_a_phrase_never_swallows_an_article_and_its_noun():
    assert read("de", "Die Bank steigt", "die_Bank Bank")["Bank"].key == "bank"


def test_a_form_with_two_lemmas_offers_both():
    words = read("fr", "il est en prison et son fils aime le son", "est être son prison")
    assert {words["est"].key, words["est"].token.lemma} == {"être", "est"}
    assert words["son"].kind == "word"
    assert read("fr", "il aime son fils", "son fils")["son"].kind == "grammar"


def test_an_inflected_japanese_word_keeps_its_headwords_reading():
    assert read("ja", "前に進んだ", "進む")["進ん"].token.reading == "すすむ"


@pytest.mark.parametrize(
    ("language", "headwords", "text", "keys"),
    [
        ("ja", "警察 拘束", "警\n察が拘\r\n束", "警察 拘束"),
        ("ja", "葛飾", "葛\U000e0100飾", "葛飾"),
        ("ja", "静岡 静岡県 県警", "静岡県警", "静岡 県警"),
        ("ja", "ダンゴムシ カタツムリ", "ダンゴムシカタツムリ", "ダンゴムシ カタツムリ"),
        ("zh", "警察", "警\n察", "警察"),
        ("zh", "着急", "著急", "着急"),
        ("zh", "卡拉OK T恤", "卡拉ok和T恤", "卡拉OK T恤"),
        ("zh", "投球 手 投球手", "他是投球手", "投球手"),
        ("de", "Regierung", "Re\xadgie\xadrung Regie-\nrung", "Regierung Regierung"),
        ("de", "stattfinden finden Spiel", "Das Spiel findet statt.", "Spiel stattfinden"),
        ("de", "Migranten Kind Inder", "Migrantenkinder", "Migranten Kind"),
        ("ru", "кни́га вода", "книга вода́", "книга вода"),
        ("ar", "مَاء مائة", "ماء", "مَاء"),
        ("he", "ג'ירפה", "ג׳ירפה", "ג'ירפה"),
        ("tr", "ışık ılık", "IŞIK Ilık", "ışık ılık"),
        ("ca", "col·legi col", "col·legi", "col·legi"),
        ("fr", "aujourd'hui", "aujourd’hui", "aujourd'hui"),
        ("vi", "chính_phủ chính", "chính\nphủ chính  phủ", "chính_phủ chính_phủ"),
        ("no", "gå bok", "gikk bøker", "gå bok"),
        ("es", "dar comprar grave", "dámelo cómpralo gravemente", "dar comprar grave"),
        ("ko", "학교 경제 좋다", "학교에서 경제가 좋습니다", "학교 경제 좋다"),
    ],
)
def test_spellings_meet(language, headwords, text, keys):
    fold = folding_for(language)
    tokeniser = tokeniser_for(language, {fold(w.replace("_", " ")) for w in headwords.split()})
    found = [token.key for token in tokeniser.tokens(text) if token.kind != "grammar"]
    assert found == [fold(key.replace("_", " ")) for key in keys.split()]


def test_english_spellings_meet():
    assert english.words("gov\xadern\xadment") == ["government"]
    assert english.stems(["said", "children"]) == english.stems(["says", "child"])


def test_korean_without_its_extra_is_refused_with_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "kiwipiepy", None)
    monkeypatch.setattr(korean, "_kiwi", korean._kiwi.__wrapped__)
    with pytest.raises(InputError, match=r'pip install "cltc\[ko\]"'):
        tokeniser_for("ko", {"학교"}).words("학교")
