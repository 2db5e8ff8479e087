"""Array types, and the few operations on ragged arrays that the model is built from."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count, islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Array = NDArray[Any]
Sparse: TypeAlias = sparse.csr_array


class Shape(NamedTuple):
    """What a stored array must be. Axes of one name have one length throughout a model."""

    dtype: Any
    axes: tuple[str, ...]
    least: float = -np.inf
    indexes: str | None = None  # The axis whose places its values are.


class Numbering:
    """Numbers strings in the order in which they are first seen."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._numbers: defaultdict[str, int] = defaultdict(count().__next__)
        self(known)

    def __call__(self, strings: Iterable[str]) -> Ints:
        return np.fromiter(map(self._numbers.__getitem__, strings), np.int32)

    def __len__(self) -> int:
        return len(self._numbers)

    def since(self, number: int) -> list[str]:
        """The strings from this number on."""
        return list(islice(reversed(self._numbers), len(self) - number))[::-1]

    @property
    def strings(self) -> list[str]:
        return list(self._numbers)


def first_seen(keys: Ints) -> tuple[Ints, Ints]:
    """`Numbering` for integers: each key's number, and the place where each number is first."""
    _, first, distinct = np.unique(keys, return_index=True, return_inverse=True)
    is_first = np.zeros(len(keys), bool)
    is_first[first] = True
    return (np.cumsum(is_first) - 1)[first][distinct], np.flatnonzero(is_first)


def starts_of(sizes: Ints) -> Ints:
    """Where each run starts, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(sizes)]).astype(np.int64)


def owners_of(sizes: Ints) -> Ints:
    """For runs of these sizes laid end to end, the run that each element belongs to."""
    return np.repeat(np.arange(len(sizes)), sizes)


def rows_of(matrix: Sparse) -> Ints:
    """The row of each stored value."""
    return owners_of(np.diff(matrix.indptr))


def ranges(firsts: Ints, sizes: Ints) -> Ints:
    """`arange(first, first + size)` for each pair, laid end to end."""
    starts = starts_of(sizes)
    return np.arange(starts[-1]) + np.repeat(firsts - starts[:-1], sizes)


def ranks(groups: Ints) -> Ints:
    """Each element's place within its group. `groups` is sorted."""
    return np.arange(len(groups)) - starts_of(np.bincount(groups))[groups]


def within_budget(sizes: Ints, budget: int) -> Ints:
    """A fixed random choice of runs, whose sizes add up to about `budget`. All, if they fit."""
    order = np.random.default_rng(0).permutation(len(sizes))
    return np.sort(order[starts_of(sizes[order])[:-1] < budget])


def normalise_groups(values: Floats, groups: Ints) -> Floats:
    """Scale the values so that those of each group sum to one."""
    return values / np.bincount(groups, values)[groups]


def softmax(scores: Floats) -> Floats:
    """Along the last axis. Here because importing scipy.special would slow every start."""
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def log_sum_exp(scores: Floats) -> Floats:
    largest = scores.max(axis=-1)
    return largest + np.log(np.exp(scores - largest[..., None]).sum(axis=-1))


def unit_rows(rows: Floats) -> Floats:
    """Scale each row to length one. A row of zeros stays as it is."""
    return rows / np.maximum(np.sqrt(np.einsum("ij,ij->i", rows, rows)), 1e-12)[:, None]


def without_each(rows: Floats) -> Floats:
    """The rows' sum with each left out in turn, and last with none left out."""
    return rows.sum(axis=0) - np.vstack([rows, np.zeros_like(rows[:1])])


def count_matrix(ids: Ints, sizes: Ints, width: int) -> Sparse:
    """How often each id stands in each run: (runs, width)."""
    counts = Sparse(
        (np.ones(len(ids), np.float32), ids.astype(np.int32), starts_of(sizes).astype(np.int32)),
        shape=(len(sizes), width),
    )
    counts.sum_duplicates()
    return counts.copy()  # Lets go of the room that the duplicates took.


def with_values(pattern: Sparse, values: Floats) -> Sparse:
    """A matrix with other values in the same cells."""
    return Sparse((values, pattern.indices, pattern.indptr), shape=pattern.shape)


def grouping(sizes: Ints, weights: Floats) -> Sparse:
    """The matrix that sums each run of rows, weighted: (runs, elements)."""
    columns = np.arange(len(weights), dtype=np.int32)
    return Sparse(
        (weights, columns, starts_of(sizes).astype(np.int32)), shape=(len(sizes), len(weights))
    )


def paired_dots(left: Floats, left_rows: Ints, right: Floats, right_rows: Ints) -> Floats:
    """`left[left_rows[i]] @ right[right_rows[i]]`, in steps that fit the processor's cache."""
    dots = np.empty(len(left_rows), np.result_type(left, right))
    step = 1024
    for start in range(0, len(dots), step):
        rows = slice(start, start + step)
        np.vecdot(left.take(left_rows[rows], 0), right.take(right_rows[rows], 0), out=dots[rows])
    return dots
