"""The classifier of `co-plus`: trained on English, then on its own surest guesses too."""

import numpy as np
from scipy import sparse

from cltc.model.arrays import Floats, Ints, Sparse, with_values
from cltc.model.classifier import (
    Classifier,
    fit_inverse_temperature,
    inverse_temperature_for,
    rennie,
)
from cltc.model.coplus.classifier_settings import ClassifierSettings
from cltc.model.coplus.neighbours import neighbour_graph
from cltc.model.coplus.relatedness import relate
from cltc.model.coplus.resemblance import centroids, least_resemblance
from cltc.model.coplus.self_training import Problem, self_train
from cltc.model.documents import Documents
from cltc.model.folds import folds
from cltc.model.inference import Translator, translate
from cltc.model.knowledge import Knowledge
from cltc.progress import Progress, part

MOST_DOCUMENTS = 10_000
# Expected counts below this are left out of training, to save time and memory.
LEAST_COUNT = 0.03
ENOUGH_HELD_OUT = 600


def translated(translator: Translator, documents: Documents) -> Sparse:
    """Expected counts: (documents, English words)."""
    blocks = []
    for batch in documents.batches():
        counts = translate(translator, batch).counts.astype(np.float32)
        counts.data[counts.data < LEAST_COUNT] = 0
        counts.eliminate_zeros()
        blocks.append(counts)
    return sparse.vstack(blocks, format="csr")


def usable_sample(documents: Documents, seed: int) -> Documents:
    chosen = np.random.default_rng(seed).permutation(np.flatnonzero(documents.sizes))
    return documents.take(chosen[:MOST_DOCUMENTS])


def fit_adapted(
    knowledge: Knowledge,
    settings: ClassifierSettings,
    counts: Sparse,
    labels: Ints,
    unlabelled: Sparse | None,
    real: bool,
    seed: int,
    progress: Progress,
) -> Classifier:
    """`real` says that `counts` are of real documents, on which accuracy can be measured."""
    classes, size = int(labels.max()) + 1, len(labels)
    known = np.eye(classes)[labels]
    content = knowledge.english_content
    counts = Sparse((counts.data, counts.indices, counts.indptr), (size, len(content)))
    if unlabelled is not None:
        counts = sparse.vstack([counts, unlabelled], format="csr")

    progress("Relating English words through the dictionary", 0)
    frequency = with_values(counts, np.minimum(counts.data, 1)).sum(axis=0)
    idf = np.log((1 + counts.shape[0]) / (1 + frequency)) ** settings.idf_power
    idf = (idf * content).astype(np.float32)
    in_use = np.flatnonzero(frequency * content).astype(np.int32)
    traits = knowledge.english_traits
    related = relate(traits, in_use, settings.trait_weight, settings.theme_weight, seed)
    features = rennie(counts, idf, settings.count_power).astype(np.float32)[:, in_use]
    problem = Problem(features, related.among(in_use), settings)

    if unlabelled is not None:
        graph = neighbour_graph(features[size:], seed)
        fit = self_train(problem, known, graph, part(progress, 0.5, 1))
        scores, guessed = fit.scores[size:], fit.scores[size:].argmax(axis=1)
        if real:
            held_out, truth = _held_out(problem, known, seed)
            # One hit and one miss are added, so that a few easy documents do not promise certainty.
            accuracy = ((held_out.argmax(axis=1) == truth).sum() + 1) / (len(truth) + 2)
        else:
            accuracy = _agreement(guessed, graph)
        scale = inverse_temperature_for(scores, accuracy)
        labels = np.concatenate([labels, guessed])
    else:
        fit = problem.fit(np.arange(size), known, np.arange(size))
        scale = fit_inverse_temperature(*_held_out(problem, known, seed)) if real else 1.0

    weights = problem.scale * problem.related.propagate(fit.ridge, onto=related)
    weights[in_use] += problem.scale * fit.ridge + fit.bayes
    is_translated = (np.arange(len(labels)) >= size).astype(int)
    centres = np.zeros(weights.shape, np.float16)
    centres[in_use] = centroids(features, labels, is_translated, classes)
    return Classifier(
        idf,
        weights.astype(np.float16),
        fit.bias.astype(float),
        scale,
        centres,
        least_resemblance(features, labels, is_translated, classes, settings),
        float(settings.count_power),
        float(settings.coverage_power),
    )


def _agreement(guessed: Ints, graph: Sparse) -> float:
    """How often a document's class is its neighbours': a guide to accuracy that needs no labels."""
    votes = graph @ np.eye(guessed.max() + 1)[guessed]
    return float(((votes.argmax(axis=1) == guessed).sum() + 1) / (len(guessed) + 2))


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
