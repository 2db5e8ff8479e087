import math

import pytest

from benchmarks import measures
from benchmarks.measures import Guess
from cltc import Prediction
from cltc.analysis.document.explanation import TranslatedWord, Translation


def test_no_class_counts_as_wrong():
    assert measures.macro_f1(["a", "a", "b"], ["a", None, "b"]) == pytest.approx((2 / 3 + 1) / 2)


def test_calibration_error_weighs_each_bins_gap():
    predictions = [Prediction("a", {"a": p}) for p in (0.95, 0.95, 0.55, 0.55)]
    error = measures.calibration_error(["a", "b", "a", "a"], predictions)
    assert error == pytest.approx(0.45)


def test_a_phrase_shares_its_probability_among_its_words():
    translations = [Translation("to restrict", 0.2), Translation("police custody", 0.8)]
    item = {
        "start": 1,
        "end": 2,
        "headword": "x",
        "options": ["restriction", "custody"],
        "gold": "custody",
    }
    made = measures.guess(0, item, [TranslatedWord(0, 2, "x", translations, 0)])
    assert made.probabilities == pytest.approx({"restriction": 1 / 3, "custody": 2 / 3}, abs=1e-3)
    assert measures.guess(0, item, []).probabilities["custody"] == pytest.approx(0.5)


def test_the_three_translation_measures():
    guesses = [
        Guess(0, "x", "a", {"a": 0.8, "b": 0.2}),
        Guess(1, "x", "b", {"a": 0.6, "b": 0.4}),
        Guess(0, "y", "a", {"a": 0.5, "b": 0.5}),
        Guess(1, "y", "b", {"a": 0.5, "b": 0.5}),
    ]
    assert measures.first_choice(guesses) == 0.5
    assert measures.log_loss(guesses) == pytest.approx(-math.log(0.8 * 0.4 * 0.25) / 4)
    assert measures.told_apart(guesses) == 0.75
