"""Accuracy, F1, the break-even point and precision-recall curves, on weighted documents.

`weights` is (documents, samples): a column of ones measures the documents as they are, and
columns of resampled counts measure a whole bootstrap at once.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.model.arrays import Bools, Floats, Ints, Sparse, log_sum_exp
from cltc.model.model import NO_CLASS

MEASURES = {"break_even": "Break-even", "f1": "F1", "accuracy": "Accuracy"}


class Scores(NamedTuple):
    """Each is (classes, samples). A class with no documents in a sample has NaN there."""

    sizes: Floats
    right: Floats
    f1: Floats
    break_even: Floats

    def summary(self, measure: str, positive: int | None) -> Floats:
        """(samples,): for one class, or averaged over the classes. Accuracy is always of all."""
        if measure == "accuracy":
            return self.right.sum(axis=0) / self.sizes.sum(axis=0)
        values: Floats = getattr(self, measure)
        return np.nanmean(values, axis=0) if positive is None else values[positive]


class Curve(NamedTuple):
    """One point for each distinct score, from the strictest threshold to the loosest."""

    threshold: Floats  # A probability.
    precision: Floats
    recall: Floats


class Ranking:
    """One class's documents from the likeliest down. Documents that tie form one group."""

    def __init__(self, odds: Floats, positive: Bools) -> None:
        order = np.argsort(-odds, kind="stable")
        self.order = order[np.isfinite(odds[order])]
        self.odds, self.hit = odds[self.order], positive[self.order]
        self.ends = np.flatnonzero(np.diff(self.odds, append=-np.inf)) + 1
        self.positives = int(positive.sum())

    def curve(self) -> Curve:
        found = np.cumsum(self.hit)[self.ends - 1]
        threshold = np.exp(-np.logaddexp(0, -self.odds[self.ends - 1]))
        return Curve(threshold, found / self.ends, found / max(self.positives, 1))

    def found_in_top(self, weights: Floats, wanted: Floats) -> Floats:
        """The positives among each sample's `wanted` likeliest documents.

        Where the cut falls among ties, they share the places that are left.
        """
        if not len(self.order):
            return np.zeros_like(wanted)
        # Only the head of the ranking can matter, which keeps many classes cheap.
        depth = int(wanted.max() + 6 * np.sqrt(wanted.max())) + 10
        while True:
            ends = self.ends[: np.searchsorted(self.ends, depth) + 1]
            head = weights[self.order[: ends[-1]]]
            taken = np.cumsum(head, axis=0)[ends - 1]
            if len(ends) == len(self.ends) or (taken[-1] >= wanted).all():
                break
            depth *= 2
        found = np.cumsum(head * self.hit[: ends[-1], None], axis=0)[ends - 1]
        cut, sample = np.minimum((taken < wanted).sum(axis=0), len(ends) - 1), range(len(wanted))
        taken_before, found_before = (a[cut - 1, sample] * (cut > 0) for a in (taken, found))
        share = (wanted - taken_before) / np.maximum(taken[cut, sample] - taken_before, 1)
        return found_before + np.minimum(share, 1) * (found[cut, sample] - found_before)

    def places(self) -> Floats:
        """For each of `order`, 1 above the break-even cut, 0 below, and a share if tied at it."""
        sizes = np.diff(self.ends, prepend=0)
        return np.repeat(np.clip((self.positives - self.ends + sizes) / sizes, 0, 1), sizes)


@dataclass(frozen=True, eq=False)
class Answers:
    """One classifier's answers beside the truth. It need not know the last of the classes."""

    truth: Ints
    predicted: Ints
    logits: Floats
    classes: int

    def odds(self, number: int) -> Floats:
        """The log-odds of a class. Unlike probabilities, they do not round to ties near one."""
        if number >= self.logits.shape[1]:
            return np.full(len(self.truth), -np.inf)
        others = np.delete(self.logits, number, axis=1)
        odds = self.logits[:, number] - log_sum_exp(others)
        # Round, so that floating-point noise does not break ties.
        return np.where(self.predicted == NO_CLASS, -np.inf, odds.round(5))

    @cached_property
    def rankings(self) -> list[Ranking]:
        return [Ranking(self.odds(number), self.truth == number) for number in range(self.classes)]

    @cached_property
    def tallies(self) -> Sparse:
        """(3 * classes, documents): indicators of the true class, a hit, and the prediction."""
        hits = np.where(self.predicted == self.truth, self.truth, NO_CLASS)
        classes = np.stack([self.truth, hits, self.predicted])
        block, document = np.nonzero(classes != NO_CLASS)
        rows = block * self.classes + classes[block, document]
        shape = (3 * self.classes, len(self.truth))
        return Sparse((np.ones(len(rows), np.float32), (rows, document)), shape=shape)

    def weighed(self, weights: Floats) -> Scores:
        tallies = self.tallies @ weights
        found = [each.found_in_top(weights, tallies[n]) for n, each in enumerate(self.rankings)]
        return scores_from(tallies, np.array(found))

    @cached_property
    def scores(self) -> Scores:
        return self.weighed(np.ones((len(self.truth), 1), np.float32))

    def measure(self, measure: str, positive: int | None = None) -> float:
        return float(self.scores.summary(measure, positive)[0])


def scores_from(tallies: Floats, found: Floats) -> Scores:
    sizes, right, given = np.split(tallies.astype(float), 3)
    present = np.where(sizes > 0, sizes, np.nan)
    return Scores(sizes, right, 2 * right / (present + given), found / present)
