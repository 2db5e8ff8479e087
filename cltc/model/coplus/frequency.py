"""Frequent English words count more, and phrases less."""

from dataclasses import dataclass

import numpy as np

from cltc.model.arrays import Floats
from cltc.model.factor import PairFactor
from cltc.model.inference import Translator
from cltc.model.knowledge import Knowledge


@dataclass(frozen=True)
class Frequency(PairFactor):
    name, label = "frequency", "Frequency in English"
    reason = "A common word is a likelier translation."

    power: float = 0.85
    further_word: float = 0.15  # For each word of a phrase after its first.
    # "Have" and "do" would win wherever they are listed, so a function word's count is capped at
    # this share of the content words.
    function_word_share: float = 0.001

    def values(self, known: Knowledge, before: Translator) -> Floats:
        pairs = known.pairs
        counts, content = known.english_counts.copy(), known.vocabulary.content
        cap = self.function_word_share * counts[:content].sum(dtype=float)
        counts[content:] = np.minimum(counts[content:], cap)
        frequency = np.exp(self.power * (pairs.words @ np.log1p(counts)))
        rarity = self.further_word ** np.minimum(pairs.further_words, 10)
        return (frequency * rarity)[pairs.translation]
