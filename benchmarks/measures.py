"""The measures of classification and of translation."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from sklearn.metrics import f1_score

from cltc.analysis.document.explanation import TranslatedWord
from cltc.lang.english import stems
from cltc.model.model import Prediction

BINS = 10
UNIFORM_SHARE = 0.001
_TIE = 1e-6


class Guess(NamedTuple):
    """What a method made of one item of a translation task."""

    document: int
    headword: str
    gold: str
    probabilities: dict[str, float]  # Of the item's options.


def macro_f1(truth: Sequence[str], predicted: Sequence[str | None]) -> float:
    """Over the test labels. No class counts as wrong."""
    guesses = [label or "" for label in predicted]
    return float(f1_score(truth, guesses, labels=sorted(set(truth)), average="macro"))


def calibration_error(truth: Sequence[str], predictions: Sequence[Prediction]) -> float:
    """Expected calibration error of the likeliest class, in bins of equal width."""
    confidence, right = np.array(
        [
            (prediction.probabilities[prediction.label], prediction.label == label)
            for label, prediction in zip(truth, predictions, strict=True)
            if prediction.label is not None
        ]
    ).T
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(bins))


def guess(document: int, item: dict[str, Any], words: Sequence[TranslatedWord]) -> Guess:
    """Give each option the probability of the translations that contain its stem."""

    def overlap(word: TranslatedWord) -> int:
        return min(word.end, item["end"]) - max(word.start, item["start"])

    word = max(words, key=overlap, default=None)
    by_stem: defaultdict[str, float] = defaultdict(float)
    for text, probability in word.translations if word and overlap(word) > 0 else ():
        parts = stems(re.findall(r"\w+", text.lower().removeprefix("to ")))
        for stem in parts:
            by_stem[stem] += probability / len(parts)
    options = item["options"]
    mass = np.array([by_stem[stem] for stem in stems([option.lower() for option in options])])
    shares = mass / mass.sum() if mass.any() else np.full(len(options), 1 / len(options))
    mixed = (1 - UNIFORM_SHARE) * shares + UNIFORM_SHARE / len(options)
    return Guess(document, item["headword"], item["gold"], dict(zip(options, mixed, strict=True)))


def first_choice(guesses: Iterable[Guess]) -> float:
    """The share of items whose gold is likeliest. Ties share the credit."""

    def credit(each: Guess) -> float:
        best = max(each.probabilities.values())
        first = [option for option, p in each.probabilities.items() if p >= best - _TIE]
        return (each.gold in first) / len(first)

    return fmean(map(credit, guesses))


def log_loss(guesses: Iterable[Guess]) -> float:
    return fmean(-math.log(each.probabilities[each.gold]) for each in guesses)


def told_apart(guesses: Iterable[Guess]) -> float:
    """Of two uses of a word with different golds, how often each leans to its own gold."""
    by_headword = defaultdict(list)
    for each in guesses:
        by_headword[each.headword].append(each)
    means = []
    for uses in by_headword.values():
        leanings = [
            math.log(a.probabilities[a.gold] / a.probabilities[b.gold])
            - math.log(b.probabilities[a.gold] / b.probabilities[b.gold])
            for a, b in combinations(uses, 2)
            if a.document != b.document and a.gold != b.gold
        ]
        if leanings:
            means.append(fmean(0.5 if abs(x) < _TIE else x > 0 for x in leanings))
    return fmean(means)
