"""Each class's centroid, and how little a document may resemble it and still belong."""

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, unit_rows
from cltc.model.classifier import resemblance
from cltc.model.coplus.classifier_settings import ClassifierSettings

# Translated documents resemble an English centroid about this much as English ones do.
TRANSLATION_LOSS = 0.5
# The threshold lies as far below the median, in logs, as this quantile lies above it. Unlike a
# low quantile, that holds when many of the unlabelled documents belong to no class.
MIRRORED_QUANTILE = 0.95
FEWEST_DOCUMENTS = 10


def centroids(features: Sparse, labels: Ints, translated: Ints, classes: int) -> Floats:
    """(words, classes). Both languages weigh the same, and what all classes share is removed."""
    group = np.eye(2 * classes, dtype=np.float32)[labels + classes * translated]
    sizes = group.sum(axis=0)
    # A class's few translated documents are likelier to be mistakes than a fair sample of it.
    means = features.T @ (group / (sizes + np.repeat([1e-9, FEWEST_DOCUMENTS], classes)))
    both = means[:, :classes] + means[:, classes:]
    return unit_rows((both - both.min(axis=1, keepdims=True)).T).T.astype(np.float32)


def least_resemblance(
    features: Sparse, labels: Ints, translated: Ints, classes: int, settings: ClassifierSettings
) -> float:
    """From documents held out of the centroids: translated ones, if there are any."""
    judged = np.flatnonzero(translated) if translated.any() else np.arange(len(labels))
    if len(judged) < FEWEST_DOCUMENTS:
        return 0.0
    values = []
    for part in (judged[start::4] for start in range(4)):
        rest = np.setdiff1d(np.arange(len(labels)), part)
        others = centroids(features[rest], labels[rest], translated[rest], classes)
        values.append(resemblance(features[part], others, labels[part], settings.margin_errors))
    median, high = np.quantile(np.concatenate(values), [0.5, MIRRORED_QUANTILE])
    least = median * min(settings.fitting_resemblance, median / max(high, 1e-12))
    return float(least if translated.any() else TRANSLATION_LOSS * least)
