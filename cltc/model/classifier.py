"""A linear classifier over English words, and the scale of its probabilities."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, log_sum_exp, owners_of, softmax, with_values

# Far below any margin: the score of a class that the training documents lack.
ABSENT = -10.0


def rennie(counts: Sparse, idf: Floats) -> Sparse:
    """The features of Rennie et al. (2003): log(1 + count) times idf, each row of length one."""
    values = np.log1p(counts.data, dtype=float) * idf[counts.indices]
    row = owners_of(np.diff(counts.indptr))
    lengths = np.sqrt(np.bincount(row, values * values))
    return with_values(counts, values / np.maximum(lengths, 1e-12)[row])


@dataclass(frozen=True, eq=False)
class Classifier:
    idf: Floats  # (English words,): zero for a word that is no feature.
    packed_weights: Floats  # (English words, classes), in half precision to keep files small.
    bias: Floats  # (classes,)
    # One scale for all the classes, so the likeliest class always has the highest score.
    inverse_temperature: float

    @cached_property
    def weights(self) -> Floats:
        return self.packed_weights.astype(float)

    def features(self, counts: Sparse) -> Sparse:
        return rennie(counts, self.idf)

    def scores(self, features: Sparse) -> Floats:
        return features @ self.weights + self.bias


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
