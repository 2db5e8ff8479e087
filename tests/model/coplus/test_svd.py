import numpy as np
import pytest

from cltc.model.arrays import Sparse
from cltc.model.coplus.svd import truncated_svd


def test_the_directions_are_those_of_an_exact_decomposition():
    matrix = np.random.default_rng(0).poisson(0.3, (80, 60)).astype(np.float32)
    directions, values = truncated_svd(Sparse(matrix), 5, 30, seed=0)
    _, exact_values, exact = np.linalg.svd(matrix)
    assert values == pytest.approx(exact_values[:5], rel=1e-3)
    assert np.abs(exact[:5] @ directions) == pytest.approx(np.eye(5), abs=0.02)


@pytest.mark.parametrize(("matrix", "rank"), [(np.ones((4, 6)), 1), (np.zeros((3, 3)), 0)])
def test_there_are_no_more_directions_than_the_rank(matrix, rank):
    directions, _ = truncated_svd(Sparse(matrix.astype(np.float32)), 5, 2, seed=0)
    assert directions.shape == (matrix.shape[1], rank)
