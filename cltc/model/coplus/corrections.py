"""Moving a classifier towards a user's corrections, without its English documents."""

from dataclasses import replace

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, softmax
from cltc.model.classifier import Classifier
from cltc.model.coplus.classifier_settings import ClassifierSettings
from cltc.model.coplus.learners import INTERCEPT, kernel_ridge


def corrected(
    classifier: Classifier, settings: ClassifierSettings, counts: Sparse, labels: Ints
) -> Classifier:
    """`counts` are of the corrected documents, whose `labels` are given, and then of others."""
    features = classifier.features(counts).astype(np.float32)[: len(labels)]
    scores = classifier.scores(features)
    residual: Floats = np.eye(len(classifier.bias))[labels] - softmax(
        classifier.inverse_temperature * scores
    )
    penalties = np.full(len(labels), 1 / settings.correction_weight)
    dual = kernel_ridge(features, residual, penalties, lambda each: each, 0 * residual)
    weights = classifier.weights + features.T @ dual
    bias = classifier.bias + INTERCEPT * dual.sum(axis=0)
    return replace(classifier, packed_weights=weights.astype(np.float16), bias=bias)
