"""The constants of the classifier of `co-plus`. docs/method.md explains each part."""

from dataclasses import dataclass

import numpy as np

from cltc.model.documents import Documents


@dataclass(frozen=True)
class ClassifierSettings:
    idf_power: float = 0.8
    # Above one, an expected count that is spread over many translations counts less.
    count_power: float = 1.3
    ridge_penalty: float = 3.0
    bayes_weight: float = 0.5
    bayes_prior: float = 0.1
    trait_weight: float = 2.0
    theme_weight: float = 1.0

    # The share of each class's unlabelled documents that each round takes as pseudo-labelled.
    rounds: tuple[float, ...] = (0.3, 0.45, 0.6, 0.7, 0.8)
    label_temperature: float = 0.2
    # With fewer unlabelled documents, their chance make-up would do more harm than good.
    fewest_documents: int = 50
    fewest_documents_a_class: int = 10

    # The weight of a document's nearest neighbours in its pseudo-label, and in the class shares.
    label_smoothing: float = 0.3
    share_smoothing: float = 0.75
    # A class that wins this share of the documents is taken to dominate them.
    dominant_share: float = 0.7
    # Translation alone does not shrink a class to this part of its English share.
    scarce_share: float = 0.3
    # Translation alone skews a share by about this much (in logs), so smaller shifts count less.
    translation_skew: float = 0.3
    # No share, however wrong, may overturn a clear verdict.
    largest_bias: float = 0.3
    # The shares are only estimates, so the finished classifier keeps this part of the bias.
    kept_bias: float = 0.5

    # Confidence falls with this power of a document's dictionary coverage, where that is low.
    coverage_power: float = 2.0
    ample_coverage: float = 0.8  # Any real dictionary lacks some words.
    # A document fits a class unless it resembles it less than this part of a typical document's
    # resemblance, or less still where resemblance varies widely.
    fitting_resemblance: float = 0.6
    margin_errors: float = 0.5  # The standard errors that are taken off a resemblance.
    # Resemblance caps the log-odds of the likeliest class: at about this value where a document
    # only just fits, and rising with the square of the resemblance.
    borderline_log_odds: float = 0.6

    # The prior variances of what corrections add: through their own words, and through LSA.
    correction_word_variance: float = 8.0
    correction_lsa_variance: float = 2.5

    def can_adapt(self, documents: Documents, classes: int) -> bool:
        fewest = max(self.fewest_documents, self.fewest_documents_a_class * classes)
        return int(np.count_nonzero(documents.sizes)) >= fewest
