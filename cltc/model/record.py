"""What a model remembers of how it was trained."""

from dataclasses import dataclass, field

import numpy as np

from cltc.model.arrays import Floats, Ints
from cltc.model.paper.topic_choice import TopicTrial


@dataclass(frozen=True, eq=False)
class Record:
    # The English documents that the topics came from: the lender's, if they are borrowed.
    topic_classes: list[str]
    english_documents: list[int]  # In each of `topic_classes`, without copies.
    topic_trials: list[TopicTrial]  # Empty if the user set the number of topics.
    topic_curve: list[float]  # The objective of section 3.1 after each iteration.
    borrowed_from: str = ""
    seed: int = 0
    files: list[str] = field(default_factory=list)  # The names of the two corpora.
    unlabelled_documents: int = 0  # Without copies.
    # The share of the unlabelled documents' content words that the model knows.
    coverage: float | None = None
    # The share of them that `co-plus` gives each class. Empty if they were too few to adapt to.
    source_shares: list[float] = field(default_factory=list)
    # Cross-validation of the paper's SVM on the English documents: Table 1's "English only".
    english_scores: Floats = field(default_factory=lambda: np.zeros((0, 0)))  # (documents, classes)
    english_labels: Ints = field(default_factory=lambda: np.zeros(0, int))
    # The fingerprints of the source documents whose labels were learned.
    corrected: Ints = field(default_factory=lambda: np.zeros(0, np.uint64))
    notes: list[str] = field(default_factory=list)  # What training skipped, and later changes.
    data_credits: list[str] = field(default_factory=list)  # The English documents' first.
