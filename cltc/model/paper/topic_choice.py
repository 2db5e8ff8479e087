"""How many topics to fit, and where their EM starts."""

from collections import deque
from dataclasses import dataclass
from itertools import islice

import numpy as np

from cltc import limits
from cltc.model.arrays import Floats, Ints, Sparse, unit_rows
from cltc.model.folds import folds, sample
from cltc.model.paper import topics
from cltc.progress import Progress

TOPICS_A_CLASS = (1, 2, 3, 4, 6)
FEWEST_DOCUMENTS_A_TOPIC = 15
MOST_DOCUMENTS = 10_000
# From a clustered start, later iterations hardly move a trial's F1.
TRIAL_ITERATIONS = 4
CLUSTERING_ROUNDS = 10


@dataclass(frozen=True)
class TopicTrial:
    topics: int
    f1: float  # Cross-validated macro-F1 of the topic model's own p(c|E).
    error: float  # Its standard error.


def first_guess(vectors: Floats, labels: Ints, count: int, seed: int) -> Floats:
    """A hard q(z), from clustering each class. With fewer topics than classes, cluster them all."""
    groups = labels if count > labels.max() else np.zeros_like(labels)
    sizes = np.bincount(groups)
    clusters = np.minimum(sizes, 1)
    while clusters.sum() < min(count, len(labels)):
        # Each further topic goes to the class that is most crowded, by the root of its size.
        clusters[np.argmax(np.sqrt(sizes) / (clusters + 0.5) * (clusters < sizes))] += 1
    posterior = np.zeros((len(labels), count))
    random = np.random.default_rng(seed)
    for group in np.flatnonzero(sizes):
        members = np.flatnonzero(groups == group)
        cluster = _cluster(vectors[members], clusters[group], random)
        posterior[members, clusters[:group].sum() + cluster] = 1
    return posterior


def _cluster(vectors: Floats, count: int, random: np.random.Generator) -> Ints:
    """Spherical k-means from an even deal, stopping short of leaving a cluster empty."""
    cluster = random.permutation(len(vectors)) % count
    for _ in range(CLUSTERING_ROUNDS):
        centres = unit_rows(np.eye(count, dtype=vectors.dtype)[cluster].T @ vectors)
        nearest = (vectors @ centres.T).argmax(axis=1)
        if np.bincount(nearest, minlength=count).min() == 0:
            break
        cluster = nearest
    return cluster


def try_topic_counts(
    counts: Sparse, vectors: Floats, labels: Ints, seed: int, progress: Progress
) -> list[TopicTrial]:
    classes = int(labels.max()) + 1
    chosen = sample(labels, MOST_DOCUMENTS, seed)
    counts, vectors, labels = counts[chosen].astype(float), vectors[chosen], labels[chosen]
    most = max(classes, min(len(labels) // FEWEST_DOCUMENTS_A_TOPIC, limits.TOPICS))
    sizes = [classes * each for each in TOPICS_A_CLASS if classes * each <= most]
    predicted = np.zeros((len(sizes), len(labels)), int)
    splits = folds(labels, seed)
    for fold, (train, test) in enumerate(splits):
        train_counts, test_counts = counts[train], counts[test]
        for number, size in enumerate(sizes):
            progress("Choosing the number of topics", (fold + number / len(sizes)) / len(splits))
            start = first_guess(vectors[train], labels[train], size, seed)
            steps = topics.iterate(train_counts, labels[train], classes, start)
            fitted, _ = deque(islice(steps, TRIAL_ITERATIONS), maxlen=1).pop()
            predicted[number, test] = fitted.predict(test_counts)
    return [
        TopicTrial(size, *_macro_f1(labels, guesses, classes, seed))
        for size, guesses in zip(sizes, predicted, strict=True)
    ]


def choose(trials: list[TopicTrial]) -> int:
    """The most topics whose F1 is within noise (one standard error) of the best."""
    best = max(trials, key=lambda trial: trial.f1)
    return max(each.topics for each in trials if each.f1 >= best.f1 - best.error)


def _macro_f1(labels: Ints, predicted: Ints, classes: int, seed: int) -> tuple[float, float]:
    """The score, and its standard error over resamples of the confusion matrix."""
    cells = np.bincount(labels * classes + predicted, minlength=classes**2)
    resampled = np.random.default_rng(seed).multinomial(len(labels), cells / len(labels), 100)
    matrices = np.vstack([cells, resampled]).reshape(-1, classes, classes)
    hits = matrices.diagonal(axis1=1, axis2=2)
    scores = (2 * hits / np.maximum(matrices.sum(axis=1) + matrices.sum(axis=2), 1)).mean(axis=1)
    return float(scores[0]), float(scores[1:].std())
