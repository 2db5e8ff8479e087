"""How one word of the sentence gets its translation probabilities."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.sources import word_notes
from cltc.analysis.lesson.topic_steps import topic_groups
from cltc.analysis.lesson.worked import Worked
from cltc.model.arrays import Floats, Ints
from cltc.model.factor import Factor

COLUMNS = 5


class TopicRow(NamedTuple):
    topic: int | None  # None stands for all the other topics together.
    weight: float  # p(z|F)
    probabilities: list[float]  # p(e|f,z)


class Product(NamedTuple):
    """The terms of p(e|f,z) in one topic."""

    translation: str
    in_topic: float | None  # p(e|z). None for the folded translations, like `translated`.
    translated: float | None  # p(f|e)
    product: float
    probability: float


class FactorRow(NamedTuple):
    factor: Factor
    multipliers: list[float]  # Scaled so that the probabilities still sum to one.
    probabilities: list[float]  # The row before, times the multipliers.


@dataclass(frozen=True, eq=False)
class WordSteps:
    """Every list of probabilities follows `columns`, whose last may fold several translations."""

    worked: Worked
    word: int

    @property
    def headword(self) -> str:
        return self.worked.under().headword(self.word)

    @property
    def notes(self) -> list[str]:
        """On translations that an added dictionary gave."""
        senses = self.worked.under().of(self.word)
        return word_notes(self.worked.model, {sense.pair: sense.text for sense in senses})

    @cached_property
    def _cells(self) -> slice:
        return self.worked.under().cells(self.word)

    @cached_property
    def _order(self) -> Ints:
        """The shown translations first, ordered out of context so that columns stay put."""
        effects = self.worked.under()
        here, alone = effects.translations.probability[self._cells], effects.alone[self._cells]
        folded = np.argsort(np.argsort(-np.maximum(here, alone), kind="stable")) >= self.shown
        return np.lexsort((-alone, folded))

    @cached_property
    def translations(self) -> list[str]:
        texts = self.worked.translations(self.word)
        return [texts[n] for n in self._order]

    @cached_property
    def shown(self) -> int:
        """How many translations have a column of their own."""
        count = self._cells.stop - self._cells.start
        return COLUMNS - 1 if count > COLUMNS else count

    @property
    def columns(self) -> list[str]:
        rest = len(self.translations) - self.shown
        return self.translations[: self.shown] + [f"{rest}\u00a0more"] * bool(rest)

    def _folded(self, values: Floats) -> list[float]:
        ordered = values[self._order].tolist()
        rest = ordered[self.shown :]
        return ordered[: self.shown] + [sum(rest)] * bool(rest)

    def under(self, method: str) -> list[float]:
        """p(e|f,F)."""
        return self._folded(self.worked.under(method).translations.probability[self._cells])

    def elsewhere(self, other: Worked) -> list[float]:
        """p(e|f,F) of the same word in another sentence that has it."""
        there = other.under().of(other.headwords.index(self.headword))
        # Another occurrence may offer other translations, such as those of a second lemma.
        probability = {sense.text: sense.probability for sense in there}
        shown = [probability.pop(text, 0.0) for text in self.translations[: self.shown]]
        return shown + [sum(probability.values())] * (len(self.columns) - self.shown)

    def term(self, method: str, *names: str) -> list[float]:
        """The product of some of a method's factors, for the translations with a column."""
        factors = self.worked.under(method).translations.factors(self._cells)
        return self._folded(np.prod([factors[name] for name in names], axis=0))[: self.shown]

    def in_topics(self) -> list[TopicRow]:
        """The likeliest topics first. Their rows, weighted, sum to `under("co")`."""
        translations = self.worked.under().translations
        rows, weights = translations.candidate[self._cells], translations.topics[0]
        table, mixing = translations.candidates.by_topic[rows], weights + 1e-300
        return [
            TopicRow(z, weights[n].sum(), self._folded(np.average(table[:, n], 1, mixing[n])))
            for z, n in topic_groups(weights, 4, weights)
        ]

    def products(self, topic: int) -> list[Product]:
        translations = self.worked.under().translations
        factors = translations.factors(self._cells)
        phi = translations.candidates.phi[translations.candidate[self._cells], topic]
        phi, theta = phi * factors["phrase"], factors["table"]
        products = self._folded(phi * theta)
        terms = [(float(phi[n]), float(theta[n])) for n in self._order[: self.shown]]
        return [
            Product(name, in_topic, translated, product, product / sum(products))
            for name, (in_topic, translated), product in zip(
                self.columns, [*terms, (None, None)], products, strict=False
            )
        ]

    def factor_by_factor(self, method: str) -> list[FactorRow]:
        """From equal shares, as each of the method's factors is multiplied in."""
        factors = self.worked.model.factors(method)
        before, rows = np.full(len(self._order), 1 / len(self._order)), []
        for name, values in self.worked.under(method).translations.factors(self._cells).items():
            after = before * values / (before @ values)
            probabilities = self._folded(after)
            multipliers = np.divide(probabilities, np.maximum(self._folded(before), 1e-300))
            rows.append(FactorRow(factors[name], multipliers.tolist(), probabilities))
            before = after
        return rows
