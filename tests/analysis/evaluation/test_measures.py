import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn import metrics

from cltc.analysis.evaluation import uncertainty
from cltc.analysis.evaluation.measures import MEASURES, Answers
from cltc.model.model import NO_CLASS


def random_answers(seed, count=60, classes=4, signal=1.5, truth=None):
    """Whole-number logits, so that many scores tie, and a few documents with no class."""
    random = np.random.default_rng(seed)
    truth = random.integers(classes, size=count) if truth is None else truth
    logits = (random.normal(size=(count, classes)) + signal * np.eye(classes)[truth]).round()
    predicted = np.where(random.random(count) < 0.1, NO_CLASS, logits.argmax(axis=1))
    return Answers(truth, predicted, logits, classes)


def two_classes(scores, truth):
    scores = np.array(scores, float)
    logits = np.column_stack([np.zeros(len(scores)), scores])
    return Answers(np.array(truth), (scores > 0).astype(int), logits, 2)


@pytest.mark.parametrize("seed", range(10))
def test_accuracy_and_f1_agree_with_scikit_learn(seed):
    answers = random_answers(seed, count=8 + 10 * seed)
    truth, predicted, present = answers.truth, answers.predicted, np.unique(answers.truth)
    each = metrics.f1_score(truth, predicted, labels=present, average=None)
    assert answers.measure("accuracy") == pytest.approx(metrics.accuracy_score(truth, predicted))
    assert answers.measure("f1") == pytest.approx(each.mean())
    assert [answers.measure("f1", number) for number in present] == pytest.approx(each)


@pytest.mark.parametrize("seed", range(5))
def test_the_curve_agrees_with_scikit_learn_when_scores_tie(seed):
    random = np.random.default_rng(seed)
    scores, truth = random.integers(-3, 4, 50), random.integers(2, size=50)
    precision, recall, thresholds = metrics.precision_recall_curve(truth, 1 / (1 + np.exp(-scores)))
    curve = two_classes(scores, truth).rankings[1].curve()
    assert curve.precision == pytest.approx(precision[-2::-1])
    assert curve.recall == pytest.approx(recall[-2::-1])
    assert curve.threshold == pytest.approx(thresholds[::-1])


@pytest.mark.parametrize(
    ("scores", "truth", "expected"),
    [
        ([4, 3, 2, 1], [1, 1, 0, 0], 1),
        ([4, 3, 2, 1], [0, 0, 1, 1], 0),
        ([5, 4, 3, 2, 1], [1, 0, 1, 1, 0], 2 / 3),
        # Two places: the first is a hit, and three documents with one hit share the second.
        ([9, 5, 5, 5, 1], [1, 0, 1, 0, 0], (1 + 1 / 3) / 2),
        ([9, 5, 5, 5, 1], [1, 1, 0, 0, 0], (1 + 1 / 3) / 2),
        ([0, 0, 0, 0], [1, 0, 0, 0], 1 / 4),
        # As probabilities these would all round to 1 and tie.
        ([90, 80, 70, 60], [1, 0, 0, 0], 1),
    ],
)
def test_break_even_points_worked_out_by_hand(scores, truth, expected):
    assert two_classes(scores, truth).measure("break_even", 1) == pytest.approx(expected)


def test_a_document_with_no_class_is_never_found():
    logits = np.array([[0, 9.0], [0, 5], [0, -1]])
    answers = Answers(np.array([1, 1, 0]), np.array([NO_CLASS, 1, 0]), logits, 2)
    assert answers.measure("break_even", 1) == 0.5
    assert answers.rankings[1].curve().recall.max() == 0.5


@pytest.mark.parametrize("seed", range(5))
def test_weights_give_the_scores_of_repeated_documents(seed):
    answers = random_answers(seed, count=400)
    # Half of the ranking's head may weigh nothing, so the search has to look deeper.
    weights = np.random.default_rng(seed).poisson(1, (400, 3)).astype(np.float32)
    weights[answers.rankings[0].order[:200], 2] = 0
    scores = answers.weighed(weights)
    for sample in range(3):
        rows = np.repeat(np.arange(400), weights[:, sample].astype(int))
        repeated = Answers(answers.truth[rows], answers.predicted[rows], answers.logits[rows], 4)
        for measure in MEASURES:
            expected = repeated.measure(measure)
            assert scores.summary(measure, None)[sample] == pytest.approx(expected, abs=1e-6)


def test_the_interval_of_accuracy_is_the_binomial_one():
    answers = random_answers(0, count=2000)
    low, high = uncertainty.interval(uncertainty.bootstrap([answers])[0].summary("accuracy", None))
    exact = binomtest(int((answers.truth == answers.predicted).sum()), 2000).proportion_ci()
    assert (low, high) == pytest.approx((exact.low, exact.high), abs=0.004)


def p_value(first, second, measure):
    one, other = (s.summary(measure, None) for s in uncertainty.shuffled(first, second))
    return uncertainty.p_value(first.measure(measure) - second.measure(measure), one - other)


@pytest.mark.parametrize(("wins", "losses"), [(0, 0), (4, 0), (9, 2), (12, 10), (20, 1)])
def test_the_paired_test_of_accuracy_is_mcnemars_exact_test(wins, losses):
    truth = [1] * (wins + losses + 10) + [0]
    first = two_classes([1] * wins + [-1] * losses + [1] * 10 + [-1], truth)
    second = two_classes([-1] * wins + [1] * losses + [1] * 10 + [-1], truth)
    exact = binomtest(wins, wins + losses).pvalue if wins else 1
    assert p_value(first, second, "accuracy") == pytest.approx(exact, abs=0.025)


@pytest.mark.parametrize("measure", MEASURES)
def test_noise_is_rarely_a_win_and_a_real_gap_is(measure):
    truth = np.arange(200) % 4
    equals = [random_answers(seed, 200, truth=truth) for seed in range(120)]
    p_values = [p_value(a, b, measure) for a, b in zip(equals[::2], equals[1::2], strict=True)]
    assert sum(p < 0.05 for p in p_values) <= 7
    assert p_value(equals[0], random_answers(0, 200, signal=0.3, truth=truth), measure) < 0.01
