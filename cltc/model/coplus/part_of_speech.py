"""A sense counts less when its part of speech or its reading does not fit the sentence."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from cltc.lang import Tag
from cltc.model.arrays import Floats, Ints, normalise_groups
from cltc.model.factor import Factor
from cltc.model.inference import Candidates, Translator
from cltc.model.knowledge import Knowledge
from cltc.model.lexicon import cues
from cltc.readers.marks import Mark

_NOMINAL = Mark.NOUN | Mark.NUMERAL | Mark.COUNTER | Mark.NAME
_ANY = Mark.PART_OF_SPEECH
# The parts of speech that may stand where a word has this tag. Any may, under the others.
_FITTING = {
    Tag.NOUN: _NOMINAL | Mark.ADJECTIVE,
    Tag.VERB: Mark.VERB | Mark.AUXILIARY,
    Tag.AUXILIARY: Mark.VERB | Mark.AUXILIARY,
    Tag.ADJECTIVE: Mark.ADJECTIVE,
    Tag.ADVERB: Mark.ADVERB,
    Tag.AFFIX: Mark.AFFIX | Mark.COUNTER,
    Tag.NOT_NOUN: _ANY & ~(Mark.NOUN | Mark.NAME),
}
_FITS = np.array([_FITTING.get(tag, _ANY) for tag in Tag])


@dataclass(frozen=True)
class PartOfSpeech(Factor):
    name, label = "part_of_speech", "Part of speech"
    reason = "A noun's meanings seldom suit a verb, or a name."

    misfit: float = 0.3
    misread: float = 0.3
    unexpected_name: float = 0.1  # A name's sense, where nothing in the sentence suggests one.
    # The odds that a word is a name, where the sentence suggests it and where it leaves no doubt.
    name_odds: float = 6.0
    sure_name_odds: float = 100.0

    def added_to(self, before: Translator, known: Knowledge) -> Translator:
        return replace(before, cued=before.cued | {self.name: partial(self._values, known)})

    def _values(self, known: Knowledge, candidates: Candidates) -> Floats:
        pairs, pair, owner = known.pairs, candidates.pair, candidates.owner
        tag = cues.tags(candidates.cues)[owner]
        parts = pairs.parts_of_speech[pair]
        values = np.where(parts & _FITS[tag], 1.0, self.misfit)
        own = pairs.source[pair] == candidates.sources[owner]
        values[
            own & (pairs.entry_bits[pair] & ~cues.misread_entries(candidates.cues)[owner] == 0)
        ] *= self.misread
        # The sentence leaves little doubt between "il est" and "l'est", "a été" and "cet été".
        ruled_out = (tag == Tag.AUXILIARY) | (tag == Tag.NOUN)
        values[~own & ruled_out] *= self.misfit**3
        values[(tag < Tag.MAYBE_NAME) & pairs.only_names[pair]] *= self.unexpected_name
        return values * self._favouring_names(candidates, tag, values)

    def _favouring_names(self, candidates: Candidates, tag: Ints, values: Floats) -> Floats:
        """Frequency would bury a rare name, so set the odds of a word's names as a whole."""
        named = (tag >= Tag.LIKELY_NAME) & candidates.translator.pairs.may_name[candidates.pair]
        weights = candidates.translator.weights[candidates.pair] * values
        share = np.bincount(candidates.owner, normalise_groups(weights, candidates.owner) * named)
        share = np.clip(share, 1e-12, 1 - 1e-12)[candidates.owner]
        odds = np.where(tag == Tag.SURE_NAME, self.sure_name_odds, self.name_odds)
        return np.where(named, np.maximum(odds * (1 - share) / share, 1), 1)
