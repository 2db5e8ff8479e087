"""One short sentence, read by every method."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Explanation, explain
from cltc.analysis.document.margin_breakdown import EnglishCount, MarginBreakdown
from cltc.lang.tokens import Kind
from cltc.model.model import Model, ReadDocument

PAPER = "co"
MOST_WORDS = 20


class FoundWord(NamedTuple):
    written: str
    kind: Kind
    headword: str  # Empty for grammar, and if the dictionary lacks it.
    reading: str
    translations: list[str]  # In dictionary order. A grammar word may have one hint.
    negated: bool


@dataclass(frozen=True, eq=False)
class Worked:
    """A `word` is a place among the sentence's words that have translations."""

    model: Model
    text: str
    shortened: bool
    _effects: dict[str, ContextEffects] = field(default_factory=dict)

    def under(self, method: str = PAPER) -> ContextEffects:
        if method not in self._effects:
            self._effects[method] = ContextEffects(explain(self.model, self.text, method))
        return self._effects[method]

    @property
    def explanation(self) -> Explanation:
        return self.under().explanation

    @property
    def read(self) -> ReadDocument:
        return self.explanation.read

    @property
    def headwords(self) -> list[str]:
        return self.explanation.headwords

    @property
    def counts(self) -> list[EnglishCount]:
        return MarginBreakdown(self.explanation).english_counts()

    @property
    def idf(self) -> dict[str, float]:
        """Of the English words in `counts`."""
        inference = self.explanation.inference
        english = inference.translations.counts.indices.tolist()
        return {self.model.english_words[e]: float(inference.classifier.idf[e]) for e in english}

    @property
    def length(self) -> float:
        """Of the features before they are scaled to length one."""
        idf = self.idf
        return math.hypot(*(math.log1p(each.expected) * idf[each.english] for each in self.counts))

    def scale(self, method: str = PAPER) -> tuple[float, float]:
        """The inverse temperature of this sentence's classes, and the classifier's usual one."""
        inference = self.under(method).explanation.inference
        return float(inference.inverse_temperature[0]), inference.classifier.inverse_temperature

    def translations(self, word: int) -> list[str]:
        """In dictionary order, like the word's cells."""
        effects = self.under()
        texts = {sense.pair: sense.text for sense in effects.of(word)}
        return [texts[pair] for pair in effects.pairs[effects.cells(word)].tolist()]

    def word_to_follow(self, *wanted: str) -> int:
        """The first of `wanted` that the sentence has, or else the word that context moved most."""
        headwords = self.headwords
        found = (headwords.index(headword) for headword in wanted if headword in headwords)
        return next(found, int(np.argmax(self.under().shifts)))

    def found_words(self) -> list[FoundWord]:
        """Grammar words too, in their places."""
        effects, place_of = self.under(), {span: n for n, span in enumerate(self.explanation.spans)}
        found = []
        for span in sorted(self.read.words + self.read.grammar, key=lambda span: span.start):
            written = self.text[span.start : span.end]
            if (word := place_of.get(span)) is None:
                hint = [span.gloss] if span.kind == "grammar" and span.gloss else []
                found.append(FoundWord(written, span.kind, "", "", hint, span.negated))
            else:
                entry = effects.headword(word), effects.reading(word), self.translations(word)
                found.append(FoundWord(written, effects.kind(word), *entry, span.negated))
        return found


def work(model: Model, text: str) -> Worked:
    """Only the first MOST_WORDS words are kept: more would not fit on a screen."""
    words = model.read(text).words
    if len(words) <= MOST_WORDS:
        return Worked(model, text, False)
    return Worked(model, text[: words[MOST_WORDS - 1].end], True)
