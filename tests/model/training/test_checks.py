"""Inputs that must never give a trained model that is nonsense."""

from dataclasses import replace

import pytest

import cltc
from cltc import Corpus, Dictionary, Entry, InputError
from cltc.model.training.checks import coverage
from cltc.samples import TEACHING, examples

ENGLISH = cltc.read_corpus(TEACHING.english)
JAPANESE = cltc.read_corpus(TEACHING.japanese_labelled)
WORDS = cltc.read_dictionary(TEACHING.dictionary)
CHINESE = Corpus([each.text for pair in examples("wikinews-zh") for each in pair.documents])
GERMAN = Corpus(
    [
        "Die Polizei hat am Montag einen Mann festgenommen, der in der Bank Geld gestohlen hatte.",
        "Die Regierung will den Vertrag mit dem Nachbarland noch in diesem Jahr unterzeichnen.",
    ],
    ["crime", "foreign policy"],
)


def pairs(text):
    return Dictionary([Entry(pair.split()[0], pair.split()[1:]) for pair in text.split(",")])


GERMAN_WORDS = pairs("Polizei police, Mann man, Bank bank, Regierung government, Vertrag treaty")
FRENCH_WORDS = pairs(
    "gouvernement government, traité treaty, voleur thief, arrêter arrest, étranger foreign, "
    "enquête investigation, aujourd'hui today, beaucoup many, médecin doctor, guerre war, "
    "frontière border, meurtre murder, chercher search, français french, bank bank, der last"
)


@pytest.mark.parametrize(
    ("labelled", "unlabelled", "dictionary", "language", "cause"),
    [
        (JAPANESE, ENGLISH, WORDS, "ja", "swapped"),
        (JAPANESE, ENGLISH, WORDS, None, "swapped"),
        (GERMAN, ENGLISH, GERMAN_WORDS, "de", "swapped"),
        (JAPANESE, None, WORDS, "ja", "not in English"),
        (ENGLISH, ENGLISH, WORDS, "ja", "are in English"),
        (ENGLISH, JAPANESE, GERMAN_WORDS, "ja", "another language"),
        (ENGLISH, GERMAN, FRENCH_WORDS, "de", "another language"),
        (ENGLISH, None, WORDS, "de", "another language"),
        (ENGLISH, JAPANESE, replace(WORDS, language="zh"), "ja", "another language"),
        (ENGLISH, CHINESE, WORDS, "zh", "another language"),
        (ENGLISH, CHINESE, WORDS, "ja", "look Chinese"),
        (ENGLISH, JAPANESE, replace(WORDS, language="zh"), None, "look Japanese"),
        (
            ENGLISH,
            JAPANESE,
            pairs("警察 Polizei, 政府 Regierung, 条約 Vertrag"),
            "ja",
            "into English",
        ),
        (ENGLISH, JAPANESE, WORDS, "klingon", "not a source language"),
        (Corpus(["police", "court"], ["crime", "crime"]), None, WORDS, "ja", "only one class"),
        (Corpus(["police"] * 300, [str(n) for n in range(300)]), None, WORDS, "ja", "label column"),
        (Corpus(["police", "court"]), None, WORDS, "ja", "label"),
        (
            Corpus(["police", "court", "treaty"], ["a", " ", "b"]),
            None,
            WORDS,
            "ja",
            "2 has no label",
        ),
        (Corpus(["police", "court"], ["Sport", "sport "]), None, WORDS, "ja", "only one class"),
        (ENGLISH, None, [], "ja", "dictionary"),
    ],
)
def test_the_cause_is_named(labelled, unlabelled, dictionary, language, cause):
    with pytest.raises(InputError, match=cause):
        cltc.train(labelled, unlabelled, dictionary, language=language)


@pytest.mark.parametrize(
    ("unlabelled", "dictionary", "given", "language"),
    [
        (JAPANESE, WORDS, None, "ja"),
        (None, WORDS, "Japanese", "ja"),
        (GERMAN, GERMAN_WORDS, None, "de"),
    ],
)
def test_small_but_right_inputs_train(unlabelled, dictionary, given, language):
    assert cltc.train(ENGLISH, unlabelled, dictionary, language=given).language == language


def test_coverage_counts_content_words():
    lexicon = cltc.train(ENGLISH, None, WORDS).lexicon
    assert coverage(lexicon, ["警察が男と猫と猫を"]) == (0.5, [("猫", 2)])
