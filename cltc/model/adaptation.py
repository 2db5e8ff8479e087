"""The classifier of `co-plus`."""

import numpy as np

from cltc.model.arrays import Ints, Sparse
from cltc.model.classifier import Classifier
from cltc.model.corpora import Documents
from cltc.model.translators import Translators
from cltc.progress import Progress


def fit_adapted(
    translators: Translators,
    counts: Sparse,
    labels: Ints,
    documents: Documents,
    svm: Classifier,
    seed: int,
    progress: Progress,
) -> Classifier:
    return svm
