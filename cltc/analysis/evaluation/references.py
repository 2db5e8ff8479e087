"""The last two rows of Table 1: what a classifier scores when nothing has to be translated."""

import numpy as np

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.labels import LEFT_OUT
from cltc.analysis.evaluation.measures import Answers
from cltc.model.arrays import Ints
from cltc.model.classifier import fit_inverse_temperature, rennie
from cltc.model.copies import originals
from cltc.model.folds import FOLDS
from cltc.model.model import Model
from cltc.model.paper.svm import held_out_scores

SOURCE_ONLY = "source language only"
ENGLISH_ONLY = "English only"
REFERENCES = {
    SOURCE_ONLY: "Reference: trained on your labels",
    ENGLISH_ONLY: "Reference: tested on English",
}


def source_only(collection: Collection, truth: Ints, classes: int) -> Answers | None:
    """The paper's SVM, cross-validated on the documents' own words. None if they are too few."""
    scored = np.flatnonzero(truth != LEFT_OUT).astype(np.int32)
    # Keep one of each set of copies, so that none leaks from a training fold into a test fold.
    original = originals([collection.corpus.texts[number] for number in scored.tolist()])
    firsts, text = np.unique(original, return_inverse=True)
    distinct = scored[firsts]
    counts, labels = collection.word_counts[distinct], truth[distinct]
    if len(labels) < FOLDS or len(np.unique(labels)) < 2 or not counts.nnz:
        return None
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    features = rennie(counts, np.log(len(labels) / np.maximum(frequency, 1)))
    scores = held_out_scores(features, labels, classes, seed=0)
    logits = fit_inverse_temperature(scores, labels) * scores[text]
    return Answers(truth[scored], logits.argmax(axis=1), logits, classes)


def english_only(model: Model, classes: int) -> Answers | None:
    """The same on the English documents, as measured at training. None if there were none."""
    if not len(model.record.english_labels):
        return None
    scores, labels = model.record.english_scores.astype(float), model.record.english_labels
    logits = model.classifier("co").inverse_temperature * scores
    return Answers(labels.astype(int), scores.argmax(axis=1), logits, classes)
