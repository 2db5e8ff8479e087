"""What a model remembers of how it was trained."""

from dataclasses import dataclass

from cltc.model.arrays import Floats, Ints
from cltc.model.paper.topic_choice import TopicTrial


@dataclass(frozen=True, eq=False)
class Record:
    seed: int
    english_documents: list[int]  # In each class.
    unlabelled_documents: int
    # The share of the unlabelled documents' content words that the model knows.
    coverage: float | None
    files: list[str]  # The names of the two corpora.
    topic_trials: list[TopicTrial]  # Empty if the user set the number of topics.
    topic_curve: list[float]  # The objective of section 3.1 after each iteration.
    # Cross-validation of the paper's SVM on the English documents: Table 1's "English only".
    english_scores: Floats  # (documents, classes)
    english_labels: Ints
    notes: list[str]  # What training skipped, and what was changed since, in plain sentences.
    data_credits: list[str]
