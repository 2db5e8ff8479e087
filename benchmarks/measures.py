"""The measures of classification. Those of translation are the app's own."""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import f1_score

from cltc.model.model import Prediction

BINS = 10


def macro_f1(truth: Sequence[str], predicted: Sequence[str | None]) -> float:
    """Over the test labels. No class counts as wrong."""
    guesses = [label or "" for label in predicted]
    return float(f1_score(truth, guesses, labels=sorted(set(truth)), average="macro"))


def calibration_error(truth: Sequence[str], predictions: Sequence[Prediction]) -> float:
    """Expected calibration error of the likeliest class, in bins of equal width."""
    confidence, right = np.array(
        [
            (prediction.probabilities[prediction.label], prediction.label == label)
            for label, prediction in zip(truth, predictions, strict=True)
            if prediction.label is not None
        ]
    ).T
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(bins))
