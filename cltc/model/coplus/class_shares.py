"""How common each class is among the unlabelled documents, from scores with margins near one."""

from dataclasses import dataclass

import numpy as np

from cltc.model.arrays import Floats, softmax
from cltc.model.coplus.classifier_settings import ClassifierSettings

ESTIMATE_TEMPERATURE = 0.5
MATCH_TEMPERATURE = 0.3
# The first shares count as this many documents a class.
PRIOR_DOCUMENTS = 30
# A dominant class leaves the others no more than this part of their English share.
LEFT_TO_OTHERS = 0.4
_ROUNDS = 40


@dataclass(frozen=True, eq=False)
class ClassShares:
    first: Floats
    largest_bias: float
    skew: float
    dominated: bool = False

    @staticmethod
    def from_smoothed(
        scores: Floats, english: Floats, settings: ClassifierSettings
    ) -> "ClassShares":
        """The English shares, unless a class plainly dominates or is plainly scarce.

        Smoothing over neighbours brings that out, but it also amplifies translation bias, so
        lesser departures are not believed.
        """
        seen = np.bincount(scores.argmax(axis=1), minlength=len(english)) + 0.5
        seen /= seen.sum()
        others = 1 - english[seen.argmax()]
        if seen.max() > max(settings.dominant_share, 1 - LEFT_TO_OTHERS * others):
            return ClassShares(seen, 1.0, settings.translation_skew, dominated=True)
        shares = np.where(seen < settings.scarce_share * english, seen, english)
        return ClassShares(shares / shares.sum(), settings.largest_bias, settings.translation_skew)

    def estimate(self, scores: Floats) -> Floats:
        """EM over the class prior (Saerens et al. 2002), trusted only where it clearly departs."""
        # Round by round, a dominant class's pseudo-labels would swallow a rare one.
        if self.dominated:
            return self.first
        prior, shares = PRIOR_DOCUMENTS * len(self.first), self.first
        for _ in range(_ROUNDS):
            expected = softmax(scores / ESTIMATE_TEMPERATURE + np.log(shares)).sum(axis=0)
            shares = (expected + prior * self.first) / (len(scores) + prior)
        shift = np.log(shares / self.first)
        shares = self.first * np.exp(shift**3 / (shift**2 + self.skew**2))
        return shares / shares.sum()

    def bias(self, scores: Floats, shares: Floats) -> Floats:
        """What to add to each class's score so that it wins about its share of the documents."""
        bias, limit = np.zeros(len(shares)), self.largest_bias / MATCH_TEMPERATURE
        for _ in range(_ROUNDS):
            bias += np.log(
                shares / (softmax(scores / MATCH_TEMPERATURE + bias).mean(axis=0) + 1e-9)
            )
            bias = np.clip(bias - bias.mean(), -limit, limit)
        return MATCH_TEMPERATURE * bias
