"""Moving a classifier towards a user's corrections, without its English documents.

Logistic regression, with the old scores as an offset. People check the least certain documents,
which are no fair sample of the classes; a discriminative loss does not mind that.
"""

from dataclasses import replace

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, log_sum_exp, softmax
from cltc.model.classifier import Classifier
from cltc.model.coplus.classifier_settings import ClassifierSettings
from cltc.model.coplus.resemblance import FEWEST_DOCUMENTS
from cltc.model.coplus.svd import truncated_svd

# How far the old scores are trusted. Their margins are near one in every model.
INVERSE_TEMPERATURE = 2.0
DIMENSIONS = 100
# Centroids have length one, and a mean of a class's documents about a third of that.
CENTROID_SCALE = 3


def corrected(
    classifier: Classifier, settings: ClassifierSettings, counts: Sparse, labels: Ints, seed: int
) -> Classifier:
    """`counts` are of the corrected documents, whose `labels` are given, and then of others."""
    from scipy.optimize import minimize

    features = classifier.features(counts).astype(np.float32)
    offset = INVERSE_TEMPERATURE * classifier.scores(features[: len(labels)])
    in_use = np.unique(features.indices)
    features = features[:, in_use]
    given = features[: len(labels)]
    directions, centre = _lsa(features, seed)
    vectors = given @ directions - centre
    own_words = np.unique(given.indices)
    by_word = np.sqrt(settings.correction_word_variance)
    by_direction = np.sqrt(settings.correction_lsa_variance / max((vectors**2).sum(1).mean(), 1e-3))
    words, vectors = by_word * given[:, own_words], by_direction * vectors
    truth = np.eye(offset.shape[1])[labels]

    def parts(flat: Floats) -> list[Floats]:
        return np.split(flat.reshape(-1, truth.shape[1]), [len(own_words)])

    def loss(flat: Floats) -> tuple[float, Floats]:
        of_words, of_directions = parts(flat)
        logits = offset + words @ of_words + vectors @ of_directions
        error = softmax(logits) - truth
        value = log_sum_exp(logits).sum() - (logits * truth).sum() + flat @ flat / 2
        return value, flat + np.vstack([words.T @ error, vectors.T @ error]).ravel()

    start = np.zeros((len(own_words) + vectors.shape[1]) * truth.shape[1])
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-5}).x
    of_words, of_directions = parts(best / INVERSE_TEMPERATURE)
    weights = classifier.weights.copy()
    weights[in_use[own_words]] += by_word * of_words
    weights[in_use] += by_direction * directions @ of_directions
    bias = classifier.bias - by_direction * centre @ of_directions
    # What the user has put in a class must also come to resemble it.
    means = given.T @ (truth / (truth.sum(axis=0) + FEWEST_DOCUMENTS))
    centroids = classifier.centroids.copy()
    usual = features[len(labels) :].sum(axis=0) / features.shape[0]
    distinctive = CENTROID_SCALE * (means - usual[:, None])
    centroids[in_use] = np.maximum(centroids[in_use], distinctive)
    packed = weights.astype(np.float16)
    return replace(classifier, packed_weights=packed, bias=bias, centroids=centroids)


def _lsa(features: Sparse, seed: int) -> tuple[Floats, Floats]:
    """The directions that carry a correction to similar documents, and the mean along them."""
    if min(features.shape) < 2:
        return np.zeros((features.shape[1], 0)), np.zeros(0)
    directions, values = truncated_svd(features, DIMENSIONS, 2, seed)
    # The first direction is mostly the mean document, so it counts no more than the second.
    directions = directions * np.sqrt(np.minimum(values, values[:2].min(initial=np.inf)))
    return directions, features.mean(axis=0) @ directions
