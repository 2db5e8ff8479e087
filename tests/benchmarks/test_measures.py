import numpy as np
import pytest

from benchmarks import measures
from benchmarks.constants import chosen_without_each
from cltc import Prediction


def test_no_class_counts_as_wrong():
    assert measures.macro_f1(["a", "a", "b"], ["a", None, "b"]) == pytest.approx((2 / 3 + 1) / 2)


def test_calibration_error_weighs_each_bins_gap():
    predictions = [Prediction("a", {"a": p}) for p in (0.95, 0.95, 0.55, 0.55)]
    error = measures.calibration_error(["a", "b", "a", "a"], predictions)
    assert error == pytest.approx(0.45)


def test_a_task_has_no_say_in_the_choice_that_is_checked_on_it():
    scores = np.array([[0.0, 0.9], [0.6, 0.5], [0.6, 0.5]])
    assert chosen_without_each(scores).tolist() == [0, 1, 1]
