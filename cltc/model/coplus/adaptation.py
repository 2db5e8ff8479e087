"""The classifier of `co-plus`: trained on English, then on its own surest guesses too."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from cltc.lang import english
from cltc.model.arrays import Floats, Ints, Sparse, ranks, softmax, with_values
from cltc.model.classifier import (
    Classifier,
    fit_inverse_temperature,
    inverse_temperature_for,
    rennie,
)
from cltc.model.coplus.class_shares import estimate_shares, first_shares, matching_bias
from cltc.model.coplus.learners import INTERCEPT, complement_bayes, kernel_ridge
from cltc.model.coplus.relatedness import Relatedness, relate
from cltc.model.documents import Documents
from cltc.model.folds import folds
from cltc.model.inference import Translator, translate
from cltc.model.lexicon.pairs import Pairs
from cltc.progress import Progress

MOST_DOCUMENTS = 10_000
# Expected counts below this are left out of training, to save time and memory.
FAINT = 0.03
ENOUGH_HELD_OUT = 600


@dataclass(frozen=True)
class Adaptation:
    """The constants of the classifier of `co-plus`."""

    idf_power: float = 0.8
    ridge_penalty: float = 3.0
    bayes_weight: float = 0.5
    trait_weight: float = 2.0
    theme_weight: float = 1.0
    # The share of each class's unlabelled documents that each round takes as pseudo-labelled.
    rounds: tuple[float, ...] = (0.3, 0.45, 0.6, 0.7, 0.8)
    label_temperature: float = 0.2
    # With fewer unlabelled documents, their chance make-up would do more harm than good.
    fewest_documents: int = 50
    fewest_documents_a_class: int = 10

    def can_adapt(self, documents: Documents, classes: int) -> bool:
        fewest = max(self.fewest_documents, self.fewest_documents_a_class * classes)
        return int(np.count_nonzero(documents.sizes)) >= fewest


class Fit(NamedTuple):
    """A linear classifier over the words in use."""

    ridge: Floats  # Before it is spread to related words.
    bayes: Floats
    bias: Floats
    coefficients: Floats  # Of each document: where the next fit starts.
    scores: Floats  # Of each document.


@dataclass(frozen=True, eq=False)
class Problem:
    """The English documents' features, then the translated ones', over the words in use."""

    features: Sparse
    related: Relatedness
    settings: Adaptation

    @cached_property
    def scale(self) -> np.float32:
        """What makes a typical document's similarity to itself one."""
        rows = self.features[:: self.features.shape[0] // 60 + 1].toarray().T
        return 1 / np.maximum((rows * (rows + self.related.spread(rows))).sum(axis=0).mean(), 1e-6)

    def smooth(self, weights: Floats) -> Floats:
        return self.scale * (weights + self.related.spread(weights))

    def fit(self, rows: Ints, labels: Floats, judged_on: Ints, earlier: Fit | None = None) -> Fit:
        """Average the two learners, each scaled to margins of size one on `judged_on`."""
        features = self.features[rows]
        coefficients = np.zeros((self.features.shape[0], labels.shape[1]), np.float32)
        start = coefficients if earlier is None else earlier.coefficients
        # Classes weigh the same, so that scores say nothing of how common each one is.
        weights = labels @ (len(labels) / labels.shape[1] / (labels.sum(axis=0) + 1e-3))
        coefficients[rows] = kernel_ridge(
            features, labels, self.settings.ridge_penalty / weights, self.smooth, start[rows]
        )
        ridge, bias = features.T @ coefficients[rows], INTERCEPT * coefficients.sum(axis=0)
        bayes = complement_bayes(features, labels * weights[:, None])

        by_ridge, by_bayes = self.features @ self.smooth(ridge) + bias, self.features @ bayes
        first, second = (
            1 / _size(by_ridge[judged_on]),
            self.settings.bayes_weight / _size(by_bayes[judged_on]),
        )
        scores = first * by_ridge + second * by_bayes
        total = _size(scores[judged_on])
        first, second = first / total, second / total
        return Fit(first * ridge, second * bayes, first * bias, coefficients, scores / total)


def fit_adapted(
    pairs: Pairs,
    settings: Adaptation,
    counts: Sparse,
    labels: Ints,
    translated: list[Sparse],
    seed: int,
    progress: Progress,
) -> Classifier:
    """`translated` is from `translate_sample`, or empty to learn from English alone."""
    known = np.eye(labels.max() + 1)[labels]
    counts = Sparse((counts.data, counts.indices, counts.indptr), (len(labels), len(pairs.stems)))
    counts = sparse.vstack([counts, *translated], format="csr")

    progress("Relating English words through the dictionary", 0)
    content = np.array([english.is_content(stem) for stem in pairs.stems])
    holders = with_values(counts, np.minimum(counts.data, 1)).sum(axis=0)
    idf = (np.log((1 + counts.shape[0]) / (1 + holders)) ** settings.idf_power * content).astype(
        np.float32
    )
    in_use = np.flatnonzero(holders * content).astype(np.int32)
    related = relate(pairs, content, in_use, settings.trait_weight, settings.theme_weight, seed)
    problem = Problem(
        rennie(counts, idf).astype(np.float32)[:, in_use], related.among(in_use), settings
    )

    scores, truth = _held_out(problem, known, seed)
    if translated:
        fit = _self_train(problem, known, progress)
        # With no source labels, held-out English accuracy is the best guide to the source's. One
        # hit and one miss are added, so that a few easy documents do not promise certainty.
        accuracy = ((scores.argmax(axis=1) == truth).sum() + 1) / (len(truth) + 2)
        inverse_temperature = inverse_temperature_for(fit.scores[len(labels) :], accuracy)
    else:
        everyone = np.arange(len(labels))
        fit = problem.fit(everyone, known, everyone)
        inverse_temperature = fit_inverse_temperature(scores, truth)

    weights = problem.scale * problem.related.spread(fit.ridge, onto=related)
    weights[in_use] += problem.scale * fit.ridge + fit.bayes
    return Classifier(idf, weights.astype(np.float16), fit.bias.astype(float), inverse_temperature)


def translate_sample(translator: Translator, documents: Documents, seed: int) -> list[Sparse]:
    """The expected counts of the unlabelled documents to adapt to, in blocks."""
    chosen = np.random.default_rng(seed).permutation(np.flatnonzero(documents.sizes))
    blocks = []
    for batch in documents.take(chosen[:MOST_DOCUMENTS]).batches():
        counts = translate(translator, batch).counts.astype(np.float32)
        counts.data[counts.data < FAINT] = 0
        counts.eliminate_zeros()
        blocks.append(counts)
    return blocks


def _held_out(problem: Problem, known: Floats, seed: int) -> tuple[Floats, Ints]:
    """Scores and labels of English documents that were left out of training."""
    labels, everyone = known.argmax(axis=1), np.arange(len(known))
    scores, truth = [], []
    for train, test in folds(labels, seed, 5):
        scores.append(problem.fit(train, known[train], everyone).scores[test])
        truth.append(labels[test])
        if sum(map(len, truth)) >= ENOUGH_HELD_OUT:
            break
    return np.concatenate(scores), np.concatenate(truth)


def _self_train(problem: Problem, known: Floats, progress: Progress) -> Fit:
    labelled, foreign = np.arange(len(known)), np.arange(len(known), problem.features.shape[0])
    fit = problem.fit(labelled, known, foreign)
    shares = first = first_shares(fit.scores[foreign], known.mean(axis=0))
    for number, taken in enumerate(problem.settings.rounds):
        progress(
            "Adapting the classifier to the source language",
            0.5 + number / len(problem.settings.rounds) / 2,
        )
        scores = fit.scores[foreign] + matching_bias(fit.scores[foreign], shares)
        sure = _surest(scores, taken)
        # A label that only the bias gave would breed more of its kind in every round.
        sure = sure[scores[sure].argmax(axis=1) == fit.scores[foreign[sure]].argmax(axis=1)]
        guessed = softmax(scores[sure] / problem.settings.label_temperature)
        fit = problem.fit(np.r_[labelled, foreign[sure]], np.r_[known, guessed], foreign, fit)
        shares = estimate_shares(fit.scores[foreign], first)
    bias = matching_bias(fit.scores[foreign], shares)
    return fit._replace(bias=fit.bias + bias, scores=fit.scores + bias)


def _surest(scores: Floats, share: float) -> Ints:
    """Of the documents that each class wins, this share with the widest margins."""
    winner, ranked = scores.argmax(axis=1), np.sort(scores, axis=1)
    order = np.lexsort((ranked[:, -2] - ranked[:, -1], winner))
    return order[ranks(winner[order]) < share * np.bincount(winner)[winner[order]]]


def _size(scores: Floats) -> float:
    """The typical size of the margins between classes."""
    return max(float((scores - scores.mean(axis=1, keepdims=True)).std()), 1e-3)
