"""How much each word adds to the margin between two classes."""

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, rows_of, with_values
from cltc.model.model import Inference


def contributions(inference: Inference, target: Ints, rival: Ints) -> Floats:
    """Each word occurrence's share of its document's margin, `target`'s score minus `rival`'s.

    The classes are given by document. With `margin_bias`, a document's shares sum to its margin.
    """
    return routes(inference, target, rival).sum(axis=1)


def routes(inference: Inference, target: Ints, rival: Ints) -> Sparse:
    """`contributions`, split by the English word that carries them: (words, English words).

    An English word's part of the margin is shared among the source words in proportion to the
    expected count that each gave it.
    """
    given = inference.translations.word_counts
    document = inference.translations.documents.document[rows_of(given)]
    parts = margin_parts(inference, document, given.indices, given.data, target, rival)
    return with_values(given, parts)


def margin_parts(
    inference: Inference, document: Ints, english: Ints, given: Floats, target: Ints, rival: Ints
) -> Floats:
    """The part of the margin that each expected count, `given` to an English word, causes."""
    weights = inference.classifier.weights
    count = cells(inference.translations.counts, document, english)
    share = given / np.where(count > 0, count, 1)
    weight = weights[english, target[document]] - weights[english, rival[document]]
    return share * cells(inference.features, document, english) * weight


def margin_bias(inference: Inference, target: Ints, rival: Ints) -> Floats:
    """The part of each margin that no word gives."""
    bias = inference.classifier.bias.astype(float)
    return bias[target] - bias[rival]


def best_other(scores: Floats, target: Ints) -> Ints:
    """Each document's highest-scoring class apart from `target`."""
    others = np.arange(scores.shape[1]) != target[:, None]
    return np.where(others, scores, -np.inf).argmax(axis=1)


def cells(matrix: Sparse, rows: Ints, columns: Ints) -> Floats:
    # Sorted rows are searched by bisection, which long documents need.
    return matrix.sorted_indices()[rows, columns] if len(rows) else np.zeros(0)
