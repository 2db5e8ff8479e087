"""How common each class is among the unlabelled documents, from scores with margins near one."""

import numpy as np

from cltc.model.arrays import Floats, softmax

ESTIMATE_SOFTNESS = 0.5
MATCH_SOFTNESS = 0.3
# The first shares count as this many documents a class.
PRIOR_DOCUMENTS = 30
# Translation alone skews a share by about this much (in logs), so smaller shifts are discounted.
TRANSLATION_SKEW = 0.3
# No share, however wrong, may overturn a clear verdict.
LARGEST_BIAS = 0.3
# Translation alone does not shrink a class to this part of its English share.
SCARCE = 0.3
_ROUNDS = 40


def first_shares(scores: Floats, english_shares: Floats) -> Floats:
    """The English shares, except for a class that is plainly scarce among these documents."""
    seen = (np.bincount(scores.argmax(axis=1), minlength=scores.shape[1]) + 0.5) / len(scores)
    shares = np.where(seen < SCARCE * english_shares, seen, english_shares)
    return shares / shares.sum()


def estimate_shares(scores: Floats, first: Floats) -> Floats:
    """EM over the class prior (Saerens et al. 2002), trusted only where it clearly departs."""
    prior = PRIOR_DOCUMENTS * len(first)
    shares = first
    for _ in range(_ROUNDS):
        expected = softmax(scores / ESTIMATE_SOFTNESS + np.log(shares)).sum(axis=0)
        shares = (expected + prior * first) / (len(scores) + prior)
    shift = np.log(shares / first)
    shares = first * np.exp(shift**3 / (shift**2 + TRANSLATION_SKEW**2))
    return shares / shares.sum()


def matching_bias(scores: Floats, shares: Floats) -> Floats:
    """What to add to each class's score so that it wins about its share of the documents."""
    bias, limit = np.zeros(len(shares)), LARGEST_BIAS / MATCH_SOFTNESS
    for _ in range(_ROUNDS):
        bias += np.log(shares / (softmax(scores / MATCH_SOFTNESS + bias).mean(axis=0) + 1e-9))
        bias = np.clip(bias - bias.mean(), -limit, limit)
    return MATCH_SOFTNESS * bias
