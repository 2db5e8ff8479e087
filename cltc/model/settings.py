"""Everything that can be set in `co-plus`. A model keeps the settings that it was trained with."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from cltc.model.arrays import Shape
from cltc.model.coplus.classifier_settings import ClassifierSettings
from cltc.model.coplus.collocations import Collocations
from cltc.model.coplus.competition import Competition
from cltc.model.coplus.compounds import Compounds
from cltc.model.coplus.dictionary_order import DictionaryOrder
from cltc.model.coplus.frequency import Frequency
from cltc.model.coplus.part_of_speech import PartOfSpeech
from cltc.model.coplus.surroundings import Surroundings
from cltc.model.coplus.topic_lift import TopicLift
from cltc.model.coplus.usage import Usage
from cltc.model.coplus.usage_marks import UsageMarks
from cltc.model.factor import Factor
from cltc.model.methods import DEFAULT_METHOD
from cltc.model.paper.factors import PAPER_FACTORS

# A factor is fitted on top of those before it.
FACTORS: tuple[Factor, ...] = (
    DictionaryOrder(),
    UsageMarks(),
    PartOfSpeech(),
    Frequency(),
    Compounds(),
    Competition(),
    Collocations(),
    Usage(),
    TopicLift(),
    Surroundings(),
)


@dataclass(frozen=True)
class Settings:
    factors: tuple[Factor, ...] = FACTORS
    dimensions: int = 100  # Of the word vectors, at most.
    classifier: ClassifierSettings = field(default_factory=ClassifierSettings)

    @property
    def methods(self) -> dict[str, tuple[Factor, ...]]:
        """Every method's factors."""
        return PAPER_FACTORS | {DEFAULT_METHOD: self.factors}

    @property
    def stores(self) -> dict[str, Shape]:
        """The arrays of `Knowledge.learned`."""
        stores = {"source_counts": Shape(np.floating, ("sources",), least=0)}
        for factors in self.methods.values():
            for factor in factors:
                stores |= factor.stores
        return stores

    def without(self, name: str) -> Self:
        return replace(self, factors=tuple(f for f in self.factors if f.name != name))

    def changing(self, name: str, **constants: Any) -> Self:
        """With other constants in one factor, or in "classifier"."""
        if name == "classifier":
            return replace(self, classifier=replace(self.classifier, **constants))
        factors = [replace(f, **constants) if f.name == name else f for f in self.factors]
        return replace(self, factors=tuple(factors))


DEFAULTS = Settings()
