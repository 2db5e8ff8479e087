import pytest

from benchmarks import measures
from cltc import Prediction


def test_no_class_counts_as_wrong():
    assert measures.macro_f1(["a", "a", "b"], ["a", None, "b"]) == pytest.approx((2 / 3 + 1) / 2)


def test_calibration_error_weighs_each_bins_gap():
    predictions = [Prediction("a", {"a": p}) for p in (0.95, 0.95, 0.55, 0.55)]
    error = measures.calibration_error(["a", "b", "a", "a"], predictions)
    assert error == pytest.approx(0.45)
