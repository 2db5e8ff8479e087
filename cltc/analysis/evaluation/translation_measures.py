"""How well a method's translations agree with a human translation of the same text."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.explanation import TranslatedWord
from cltc.lang.english import snowball_stems

# Mixed into every distribution, so that one impossible gold does not make the log loss infinite.
UNIFORM_SHARE = 0.001
_TIE = 1e-6


class Item(NamedTuple):
    """One use of a word with several one-word glosses, of which the English has only `gold`."""

    start: int
    end: int
    headword: str
    options: Sequence[str]
    gold: str


class Guess(NamedTuple):
    """What a method made of one item."""

    document: int
    item: Item
    probabilities: dict[str, float]  # Of the item's options.

    @property
    def likeliest(self) -> list[str]:
        """More than one option where they tie."""
        best = max(self.probabilities.values())
        return [option for option, p in self.probabilities.items() if p >= best - _TIE]


class Overlap(NamedTuple):
    """Counts behind gloss precision and recall, for a passage or summed over many."""

    glosses: int = 0
    confirmed: int = 0  # Glosses with at least half of their content in the English.
    english: int = 0  # Distinct content words of the English.
    recalled: int = 0  # Those of them that some gloss has.

    @property
    def precision(self) -> float:
        return self.confirmed / max(self.glosses, 1)

    @property
    def recall(self) -> float:
        return self.recalled / max(self.english, 1)

    @property
    def f1(self) -> float:
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0


def guess(document: int, item: Item, words: Sequence[TranslatedWord]) -> Guess:
    """Give each option the probability of the translations that contain its stem."""

    def shared(word: TranslatedWord) -> int:
        return min(word.end, item.end) - max(word.start, item.start)

    word = max(words, key=shared, default=None)
    by_stem: defaultdict[str, float] = defaultdict(float)
    for text, probability in word.translations if word and shared(word) > 0 else ():
        parts = gloss_stems(text)
        for stem in parts:
            by_stem[stem] += probability / len(parts)
    mass = [by_stem[stem] for stem in snowball_stems([option.lower() for option in item.options])]
    total, even = sum(mass), 1 / len(mass)
    mixed = [
        (1 - UNIFORM_SHARE) * (each / total if total else even) + UNIFORM_SHARE * even
        for each in mass
    ]
    return Guess(document, item, dict(zip(item.options, mixed, strict=True)))


def first_choice(guesses: Sequence[Guess]) -> float | None:
    """The share of items whose gold is likeliest. Ties share the credit."""
    return _mean([(each.item.gold in each.likeliest) / len(each.likeliest) for each in guesses])


def log_loss(guesses: Sequence[Guess]) -> float | None:
    return _mean([-math.log(each.probabilities[each.item.gold]) for each in guesses])


def told_apart(guesses: Iterable[Guess]) -> float | None:
    """Of two uses of a word, in different documents and with golds a and b, how often p(a)/p(b)
    is higher where the gold is a. A tie is half. Averaged for each headword, then over them.
    """
    uses: defaultdict[str, defaultdict[str, list[Guess]]] = defaultdict(lambda: defaultdict(list))
    for each in guesses:
        uses[each.item.headword][each.item.gold].append(each)
    means = []
    for by_gold in uses.values():
        right = pairs = 0.0
        for a, b in combinations(by_gold, 2):
            (documents_a, odds_a), (documents_b, odds_b) = (
                _log_odds(by_gold[gold], a, b) for gold in (a, b)
            )
            for document, odds in zip(documents_a, odds_a, strict=True):
                gaps = odds - odds_b[documents_b != document]
                right += (gaps >= _TIE).sum() + (abs(gaps) < _TIE).sum() / 2
                pairs += len(gaps)
        if pairs:
            means.append(right / pairs)
    return _mean(means)


def overlap(glosses: Iterable[str], english: str) -> Overlap:
    """Compare the likeliest translation of each word in a passage with the passage's English."""
    wanted = content(english)
    shown = [each for each in map(content, glosses) if each]
    confirmed = sum(2 * len(each & wanted) >= len(each) for each in shown)
    return Overlap(len(shown), confirmed, len(wanted), len(wanted & set().union(*shown)))


@lru_cache(2**16)
def gloss_stems(gloss: str) -> tuple[str, ...]:
    return tuple(snowball_stems(re.findall(r"\w+", gloss.lower().removeprefix("to "))))


@lru_cache(2**16)
def content(english: str) -> frozenset[str]:
    """The stems of the lemmas of its words, without stop words."""
    # Both are slow to import, and only this measure needs them.
    from simplemma import lemmatize
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    words = set(re.findall("[a-z]{2,}", english.lower())) - ENGLISH_STOP_WORDS
    return frozenset(snowball_stems([lemmatize(word, "en").lower() for word in words]))


def _log_odds(uses: Sequence[Guess], a: str, b: str) -> tuple[np.ndarray, np.ndarray]:
    """The documents of the uses that offer both options, and log p(a)/p(b) in each."""
    uses = [each for each in uses if a in each.probabilities and b in each.probabilities]
    ratios = [each.probabilities[a] / each.probabilities[b] for each in uses]
    return np.array([each.document for each in uses]), np.log(ratios)


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
