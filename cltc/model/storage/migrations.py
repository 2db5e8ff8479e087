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
            # New since, but without it no word could be told from a name.
            "part_of_speech": {
                "misfit": 1,
                "misread": 1,
                "unexpected_name": 1,
                "name_odds": 6,
                "sure_name_odds": 100,
            },
            "frequency": {"power": 0.75, "further_word": 0.1, "function_word_share": 1e9},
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
            "bayes_prior": 0.3,
            "scarce_share": 0.3,
            "translation_skew": 0.3,
            "largest_bias": 0.3,
            # Parts that version 1 lacked.
            "count_power": 1,
            "label_smoothing": 0,
            "share_smoothing": 0,
            "dominant_share": 1,
            "coverage_power": 0,
            "fitting_resemblance": 0,
            "ample_coverage": 0.8,
            "margin_errors": 0.5,
            "borderline_log_odds": 0.6,
            "kept_bias": 1,
            "correction_word_variance": 8,
            "correction_lsa_variance": 2.5,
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
    _add_names(model)
    for classifier in model["classifiers"].values():
        classifier["centroids"] = np.zeros_like(classifier["packed_weights"])
        classifier |= {"least_resemblance": 0.0, "count_power": 1.0, "coverage_power": 0.0}
    record |= {"topic_classes": model["classes"], "borrowed_from": "", "source_shares": []}
    record["corrected"] = np.zeros(0, np.uint64)
    return model


def _add_names(model: Stored) -> None:
    """No marks or capitals were kept, and there was no last row for unseen names and numbers."""
    lexicon, vocabulary, learned = model["lexicon"], model["vocabulary"], model["learned"]
    lexicon["listed_marks"] = np.zeros_like(lexicon["listed_gloss"])
    lexicon["entry_lemma"] = {"utf8": np.zeros(0, np.uint8), "sizes": 0 * lexicon["entry_size"]}
    vocabulary |= {"names": [], "name_counts": np.zeros(0, np.float32)}
    for name in ("source_counts", "pair_counts", "one_topic_pair_counts", "log_usage"):
        learned[name] = np.pad(learned[name], (0, 1))
    for classifier in model["classifiers"].values():
        classifier["idf"] = np.pad(classifier["idf"], (0, 1))
        classifier["packed_weights"] = np.pad(classifier["packed_weights"], [(0, 1), (0, 0)])


# By the version that each one reads.
MIGRATIONS: dict[int, Callable[[Stored], Stored]] = {1: _from_version_1}
