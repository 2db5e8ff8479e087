import json
import math
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest

from cltc.analysis.document.explanation import TranslatedWord, Translation
from cltc.analysis.evaluation import translation_measures as measures
from cltc.analysis.evaluation.translation_measures import Guess, Item
from cltc.analysis.evaluation.translations import evaluate_translations
from cltc.errors import InputError
from cltc.readers import Upload
from tests.analysis.evaluation import planted


def guessed(document, headword, gold, **probabilities):
    return Guess(document, Item(0, 1, headword, list(probabilities), gold), probabilities)


def judged(*documents):
    lines = "\n".join(json.dumps({"text": text, "English": english}) for text, english in documents)
    return evaluate_translations(planted.model(), Upload("test.jsonl", lines.encode()))


def test_a_phrase_shares_its_probability_among_its_words():
    translations = [Translation("to restrict", 0.2), Translation("police custody", 0.8)]
    item = Item(1, 2, "x", ["restriction", "custody"], "custody")
    made = measures.guess(0, item, [TranslatedWord(0, 2, "x", translations, 0)])
    assert made.probabilities == pytest.approx({"restriction": 1 / 3, "custody": 2 / 3}, abs=1e-3)
    assert measures.guess(0, item, []).probabilities["custody"] == pytest.approx(0.5)


def test_the_measures_of_items():
    guesses = [
        guessed(0, "x", "a", a=0.8, b=0.2),
        guessed(1, "x", "b", a=0.6, b=0.4),
        guessed(0, "y", "a", a=0.5, b=0.5),
        guessed(1, "y", "b", a=0.5, b=0.5),
    ]
    assert measures.first_choice(guesses) == 0.5
    assert measures.log_loss(guesses) == pytest.approx(-math.log(0.8 * 0.4 * 0.25) / 4)
    assert measures.told_apart(guesses) == 0.75


def test_told_apart_agrees_with_comparing_every_pair():
    random = np.random.default_rng(0)
    guesses = [
        guessed(
            random.integers(5),
            random.choice(["x", "y"]),
            random.choice(["a", "b", "c"]),
            **dict(zip("abc", random.dirichlet([1, 1, 1]), strict=True)),
        )
        for _ in range(60)
    ]

    def right(one, other):
        (p, a), (q, b) = ((each.probabilities, each.item.gold) for each in (one, other))
        return p[a] / p[b] > q[a] / q[b]

    expected = fmean(
        fmean(
            right(one, other)
            for one, other in combinations([g for g in guesses if g.item.headword == word], 2)
            if one.document != other.document and one.item.gold != other.item.gold
        )
        for word in "xy"
    )
    assert measures.told_apart(guesses) == pytest.approx(expected)


def test_a_gloss_is_confirmed_by_half_of_its_content():
    glosses = ["to say", "police custody", "big old dog", "the", "river"]
    found = measures.overlap(glosses, "The police said that dogs bark.")
    assert (found.precision, found.recall, found.f1) == pytest.approx((2 / 4, 3 / 4, 0.6))


def test_context_is_credited_and_a_method_without_it_gets_half():
    results = judged(
        ("Geld Kredit Zins Bank", "Money, loans and dividends at the bank."),
        ("Fluss Baum Vogel Bank", "A river, a tree and a bird by the shore."),
        ("Fluss Bank", ""),
    )
    assert results["co"].scores._replace(log_loss=0) == (1, 0, 1, 1, 1, 1)
    assert results["uniform"].scores[:3] == pytest.approx((0.5, math.log(2), 0.5))
    assert (results["co"].documents, results["co"].items, results["co"].wrong_words) == (2, 2, [])


def test_lines_are_compared_one_by_one_only_where_they_align():
    text, lines = "Geld Kredit Zins Bank\n\nSteuer Bank", ["The bank.", "A shore."]
    for english in (lines, "\r\n".join(lines)):
        result = judged((text, english))["co"]
        assert result.wrong_words == [("Bank", "bank", "shore", 2, [(0, text.rindex("Bank"))])]
    # As a whole, the English has both translations, so neither is the gold.
    whole = judged((text, " ".join(lines)))["co"]
    assert (whole.items, whole.aligned, whole.scores.first_choice) == (0, 0, None)
    assert whole.scores.gloss_precision == pytest.approx(2 / 6)


def test_a_file_without_english_is_refused():
    with pytest.raises(InputError, match="column named 'english'"):
        judged(("Geld Bank", " "))


def test_a_lone_name_is_one_method():
    table = {"text": ["Geld Bank"], "english": ["money in the bank"]}
    assert list(evaluate_translations(planted.model(), table, "co")) == ["co"]
