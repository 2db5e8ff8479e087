import numpy as np
import pytest
from sklearn.naive_bayes import ComplementNB

from cltc.model.arrays import Sparse
from cltc.model.coplus import learners
from cltc.model.coplus.class_shares import ClassShares
from cltc.model.coplus.classifier_settings import ClassifierSettings
from cltc.model.coplus.neighbours import neighbour_graph, smoothed

RANDOM = np.random.default_rng(0)
FEATURES = (RANDOM.random((40, 12)) * (RANDOM.random((40, 12)) < 0.4)).astype(np.float32)
LABELS = np.eye(3)[np.arange(40) % 3]
EVEN = np.array([0.5, 0.5])


def test_kernel_ridge_is_the_direct_solution(monkeypatch):
    monkeypatch.setattr(learners, "TOLERANCE", 1e-6)
    root, penalties = RANDOM.random((12, 4)), RANDOM.uniform(1, 3, 40)
    kernel = np.eye(12) + root @ root.T
    system = FEATURES @ kernel @ FEATURES.T + learners.INTERCEPT + np.diag(penalties)
    dual = learners.kernel_ridge(Sparse(FEATURES), LABELS, penalties, kernel.dot, 0 * LABELS)
    assert dual == pytest.approx(np.linalg.solve(system, LABELS), abs=1e-3)


def test_complement_bayes_is_scikit_learns():
    theirs = ComplementNB(alpha=0.1).fit(FEATURES, LABELS.argmax(axis=1)).feature_log_prob_.T
    ours = learners.complement_bayes(Sparse(FEATURES), LABELS, 0.1)
    assert ours == pytest.approx(theirs - theirs.mean(axis=1, keepdims=True), abs=1e-5)


def test_neighbours_share_a_cluster_and_smoothing_solves_label_spreading():
    cluster = np.arange(120) % 3
    counts = RANDOM.poisson(0.05 + np.repeat(np.eye(3), 20, axis=1)[cluster])
    graph = neighbour_graph(Sparse(counts.astype(np.float32)), 0).toarray()
    assert graph.sum(axis=1) == pytest.approx(1) and not graph.diagonal().any()
    assert graph[cluster[:, None] == cluster].sum() > 0.95 * 120
    scores = RANDOM.normal(size=(120, 3))
    exact = np.linalg.solve(np.eye(120) - 0.3 * graph, 0.7 * scores)
    assert smoothed(scores, Sparse(graph), 0.3) == pytest.approx(exact, abs=1e-4)


def scores(first, second, noise=0.3):
    margins = np.random.default_rng(0).normal([1] * first + [-1] * second, noise)
    return np.c_[margins, -margins]


def shares(first, second):
    return ClassShares.from_smoothed(scores(first, second), EVEN, ClassifierSettings())


def test_only_a_plain_departure_from_the_english_shares_is_believed():
    assert shares(65, 35).first == pytest.approx(EVEN)
    assert shares(90, 10).first == pytest.approx([0.9, 0.1], abs=0.01)


def test_a_large_shift_is_found_and_a_small_one_is_discounted():
    assert shares(50, 50).estimate(scores(4500, 500)) == pytest.approx([0.9, 0.1], abs=0.02)
    assert shares(50, 50).estimate(scores(2750, 2250)) == pytest.approx(EVEN, abs=0.01)


def test_a_dominant_class_does_not_grow_round_by_round():
    assert shares(90, 10).estimate(scores(990, 10)) == pytest.approx([0.9, 0.1], abs=0.01)


def test_the_bias_meets_the_shares_but_never_overturns_clear_verdicts():
    skewed = scores(20_000, 20_000, noise=1) + np.array([0.2, -0.2])
    assert shares(50, 50).bias(skewed, EVEN) == pytest.approx([-0.2, 0.2], abs=0.03)
    assert shares(50, 50).bias(scores(100, 0), EVEN) == pytest.approx([-0.3, 0.3])
