"""Table 2 of the paper: how one word translates in two documents."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.context_effects import NOTICEABLE, ContextEffects
from cltc.analysis.document.pins import named
from cltc.analysis.wording import percent
from cltc.model.arrays import Floats, Ints
from cltc.model.methods import METHODS
from cltc.model.model import Model

PAPER_WORD = "拘束"
# Andrade et al. (2015), Table 2: a military report, then a terror report.
PAPER_TABLE = {"restrict": (0.33, 0.02), "restrain": (0.10, 0.00), "custody": (0.57, 0.98)}


class ComparedTranslation(NamedTuple):
    """One translation's p(e|f,F) in each document; None in one that lacks the word."""

    text: str
    probabilities: tuple[float | None, ...]
    pair: int


class SharedWord(NamedTuple):
    source: int
    headword: str
    difference: float  # The share of its probability that lies on other translations.
    glosses: tuple[str, ...]  # The likeliest in each document.


@dataclass(frozen=True, eq=False)
class Comparison:
    """Two documents under one model and method. A repeated word takes its occurrences' mean."""

    documents: tuple[ContextEffects, ContextEffects]

    @property
    def model(self) -> Model:
        return self.documents[0].explanation.model

    @cached_property
    def _means(self) -> list[tuple[Ints, Floats]]:
        """For each document, its distinct pairs in order, and their mean probabilities."""
        means: list[tuple[Ints, Floats]] = []
        for effects in self.documents:
            pairs, which, counts = np.unique(effects.pairs, return_inverse=True, return_counts=True)
            means.append((pairs, np.bincount(which, effects.translations.probability) / counts))
        return means

    def _probabilities(self, source: int) -> list[Floats]:
        """In dictionary order; empty for a document that lacks the word."""
        edges = self.model.pairs.starts[source : source + 2]
        return [means[slice(*np.searchsorted(pairs, edges))] for pairs, means in self._means]

    @cached_property
    def shared(self) -> list[SharedWord]:
        """The words of both documents, the most differently translated first."""
        model, words = self.model, []
        one, other = self.documents
        for source in np.intersect1d(one.sources, other.sources).tolist():
            first, second = sides = self._probabilities(source)
            glosses = tuple(model.gloss(model.pairs.starts[source] + p.argmax()) for p in sides)
            difference = float(np.abs(first - second).sum() / 2)
            words.append(SharedWord(source, model.headword(source), difference, glosses))
        return sorted(words, key=lambda word: -word.difference)

    def find(self, headword: str) -> int | None:
        """The source word that either document writes as `headword`."""
        every = np.concatenate([each.sources for each in self.documents])
        return next(iter(named(self.model, every, headword)), None)

    def differences(self, side: int) -> Floats:
        """For each word of one document, its `SharedWord.difference`; NaN if it is not shared."""
        known = {word.source: word.difference for word in self.shared}
        return np.array([known.get(f, np.nan) for f in self.documents[side].sources.tolist()])

    def table(self, source: int) -> list[ComparedTranslation]:
        """Every translation of a word that either document has, likeliest first."""
        sides = self._probabilities(source)
        rows = [
            ComparedTranslation(
                self.model.gloss(pair), tuple(float(p[n]) if len(p) else None for p in sides), pair
            )
            for n, pair in enumerate(self.model.pairs.of(np.array([source])).tolist())
        ]
        return sorted(rows, key=lambda row: -max(p or 0 for p in row.probabilities))

    def story(self, source: int) -> str:
        """How the documents differ on this word, in one plain sentence."""
        headword, rows = self.model.headword(source), self.table(source)
        if None in rows[0].probabilities:
            lacking = rows[0].probabilities.index(None) + 1
            return f"Document {lacking} does not have {headword}. Coloured words are in both."
        if len(rows) == 1:
            return f"{headword} has one translation, “{rows[0].text}”."
        if not METHODS[self.documents[0].explanation.method].uses_topics:
            return f"This method ignores context, so {headword} is the same in every document."
        table = np.array([row.probabilities for row in rows])
        gaps = np.abs(table[:, 0] - table[:, 1])
        if gaps.sum() / 2 < NOTICEABLE:
            return f"{headword} translates almost alike in both, most likely as “{rows[0].text}”."
        first, second = table.argmax(axis=0)
        if first != second:
            return (
                f"{headword} most likely means “{rows[first].text}” in document 1 "
                f"({percent(table[first, 0])}), but “{rows[second].text}” in document 2 "
                f"({percent(table[second, 1])})."
            )
        widest = gaps.argmax()
        one, two = map(percent, table[widest])
        subject = "it" if widest == first else f"“{rows[widest].text}”"
        return (
            f"“{rows[first].text}” leads in both, but {subject} has {one} in document 1 "
            f"and {two} in document 2."
        )


def printed(model: Model, pair: int) -> tuple[float, float] | None:
    """The paper's two figures for a translation of `PAPER_WORD`, if it has that translation."""
    return next((PAPER_TABLE[form] for form, _ in model.entries(pair) if form in PAPER_TABLE), None)
