"""Seeded splits of labelled documents that work for classes of any size."""

import numpy as np

from cltc.model.arrays import Ints

FOLDS = 3


def _dealt(labels: Ints, seed: int) -> Ints:
    """The documents class by class, shuffled within each class."""
    return np.lexsort((np.random.default_rng(seed).random(len(labels)), labels))


def folds(labels: Ints, seed: int, count: int = FOLDS) -> list[tuple[Ints, Ints]]:
    """Each fold's training and test documents, with the classes spread evenly."""
    fold = np.empty(len(labels), int)
    fold[_dealt(labels, seed)] = np.arange(len(labels)) % count
    return [
        (np.flatnonzero(fold != number), np.flatnonzero(fold == number))
        for number in range(min(count, len(labels)))
    ]


def sample(labels: Ints, most: int, seed: int) -> Ints:
    """About `most` documents in their order, in the classes' proportions and with every class."""
    order = _dealt(labels, seed)
    evenly = np.linspace(0, len(labels) - 1, min(most, len(labels))).round().astype(int)
    firsts = np.unique(labels[order], return_index=True)[1]
    return np.sort(order[np.union1d(evenly, firsts)])
