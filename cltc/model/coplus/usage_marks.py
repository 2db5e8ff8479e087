"""A sense that the dictionary marks as archaic, rare, slang, vulgar or regional counts less."""

from dataclasses import dataclass

import numpy as np

from cltc.model.arrays import Floats
from cltc.model.factor import PairFactor
from cltc.model.inference import Translator
from cltc.model.knowledge import Knowledge
from cltc.readers.marks import Mark

# A gloss such as "particle" is no translation at all.
_DESCRIPTION = 1e-6


@dataclass(frozen=True)
class UsageMarks(PairFactor):
    name, label = "marks", "Marked rare or slang"
    reason = "Archaic, slang and vulgar meanings are seldom meant."

    unusual: float = 0.25

    def values(self, known: Knowledge, before: Translator) -> Floats:
        marks, of_any = known.lexicon.listed_marks, known.pairs.of_any_listing
        values = np.where(of_any(marks & int(Mark.UNUSUAL) == 0, True), 1, self.unusual)
        return np.where(of_any(marks & int(Mark.DESCRIPTION) == 0, True), values, _DESCRIPTION)
