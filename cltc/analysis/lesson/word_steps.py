"""How one word of the sentence gets its translation probabilities."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.lesson.topic_steps import topic_groups
from cltc.analysis.lesson.worked import PAPER, Worked
from cltc.model.arrays import Floats, Ints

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


@dataclass(frozen=True, eq=False)
class WordSteps:
    """Every list of probabilities follows `columns`, whose last may fold several translations."""

    worked: Worked
    word: int

    @property
    def headword(self) -> str:
        return self.worked.under().headword(self.word)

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
        pairs = self.worked.under().pairs[self._cells][self._order]
        return [self.worked.model.gloss(pair) for pair in pairs.tolist()]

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
        effects = other.under()
        cells = effects.cells(other.headwords.index(self.headword))
        return self._folded(effects.translations.probability[cells])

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
        translations = self.worked.under(PAPER).translations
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

    def factor_by_factor(self, method: str) -> dict[str, list[float]]:
        """The probabilities as each of the method's factors is multiplied in."""
        factors = self.worked.under(method).translations.factors(self._cells)
        running = np.cumprod(list(factors.values()), axis=0)
        return {
            name: self._folded(row / row.sum()) for name, row in zip(factors, running, strict=True)
        }
