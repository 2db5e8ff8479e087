"""The two linear learners that `co-plus` averages. Both take soft labels: (documents, classes)."""

from collections.abc import Callable

import numpy as np

from cltc.model.arrays import Floats, Sparse

INTERCEPT = 0.1
MOST_STEPS = 40
TOLERANCE = 0.03  # Of the residual's norm, against the targets'.


def kernel_ridge(
    features: Sparse,
    targets: Floats,
    penalties: Floats,
    kernel: Callable[[Floats], Floats],
    start: Floats,
) -> Floats:
    """The dual coefficients of ridge regression with a `kernel` between words.

    Each document has its own penalty. Solved by conjugate gradients, from `start`.
    """
    from scipy.sparse.linalg import LinearOperator, cg

    penalty = penalties[:, None].astype(np.float32)

    def apply(flat: Floats) -> Floats:
        dual = flat.reshape(targets.shape)
        scores = features @ kernel(features.T @ dual) + INTERCEPT * dual.sum(axis=0)
        return (scores + penalty * dual).ravel()

    system = LinearOperator((targets.size, targets.size), apply, dtype=np.float32)
    wanted = targets.astype(np.float32).ravel()
    dual, _ = cg(system, wanted, start.ravel(), rtol=TOLERANCE, maxiter=MOST_STEPS)
    return dual.reshape(targets.shape)


def complement_bayes(features: Sparse, labels: Floats, prior: float) -> Floats:
    """Word weights of complement naive Bayes (Rennie et al. 2003), centred on each word."""
    counts = features.T @ labels.astype(np.float32)
    seen = counts.sum(axis=1, keepdims=True)
    elsewhere = seen - counts + prior
    weights = -np.log(elsewhere / np.maximum((elsewhere * (seen > 0)).sum(axis=0), prior))
    return (weights - weights.mean(axis=1, keepdims=True)) * (seen > 0)
