"""A linear classifier over English words, and the scale of its probabilities."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cltc.model.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    log_sum_exp,
    rows_of,
    softmax,
    with_values,
)
from cltc.model.coplus.classifier_settings import ClassifierSettings

# Far below any margin: the score of a class that the training documents lack.
ABSENT = -10.0


def tf_idf(counts: Floats, idf: Floats, power: float) -> Floats:
    return np.log1p(counts**power, dtype=float) * idf


def rennie(counts: Sparse, idf: Floats, power: float = 1) -> Sparse:
    """The features of Rennie et al. (2003): log(1 + count) times idf, each row of length one."""
    values = tf_idf(counts.data, idf[counts.indices], power)
    row = rows_of(counts)
    lengths = np.sqrt(np.bincount(row, values * values))
    return with_values(counts, values / np.maximum(lengths, 1e-12)[row])


def resemblance(features: Sparse, centroids: Floats, classes: Ints, errors: float) -> Floats:
    """The mean weight of each document's words in its class's centroid, less standard `errors`.

    Unlike a cosine, a mean does not grow with the document's length. Its standard error keeps
    one word of a short document from deciding.
    """
    row, size = rows_of(features), len(classes)
    shares = features.data / np.maximum(features.sum(axis=1), 1e-12)[row]
    weights = centroids[features.indices, classes[row]]
    mean = np.bincount(row, shares * weights, size)
    error = np.sqrt(np.bincount(row, (shares * (weights - mean[row])) ** 2, size))
    return np.maximum(mean - errors * error, 0)


@dataclass(frozen=True, eq=False)
class Classifier:
    idf: Floats  # (English words,): zero for a word that is no feature.
    packed_weights: Floats  # (English words, classes), in half precision to keep files small.
    bias: Floats  # (classes,)
    # One scale for all the classes, so the likeliest class always has the highest score.
    inverse_temperature: float
    centroids: Floats  # (English words, classes)
    least_resemblance: float = 0.0  # At zero, every document fits.
    count_power: float = 1.0
    coverage_power: float = 0.0

    @cached_property
    def weights(self) -> Floats:
        return self.packed_weights.astype(float)

    def features(self, counts: Sparse) -> Sparse:
        return rennie(counts, self.idf, self.count_power)

    def scores(self, features: Sparse) -> Floats:
        return features @ self.weights + self.bias

    def shares(self, counts: Sparse) -> list[float]:
        """The share of these documents that each class wins."""
        winners = self.scores(self.features(counts)).argmax(axis=1)
        return (np.bincount(winners, minlength=len(self.bias)) / len(winners)).tolist()

    def confidence(
        self, features: Sparse, scores: Floats, coverage: Floats, settings: ClassifierSettings
    ) -> tuple[Floats, Bools]:
        """Each document's inverse temperature, and whether it fits its likeliest class."""
        covered = np.minimum(coverage / settings.ample_coverage, 1)
        scale = self.inverse_temperature * covered**self.coverage_power
        if not self.least_resemblance:
            return scale, np.ones(len(scores), bool)
        alike = resemblance(features, self.centroids, scores.argmax(axis=1), settings.margin_errors)
        ratio = alike / self.least_resemblance
        second, first = np.sort(scores, axis=1)[:, -2:].T
        borderline = settings.borderline_log_odds + np.log(len(self.bias) - 1)
        most_log_odds = borderline * (ratio + 0.01) ** 2
        return np.minimum(scale, most_log_odds / np.maximum(first - second, 1e-9)), ratio >= 1


def fit_inverse_temperature(scores: Floats, labels: Ints) -> float:
    """The scale at which the softmax of held-out scores has the least log loss.

    Targets are smoothed as in Platt scaling, so a few separable documents do not give certainty.
    """
    from scipy.optimize import minimize_scalar

    own = scores[np.arange(len(labels)), labels]
    informative = own > ABSENT
    if not informative.any():
        return 1.0
    scores, own = scores[informative], own[informative]
    doubt = 1 / (len(own) + 1)
    target = (1 - doubt) * own + doubt * scores.mean(axis=1)

    def loss(log_scale: float) -> float:
        scale = np.exp(log_scale)
        return float((log_sum_exp(scale * scores) - scale * target).mean())

    return float(np.exp(minimize_scalar(loss, bounds=(-3, 5), method="bounded").x))


def inverse_temperature_for(scores: Floats, accuracy: float) -> float:
    """The scale at which the likeliest class has, on average, the probability `accuracy`."""
    scales = np.geomspace(0.05, 50, 100)
    confidence = [softmax(scale * scores).max(axis=1).mean() for scale in scales]
    return float(np.interp(accuracy, confidence, scales))
