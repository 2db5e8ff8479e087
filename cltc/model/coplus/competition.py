"""An English word counts less when much of the source text already translates as it."""

from dataclasses import dataclass

import numpy as np

from cltc.model.arrays import Floats, normalise_groups, owners_of
from cltc.model.factor import PairFactor
from cltc.model.inference import Translator
from cltc.model.knowledge import Knowledge


@dataclass(frozen=True)
class Competition(PairFactor):
    name, label = "competition", "Competition from other words"
    reason = "Words should not all pile onto one translation."

    power: float = -0.5
    rounds: int = 3

    def values(self, known: Knowledge, before: Translator) -> Floats:
        pairs, sources = known.pairs, np.flatnonzero(known.source_counts)
        used, owner = pairs.of(sources), owners_of(pairs.sizes[sources])
        column, counts = pairs.translation[used], known.source_counts[sources][owner]
        factor = np.ones(len(pairs.lengths))
        for _ in range(self.rounds):
            expected = normalise_groups(before.weights[used] * factor[column], owner) * counts
            factor = (1.0 + np.bincount(column, expected, len(factor))) ** self.power
        return factor[pairs.translation]
