"""From the sentence's translations, through expected counts, to its class."""

from typing import NamedTuple

import numpy as np

from cltc.analysis.lesson.worked import Worked


class Term(NamedTuple):
    """One English word's way into the margin between the two likeliest classes."""

    english: str
    givers: list[tuple[str, float]]  # Source words, with the expected count that each gave.
    expected: float  # Their sum: eq. 2.
    feature: float
    weight: float  # The likeliest class's weight, less the runner-up's.

    @property
    def contribution(self) -> float:
        return self.feature * self.weight


def terms(worked: Worked) -> list[Term]:
    """Largest count first. With the explanation's bias, the contributions sum to its score."""
    model, explanation, headwords = worked.model, worked.explanation, worked.headwords
    inference = explanation.inference
    english = np.unique(inference.translations.word_counts.indices)
    given = inference.translations.word_counts[:, english].toarray().T
    features = inference.features[:, english].toarray()[0]
    target, rival = (model.classes.index(str(c)) for c in (explanation.target, explanation.rival))
    weights = inference.classifier.weights[english]
    found = [
        Term(
            model.english_words[word],
            [(headwords[giver], float(row[giver])) for giver in np.flatnonzero(row)],
            float(row.sum()),
            float(feature),
            float(weight[target] - weight[rival]),
        )
        for word, row, feature, weight in zip(english, given, features, weights, strict=True)
    ]
    return sorted(found, key=lambda term: -term.expected)
