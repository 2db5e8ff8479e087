"""The paper's classifier: a linear SVM trained on the English documents."""

import threading

import numpy as np
from scipy import sparse

from cltc.model.arrays import Floats, Ints, Sparse
from cltc.model.classifier import ABSENT, Classifier, fit_inverse_temperature
from cltc.model.folds import folds
from cltc.model.knowledge import Knowledge

# A margin found through translation is worth this much of one found in English.
TRANSLATION_DOUBT = 0.7
# liblinear has one random generator for the whole process, so fits at once would not repeat.
_LIBLINEAR = threading.Lock()


def fit_paper_classifier(
    known: Knowledge, features: Sparse, labels: Ints, held_out: Ints, seed: int
) -> tuple[Classifier, Floats]:
    """The SVM, and its cross-validated scores for the documents `held_out`."""
    classes = int(labels.max()) + 1
    scores = held_out_scores(features[held_out], labels[held_out], classes, seed)
    weights, bias = fit_svm(features, labels, classes, seed)
    scale = TRANSLATION_DOUBT * fit_inverse_temperature(scores, labels[held_out])
    packed = known.padded(weights).astype(np.float16)
    return Classifier(known.english_idf, packed, bias, scale, np.zeros_like(packed)), scores


def fit_svm(features: Sparse, labels: Ints, classes: int, seed: int) -> tuple[Floats, Floats]:
    """Weights (words, classes) and biases of a linear SVM, each class against the rest."""
    from sklearn.svm import LinearSVC

    weights, bias = np.zeros((features.shape[1], classes)), np.full(classes, ABSENT)
    present = np.unique(labels)
    if len(present) == 1:
        bias[present] = 0
        return weights, bias
    matrix = sparse.csr_matrix(features)  # Narrows the indices to the 32 bits that liblinear needs.
    with _LIBLINEAR:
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
