"""Earlier glosses, common entries and the user's weights count more."""

from dataclasses import dataclass

import numpy as np

from cltc.model.arrays import Floats, owners_of
from cltc.model.factor import PairFactor
from cltc.model.inference import Translator
from cltc.model.knowledge import Knowledge


@dataclass(frozen=True)
class DictionaryOrder(PairFactor):
    name, label = "dictionary", "Place in the dictionary"
    reason = "Dictionaries list the usual meaning first."

    position_power: float = -0.35
    uncommon_entry: float = 0.55  # Only in a dictionary that marks its common entries.

    def values(self, known: Knowledge, before: Translator) -> Floats:
        lexicon, pairs = known.lexicon, known.pairs
        dictionary, entry = lexicon.entry_dictionary, owners_of(lexicon.entry_size)
        marks_common = np.bincount(dictionary, lexicon.entry_common)[dictionary] > 0
        weight = np.where(marks_common & ~lexicon.entry_common, self.uncommon_entry, 1.0)
        weight *= np.maximum(lexicon.entry_weight, 1e-6)
        position = np.arange(len(entry)) - lexicon.entry_starts[entry]
        position *= lexicon.ranked[dictionary][entry]
        listed = weight[entry] * (1.0 + position) ** self.position_power
        # A translation that several entries give adds up.
        return pairs.extended(np.bincount(pairs.listed_pair, listed), 1)
