"""Section 3.1 of the paper: topics from the labelled English documents."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, log_sum_exp, softmax
from cltc.progress import Progress

T = TypeVar("T")

# Symmetric Dirichlet priors, as counts added to every cell.
WORD_PRIOR = 0.1
TOPIC_PRIOR = 0.01
MOST_ITERATIONS = 50
# EM stops when an iteration gains less than this share of the objective.
TOLERANCE = 1e-5


@dataclass(frozen=True, eq=False)
class Topics:
    class_shares: Floats  # (classes,): upsilon
    topic_given_class: Floats  # (classes, topics): pi
    word_counts: Floats  # (words, topics): expected counts, from which phi follows

    def __len__(self) -> int:
        return self.word_counts.shape[1]

    @cached_property
    def shares(self) -> Floats:
        """p(z)."""
        return self.class_shares @ self.topic_given_class

    @cached_property
    def log_totals(self) -> Floats:
        """The log of each topic's denominator in phi."""
        return np.log(
            self.word_counts.sum(axis=0, dtype=float) + WORD_PRIOR * len(self.word_counts)
        )

    @cached_property
    def log_phi(self) -> Floats:
        """log p(e|z): (words, topics)."""
        return np.log(self.word_counts + np.float64(WORD_PRIOR)) - self.log_totals

    def predict(self, counts: Sparse) -> Ints:
        """The class with the highest p(c|E) for each English document."""
        likelihood = softmax(counts @ self.log_phi)
        return (likelihood @ self.topic_given_class.T * self.class_shares).argmax(axis=1)


def expect(topics: Topics, counts: Sparse, labels: Ints) -> tuple[Floats, float]:
    """Eq. 4: q(z) for each document, and the objective (log-likelihood plus log-prior)."""
    log_pi = np.log(topics.topic_given_class)
    log_joint = log_pi[labels] + counts @ topics.log_phi
    log_prior = WORD_PRIOR * topics.log_phi.sum() + TOPIC_PRIOR * log_pi.sum()
    return softmax(log_joint), float(log_sum_exp(log_joint).sum() + log_prior)


def maximise(posterior: Floats, counts: Sparse, labels: Ints, classes: int) -> Topics:
    """Eqs. 3, 5 and 6, the last divided by the class's documents, not the topic's as printed."""
    membership = np.eye(classes)[labels]
    topic_counts = membership.T @ posterior + TOPIC_PRIOR
    return Topics(
        class_shares=membership.mean(axis=0),
        topic_given_class=topic_counts / topic_counts.sum(axis=1, keepdims=True),
        word_counts=counts.T @ posterior,
    )


def iterate(
    counts: Sparse, labels: Ints, classes: int, posterior: Floats
) -> Iterator[tuple[Topics, float]]:
    """EM from a first guess at q(z): each iteration's topics and objective."""
    previous = -np.inf
    for _ in range(MOST_ITERATIONS):
        topics = maximise(posterior, counts, labels, classes)
        posterior, objective = expect(topics, counts, labels)
        yield topics, objective
        if objective - previous <= TOLERANCE * abs(objective):
            return
        previous = objective


def converge(
    steps: Iterator[tuple[T, float]], progress: Progress, step: str
) -> tuple[T, list[float]]:
    """An EM's last result, and its objective after each iteration."""
    curve: list[float] = []
    for result, objective in steps:  # noqa: B007
        curve.append(objective)
        progress(f"{step}: iteration {len(curve)}", min(len(curve) / MOST_ITERATIONS, 1))
    return result, curve
