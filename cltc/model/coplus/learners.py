"""The two linear learners that `co-plus` averages. Both take soft labels: (documents, classes)."""

from collections.abc import Callable

import numpy as np

from cltc.model.arrays import Floats, Sparse

INTERCEPT = 0.1
MOST_STEPS = 30
TOLERANCE = 1e-3
BAYES_PRIOR = 0.3


def kernel_ridge(
    features: Sparse,
    labels: Floats,
    penalties: Floats,
    kernel: Callable[[Floats], Floats],
    start: Floats,
) -> Floats:
    """Each document's coefficients in least squares where word weights are `kernel`-smoothed.

    Solved by conjugate gradients, for all the classes at once, from the coefficients `start`.
    """
    penalty = penalties[:, None].astype(np.float32)

    def apply(coefficients: Floats) -> Floats:
        scores = features @ kernel(features.T @ coefficients) + INTERCEPT * coefficients.sum(axis=0)
        return scores + penalty * coefficients

    targets = (labels - 1 / labels.shape[1]).astype(np.float32)
    solution = start.astype(np.float32)
    residual = direction = targets - apply(solution)
    error = (residual**2).sum(axis=0)
    for _ in range(MOST_STEPS):
        if error.sum() <= TOLERANCE * (targets**2).sum():
            break
        image = apply(direction)
        step = error / np.maximum((direction * image).sum(axis=0), 1e-20)
        solution = solution + step * direction
        residual = residual - step * image
        previous, error = error, (residual**2).sum(axis=0)
        direction = residual + error / np.maximum(previous, 1e-20) * direction
    return solution


def complement_bayes(features: Sparse, labels: Floats) -> Floats:
    """Word weights of complement naive Bayes (Rennie et al. 2003), centred on each word."""
    counts = features.T @ labels.astype(np.float32)
    seen = counts.sum(axis=1, keepdims=True)
    elsewhere = seen - counts + BAYES_PRIOR
    weights = -np.log(elsewhere / np.maximum((elsewhere * (seen > 0)).sum(axis=0), BAYES_PRIOR))
    return (weights - weights.mean(axis=1, keepdims=True)) * (seen > 0)
