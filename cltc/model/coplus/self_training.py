"""Fitting the two learners, first to labelled documents and then to pseudo-labelled ones too."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse, ranks, softmax
from cltc.model.coplus.class_shares import ClassShares
from cltc.model.coplus.classifier_settings import ClassifierSettings
from cltc.model.coplus.learners import INTERCEPT, complement_bayes, kernel_ridge
from cltc.model.coplus.neighbours import smoothed
from cltc.model.coplus.relatedness import Relatedness
from cltc.progress import Progress


class Fit(NamedTuple):
    """A linear classifier over the words in use."""

    ridge: Floats  # Before the kernel propagates it to related words.
    bayes: Floats
    bias: Floats
    dual: Floats  # Of each document: where the next fit starts.
    scores: Floats  # Of each document.


@dataclass(frozen=True, eq=False)
class Problem:
    """The English documents' features, then the translated ones', over the words in use."""

    features: Sparse
    related: Relatedness
    settings: ClassifierSettings

    @cached_property
    def scale(self) -> np.float32:
        """What makes a typical document's similarity to itself one."""
        rows = self.features[:: self.features.shape[0] // 60 + 1].toarray().T
        return 1 / np.maximum(
            (rows * (rows + self.related.propagate(rows))).sum(axis=0).mean(), 1e-6
        )

    def kernel(self, weights: Floats) -> Floats:
        return self.scale * (weights + self.related.propagate(weights))

    def fit(self, rows: Ints, labels: Floats, judged_on: Ints, earlier: Fit | None = None) -> Fit:
        """Average the two learners, each scaled to margins of size one on `judged_on`."""
        features, settings, classes = self.features[rows], self.settings, labels.shape[1]
        dual = np.zeros((self.features.shape[0], classes), np.float32)
        start = dual if earlier is None else earlier.dual
        # Classes weigh the same, so that scores say nothing of how common each one is.
        weights = labels @ (len(labels) / classes / (labels.sum(axis=0) + 1e-3))
        penalties = settings.ridge_penalty / weights
        dual[rows] = kernel_ridge(
            features, labels - 1 / classes, penalties, self.kernel, start[rows]
        )
        ridge, bias = features.T @ dual[rows], INTERCEPT * dual.sum(axis=0)
        bayes = complement_bayes(features, labels * weights[:, None], settings.bayes_prior)

        by_ridge, by_bayes = self.features @ self.kernel(ridge) + bias, self.features @ bayes
        first = 1 / margin_size(by_ridge[judged_on])
        second = settings.bayes_weight / margin_size(by_bayes[judged_on])
        scores = first * by_ridge + second * by_bayes
        total = margin_size(scores[judged_on])
        first, second = first / total, second / total
        return Fit(first * ridge, second * bayes, first * bias, dual, scores / total)


def self_train(problem: Problem, known: Floats, graph: Sparse, progress: Progress) -> Fit:
    """`known` holds the English documents' labels, and `graph` joins the translated ones."""
    settings = problem.settings
    labelled, foreign = np.arange(len(known)), np.arange(len(known), problem.features.shape[0])
    fit = problem.fit(labelled, known, foreign)
    first_scores = smoothed(fit.scores[foreign], graph, settings.share_smoothing)
    prior = ClassShares.from_smoothed(first_scores, known.mean(axis=0), settings)
    shares = prior.first
    for number, taken in enumerate(settings.rounds):
        progress("Adapting the classifier to the source language", number / len(settings.rounds))
        scores = smoothed(fit.scores[foreign], graph, settings.label_smoothing)
        scores /= margin_size(scores)
        biased = scores + prior.bias(scores, shares)
        sure = surest(biased, taken)
        # A pseudo-label that only the bias gave would reinforce itself in every round.
        sure = sure[biased[sure].argmax(axis=1) == scores[sure].argmax(axis=1)]
        guessed = softmax(biased[sure] / settings.label_temperature)
        fit = problem.fit(np.r_[labelled, foreign[sure]], np.r_[known, guessed], foreign, fit)
        shares = prior.estimate(fit.scores[foreign])
    bias = settings.kept_bias * prior.bias(fit.scores[foreign], shares)
    return fit._replace(bias=fit.bias + bias, scores=fit.scores + bias)


def surest(scores: Floats, share: float) -> Ints:
    """Of the documents that each class wins, this share with the widest margins."""
    winner, ranked = scores.argmax(axis=1), np.sort(scores, axis=1)
    order = np.lexsort((ranked[:, -2] - ranked[:, -1], winner))
    return order[ranks(winner[order]) < share * np.bincount(winner)[winner[order]]]


def margin_size(scores: Floats) -> float:
    """The standard deviation of the scores about each document's mean."""
    return max(float((scores - scores.mean(axis=1, keepdims=True)).std()), 1e-3)
