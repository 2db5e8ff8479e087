"""Marks, forms, and glosses that are no translations. The entries are model-written."""

import pytest

from cltc.readers import Mark, Upload, read_dictionary

WIKTIONARY = "# From en.wiktionary.org\n"


def read(text):
    return read_dictionary(Upload("words", text.encode()), english_first=False)


def marked(text, word):
    return [
        (gloss, entry.marks[place] if entry.marks else 0)
        for entry in read(text).entries
        for place, gloss in enumerate(entry.glosses)
        if entry.headword == word
    ]


def glosses(text, word):
    return [gloss for gloss, _ in marked(text, word)]


def test_edict_marks_each_sense_and_carries_the_part_of_speech_on():
    text = "玉 [たま] /(n,vs) (1) ball/(2) (sl) (vulg) nuts/(adv) (3) (arch) roundly/EntL1X/"
    noun = Mark.NOUN | Mark.VERB
    assert marked(text, "玉") == [
        ("ball", noun),
        ("nuts", noun | Mark.SLANG | Mark.VULGAR),
        ("roundly", Mark.ADVERB | Mark.ARCHAIC),
    ]


def test_edict_drops_descriptions_and_keeps_a_described_word_as_grammar():
    text = (
        "共 [ども] /(suf) plural-forming suffix/\n"
        "訳 [わけ] /(n) (1) reason, esp. a hidden one/(n) (2) used to soften a claim/\n"
        "粒子 [りゅうし] /(n) tiny particle/expressing doubt/\n"
    )
    assert marked(text, "共") == [("affix", Mark.AFFIX | Mark.DESCRIPTION)]
    assert glosses(text, "訳") == ["reason"]
    assert glosses(text, "粒子") == ["tiny particle", "expressing doubt"]


def test_enamdict_marks_kinds_of_name():
    text = "林 [はやし] /(p,s) Hayashi/\n花 [はな] /(f) Hana (1900-)/\nリヨン /(p) Lyon, France/\n"
    assert marked(text, "林") == [("Hayashi", Mark.PLACE | Mark.SURNAME)]
    assert marked(text, "花") == [("Hana", Mark.PERSON)]
    assert marked(text, "リヨン") == [("Lyon", Mark.PLACE)]


def test_a_sense_goes_only_with_the_forms_that_it_names():
    text = "暑い;熱い [あつい] /(adj-i) (1) (熱い only) hot/(2) (暑い only) sultry/(3) warm/EntL1X/"
    assert (glosses(text, "熱い"), glosses(text, "暑い")) == (["hot", "warm"], ["sultry", "warm"])


def test_jmdict_and_jmnedict_marks():
    words = """<JMdict><entry><r_ele><reb>いぬ</reb></r_ele>
    <sense><pos>&n;</pos><gloss g_gend="m">dog</gloss></sense>
    <sense><misc>&sl;</misc><gloss>spy</gloss></sense></entry></JMdict>"""
    assert marked(words, "いぬ") == [("dog", Mark.NOUN), ("spy", Mark.NOUN | Mark.SLANG)]
    names = """<JMnedict><entry><k_ele><keb>林</keb></k_ele><r_ele><reb>はやし</reb></r_ele><trans>
    <name_type>&surname;</name_type><trans_det>Hayashi</trans_det></trans></entry></JMnedict>"""
    assert marked(names, "林") == [("Hayashi", Mark.SURNAME)]


CEDICT = """甲縣 甲县 [Jia3 xian4] /Jia county in Hunan 湖南[Hu2 nan2]/seat of a famous school/
李白 李白 [Li3 Bai2] /Li Bai (701-762), poet; drinker/
吧 吧 [ba5] /(modal particle indicating a guess)/
條 条 [tiao2] /strip/classifier for long things/(slang) cop/(literary) to sort/
"""


def test_cedict_marks():
    assert marked(CEDICT, "甲县") == [("Jia", Mark.PLACE)]
    assert marked(CEDICT, "李白") == [("Li Bai", Mark.PERSON)]
    assert marked(CEDICT, "吧") == [("particle", Mark.PARTICLE | Mark.DESCRIPTION)]
    expected = [("strip", 0), ("cop", Mark.SLANG), ("to sort", Mark.VERB | Mark.ARCHAIC)]
    assert marked(CEDICT, "条") == expected


def test_ding_marks_each_synonym_on_both_sides():
    text = (
        "Pferd {n}; Gaul {m} [pej.] | Pferde | zu Pferde :: horse; steed [obs.] | horses | riding\n"
        "mit {prp; +Dat.} :: with\nBogen {m} [arch.] :: arch\n"
    )
    assert marked(text, "Pferd") == [("horse", Mark.NOUN), ("steed", Mark.NOUN | Mark.ARCHAIC)]
    assert marked(text, "Gaul")[0] == ("horse", Mark.NOUN | Mark.VULGAR)
    assert marked(text, "Pferde") + marked(text, "zu Pferde") == [("horses", 1), ("riding", 0)]
    assert marked(text, "mit") == [("with", Mark.PREPOSITION)]
    assert marked(text, "Bogen") == [("arch", Mark.NOUN)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("x {m} :: A dwelling, home (a building), especially a small one", ["dwelling", "home"]),
        ("x {v} :: To run; to flee. Said of thieves.", ["to run", "to flee"]),
        ("x {f} :: a mild form of flu", ["mild form of flu"]),
        ("x {m} :: eggplant/aubergine", ["eggplant", "aubergine"]),
        ("x {v} :: to seem/to look so", ["to seem", "to look so"]),
        ("x {pron} :: Third-person singular pronoun; She", ["she"]),
        ("x {art} :: Used before a feminine noun", ["article"]),
        ("x {f} :: Name of the letter x\nx {m} :: cross", ["cross"]),
        ("x {initialism} :: initialism of Naciones Unidas", ["United Nations"]),
        ("x {initialism} :: Naciones Unidas", ["United Nations"]),
        ("x {adj} :: feminine of bajo", ["low"]),
        ("x {adj} :: apocopic form of bajo Low", ["low"]),
        ("x {contraction} :: contraction of bajo + el, forms a phrase", ["under"]),
        ("x {contraction} :: bajo + el", ["under"]),
        ("x {f} :: urge to do something", ["urge"]),
        ("x {v} :: to cause or provoke; to stir", ["to cause", "to provoke", "to stir"]),
        ("x {adv} :: sooner or later", ["sooner or later"]),
        ("x {adj} :: Of, or relating to a state", ["relating to a state"]),
        ("x {m} :: Short for bajo (“bass”)", ["bass"]),
    ],
)
def test_a_definition_gives_its_translations(line, expected):
    lemmas = "Naciones Unidas {prop} :: United Nations\nbajo {adj} :: low\nbajo {prep} :: under\n"
    assert glosses(WIKTIONARY + lemmas + line, "x") == expected


@pytest.mark.parametrize(
    ("definition", "mark"),
    [
        ("A Spanish surname", Mark.SURNAME),
        ("female given name of Latin origin", Mark.PERSON),
        ("The largest city of its province", Mark.PLACE),
    ],
)
def test_a_described_name_stands_for_itself(definition, mark):
    assert marked(WIKTIONARY + f"Vega {{prop}} :: {definition}", "Vega") == [("Vega", mark)]


def test_a_form_offers_each_of_its_lemmas_with_its_own_usage():
    text = WIKTIONARY + (
        "ser {v} :: to be\nir {v} :: to go\nfui {v} :: preterite of ser\n"
        "fui {v} [rare] :: obsolete form of ir\n"
    )
    forms = [(e.lemma, e.glosses, e.marks) for e in read(text).entries if e.headword == "fui"]
    unusual = Mark.VERB | Mark.RARE | Mark.ARCHAIC
    assert forms == [("ser", ("to be",), (Mark.VERB,)), ("ir", ("to go",), (unusual,))]


def test_a_transliteration_is_no_part_of_the_word():
    text = WIKTIONARY + "water {n} :: آب /âb/ab/\nbread {n} :: نان /nân/\n"
    entries = read_dictionary(Upload("words", text.encode())).entries
    assert [entry[:2] for entry in entries] == [("آب", ("water",)), ("نان", ("bread",))]


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        (
            "試 /(v1) to try .../.../hemp etc./neither ... nor/",
            "試",
            ["to try", "hemp", "neither ... nor"],
        ),
        ("時計 /(n) clock, mainly in towers/", "時計", ["clock"]),
        ("龍 龙 [long2] /dragon; CL:條|条[tiao2]/noun suffix for beasts/", "龙", ["dragon"]),
        ("乙 乙 [Yi3] /Yi District of Jia City/", "乙", ["Yi District"]),
        ("丙 丙 [Bing3] /Bing or Ping, town/", "丙", ["Bing", "Ping"]),
        ("Chef {m} :: director /Dir.; dir./; boss, head", "Chef", ["director", "boss", "head"]),
        ("arg {adj} :: bad ~worse; gone to/into seed", "arg", ["bad", "gone to seed"]),
        (
            WIKTIONARY + "x {v} :: to order something; to do something",
            "x",
            ["to order", "to do something"],
        ),
        (WIKTIONARY + "irse {v} :: see irsen\nirsen {v} :: to go", "irse", ["to go"]),
        (WIKTIONARY + "calar {v} :: see red\nred {f} :: net", "calar", ["see red"]),
    ],
)
def test_glosses_lose_their_open_ends_and_asides(text, word, expected):
    assert glosses(text, word) == expected
