"""A linear classifier over English features, and the paper's way to fit one."""

import threading
import warnings
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from cltc.model.arrays import Floats, Ints, Sparse, log_sum_exp, softmax
from cltc.model.features import rennie
from cltc.model.folds import folds

# Far below any margin: the score of a class that the training documents lack.
_ABSENT = -10.0
# liblinear has one random generator for the whole process, so fits at once would not repeat.
_LIBLINEAR = threading.Lock()


@dataclass(frozen=True, eq=False)
class Classifier:
    idf: Floats  # (English words,): zero for a word that is no feature.
    packed_weights: Floats  # (English words, classes), in half precision to keep files small.
    bias: Floats  # (classes,)
    # One scale for all the classes, so the likeliest class always has the highest score.
    sharpness: float

    @cached_property
    def weights(self) -> Floats:
        return self.packed_weights.astype(float)

    def features(self, counts: Sparse) -> Sparse:
        return rennie(counts, self.idf)

    def scores(self, features: Sparse) -> Floats:
        return features @ self.weights + self.bias

    def probabilities(self, scores: Floats) -> Floats:
        return softmax(self.sharpness * scores)


def fit_svm(features: Sparse, labels: Ints, classes: int, seed: int) -> tuple[Floats, Floats]:
    """Weights (words, classes) and biases of a linear SVM, each class against the rest."""
    from sklearn.svm import LinearSVC

    weights, bias = np.zeros((features.shape[1], classes)), np.full(classes, _ABSENT)
    present = np.unique(labels)
    if len(present) == 1:
        bias[present] = 0
        return weights, bias
    matrix = sparse.csr_matrix(features)  # Narrows the indices to the 32 bits that liblinear needs.
    with _LIBLINEAR, warnings.catch_warnings(action="ignore"):  # Of convergence and tiny classes.
        svm = LinearSVC(dual=True, tol=0.01, random_state=seed).fit(matrix, labels)
    # Two classes share one margin.
    sides = np.array([[-0.5, 0.5]]) if len(present) == 2 else np.eye(len(present))
    weights[:, present], bias[present] = svm.coef_.T @ sides, svm.intercept_ @ sides
    return weights, bias


def held_out_scores(features: Sparse, labels: Ints, classes: int, seed: int) -> Floats:
    """Each document's scores from an SVM that did not train on it."""
    scores = np.zeros((len(labels), classes))
    for train, test in folds(labels, seed):
        weights, bias = fit_svm(features[train], labels[train], classes, seed)
        scores[test] = features[test] @ weights + bias
    return scores


def fit_sharpness(scores: Floats, labels: Ints) -> float:
    """The scale at which the softmax of held-out scores has the least log loss.

    Targets are smoothed as in Platt scaling, so a few separable documents do not give certainty.
    """
    from scipy.optimize import minimize_scalar

    own = scores[np.arange(len(labels)), labels]
    informative = own > _ABSENT
    if not informative.any():
        return 1.0
    scores, own = scores[informative], own[informative]
    doubt = 1 / (len(own) + 1)
    target = (1 - doubt) * own + doubt * scores.mean(axis=1)

    def loss(log_scale: float) -> float:
        scale = np.exp(log_scale)
        return float((log_sum_exp(scale * scores) - scale * target).mean())

    return float(np.exp(minimize_scalar(loss, bounds=(-3, 5), method="bounded").x))


def sharpness_for(scores: Floats, accuracy: float) -> float:
    """The scale at which the likeliest class has, on average, the probability `accuracy`."""
    scales = np.geomspace(0.05, 50, 100)
    confidence = [softmax(scale * scores).max(axis=1).mean() for scale in scales]
    return float(np.interp(accuracy, confidence, scales))
