"""Names, numbers, grammar and the dictionary's marks, as an explanation shows them."""

import random

import pytest

from cltc.analysis.document.explanation import explain
from cltc.model.edits import edited
from cltc.model.training.stages import train
from cltc.readers import Corpus, Dictionary, Edit, Entry
from cltc.readers.marks import Mark

NOUN, VERB = int(Mark.NOUN), int(Mark.VERB)
TEXTS = {
    "politics": "The president met Trump and Mori, and told Berlyn of law {}.",
    "games": "They dealt the cards in the forest for a game of poker, round {}.",
}
ENTRIES = [
    Entry("トランプ", ["cards"]),
    Entry("森", ["forest"]),
    Entry("大統領", ["president"]),
    Entry("首相", ["prime minister"]),
    Entry("ベルリン", ["Berlin"]),
    Entry("もの", ["poker"]),
    Entry("遊ぶ", ["toy", "to frolic"], marks=[NOUN, VERB]),
    Entry("猫", ["geisha", "cat"], marks=[NOUN | int(Mark.SLANG), NOUN]),
    Entry("死ぬ", ["dying", "to die"], marks=[NOUN, VERB]),
]


@pytest.fixture(scope="module")
def model():
    labels = [label for label in TEXTS for _ in range(12)]
    draw = random.Random(0)
    filler = ["".join(draw.choices("bcdfgklmnp", k=6)) for _ in range(200)]
    texts = [TEXTS[label].format(" ".join(draw.sample(filler, 20))) for label in labels]
    return train(Corpus(texts, labels), None, Dictionary(ENTRIES), language="ja", topics=2)


def words(model, text):
    return {text[word.start : word.end]: word for word in explain(model, text).words}


def glosses(word):
    return [translation.text for translation in word.translations]


def test_context_decides_between_a_name_and_a_common_word(model):
    titled = words(model, "トランプ大統領と森首相")
    assert glosses(titled["トランプ"]) == ["Trump", "cards"]
    assert glosses(titled["森"]) == ["Mori", "forest"]
    assert glosses(words(model, "森でトランプをして遊ぶ")["トランプ"]) == ["cards", "Trump"]


def test_a_name_in_the_dictionary_gets_no_guessed_rival(model):
    assert glosses(words(model, "ベルリン")["ベルリン"]) == ["Berlin"]


def test_explain_gives_each_words_kind_and_leaves_grammar_out(model):
    listed = explain(model, "トランプ大統領は19日のものだ").to_dict()["words"]
    assert [(word["translations"][0]["text"], word["kind"]) for word in listed] == [
        ("Trump", "name"),
        ("president", "word"),
        ("the 19th", "number"),
    ]


def test_grammar_and_unseen_names_give_no_evidence(model):
    plain, padded = model.classify(["大統領", "ズロヴァキン、大統領のものだ"])
    assert padded.probabilities == pytest.approx(plain.probabilities)


def test_a_typed_gloss_makes_a_grammar_word_count(model):
    assert "もの" not in words(model, "大統領のものだ")
    changed = edited(model, [Edit("もの", "", True), Edit("もの", "law"), Edit("する", "game")])
    found = words(changed, "大統領のものをした")
    assert (glosses(found["もの"]), glosses(found["し"])) == (["law"], ["game"])


def test_parts_of_speech_and_usage_marks_outweigh_the_dictionarys_order(model):
    found = words(model, "猫が遊んだ")
    assert glosses(found["猫"]) == ["cat", "geisha"]
    assert glosses(found["遊ん"]) == ["to frolic", "toy"]


@pytest.mark.parametrize(
    ("language", "word", "text"),
    [("de", "gut", "nicht gut"), ("fr", "bon", "pas bon"), ("zh", "好", "不 好")],
)
def test_a_word_of_negation_is_evidence(language, word, text):
    texts = [
        f"{no} good {thing}" for no in ("not", "") for thing in ["film", "book", "meal", "day"]
    ]
    english = Corpus(texts, ["bad"] * 4 + ["fine"] * 4)
    model = train(english, None, Dictionary([Entry(word, ["good"])]), language=language, topics=1)
    negated, plain = model.classify([text, word])
    assert (negated.label, plain.label) == ("bad", "fine")


def test_a_loanword_that_the_dictionary_lacks_is_unknown_and_no_name(model):
    assert [word.key for word in explain(model, "猫とナイフ").unknown] == ["ナイフ"]


def test_a_verb_is_not_shown_as_its_gerund(model):
    assert glosses(words(model, "死ぬ")["死ぬ"]) == ["to die"]
