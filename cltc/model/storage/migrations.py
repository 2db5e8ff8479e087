"""From each released version of the model file to the next, on its values as plain data."""

from collections.abc import Callable
from typing import Any

import numpy as np

Stored = dict[str, Any]


def _from_version_1(model: Stored) -> Stored:
    # Version 1 kept its constants in the code. They must never follow today's defaults.
    model["settings"] = {
        "factors": {
            "dictionary": {"position_power": -0.75, "uncommon_entry": 0.2},
            "frequency": {"power": 0.75, "further_word": 0.1},
            "competition": {"power": -0.35, "rounds": 3},
            "usage": {"strength": 8, "neighbour_strength": 0, "shrinkage": 2},
            "topic": {"power": 0.7, "smoothing": 3000, "class_share": 0.3, "most_words": 20},
            "context": {"strength": 3, "window": 8, "document_weight": 5},
        },
        "dimensions": 100,
        "classifier": {
            "idf_power": 0.8,
            "ridge_penalty": 3,
            "bayes_weight": 0.5,
            "trait_weight": 2,
            "theme_weight": 1,
            "rounds": [0.3, 0.45, 0.6, 0.7, 0.8],
            "label_temperature": 0.2,
            "fewest_documents": 50,
            "fewest_documents_a_class": 10,
        },
    }
    vectors, record = model["word_vectors"], model["record"]
    model["word_vectors"] = {"packed": vectors, "length": (vectors.shape[1] / 100) ** 0.5}
    learned = model["learned"] = model.pop("statistics")
    learned["source_counts"] = learned.pop("word_counts")
    learned["table_curve"] = np.array(record.pop("table_curve"), float)
    record["topic_trials"] = record.pop("topic_candidates")
    model["classifiers"] = {name: model.pop(name) for name in ("svm", "adapted")}
    for classifier in model["classifiers"].values():
        classifier["inverse_temperature"] = classifier.pop("sharpness")
    return model


# By the version that each one reads.
MIGRATIONS: dict[int, Callable[[Stored], Stored]] = {1: _from_version_1}
