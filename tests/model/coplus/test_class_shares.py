import numpy as np
import pytest

from cltc.model.coplus.class_shares import (
    LARGEST_BIAS,
    estimate_shares,
    first_shares,
    matching_bias,
)

EVEN = np.array([0.5, 0.5])


def scores(first, second, noise=0.3):
    margins = np.random.default_rng(0).normal([1] * first + [-1] * second, noise)
    return np.c_[margins, -margins]


def test_only_a_plainly_scarce_class_starts_from_what_is_seen():
    assert first_shares(scores(70, 30), EVEN) == pytest.approx(EVEN)
    assert first_shares(scores(100, 0), EVEN)[1] < 0.02


def test_a_large_shift_is_found_and_a_small_one_is_discounted():
    assert estimate_shares(scores(4500, 500), EVEN) == pytest.approx([0.9, 0.1], abs=0.02)
    assert estimate_shares(scores(2750, 2250), EVEN) == pytest.approx(EVEN, abs=0.01)


def test_the_bias_meets_the_shares_but_never_overturns_clear_verdicts():
    skewed = scores(20_000, 20_000, noise=1) + np.array([0.2, -0.2])
    assert matching_bias(skewed, EVEN) == pytest.approx([-0.2, 0.2], abs=0.03)
    assert matching_bias(scores(100, 0), EVEN) == pytest.approx([-LARGEST_BIAS, LARGEST_BIAS])
