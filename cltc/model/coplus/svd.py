"""A truncated singular value decomposition of a sparse matrix."""

import numpy as np

from cltc.model.arrays import Floats, Sparse

_SPARE = 10


def truncated_svd(matrix: Sparse, count: int, rounds: int, seed: int) -> tuple[Floats, Floats]:
    """Up to `count` right singular vectors, as columns, and their singular values.

    Randomised subspace iteration. scikit-learn's and SciPy's take about twice as long:
    they factorise tall matrices, where small Gram matrices do here.
    """
    width = min(count + _SPARE, *matrix.shape)
    left = np.random.default_rng(seed).standard_normal((matrix.shape[0], width), np.float32)
    for _ in range(rounds):
        left, _ = _orthonormal(matrix @ (matrix.T @ left))
    right, values = _orthonormal(matrix.T @ left)
    return right[:, :count], values[:count]


def _orthonormal(columns: Floats) -> tuple[Floats, Floats]:
    """A basis of the columns' span, the strongest direction first, and each one's strength."""
    squares, rotation = np.linalg.eigh((columns.T @ columns).astype(float))
    # Weaker directions than this are the rounding error of single precision.
    kept = np.flatnonzero(squares > 1e-6 * squares.max(initial=0))[::-1]
    strengths = np.sqrt(squares[kept])
    basis = columns @ (rotation[:, kept] / strengths).astype(np.float32)
    return basis, strengths.astype(np.float32)
