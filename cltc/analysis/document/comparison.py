"""Table 2 of the paper: how one word translates in two documents."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.context_effects import NOTICEABLE, ContextEffects
from cltc.analysis.wording import percent
from cltc.model.arrays import Floats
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
    headword: str
    difference: float  # The share of its probability that lies on other translations.
    glosses: tuple[str, ...]  # The likeliest in each document.


@dataclass(frozen=True, eq=False)
class Comparison:
    """Two documents under one model and method. A repeated word takes its occurrences' mean."""

    documents: tuple[ContextEffects, ...]

    @property
    def model(self) -> Model:
        return self.documents[0].explanation.model

    def has(self, headword: str | None) -> bool:
        return any(headword in effects.by_headword for effects in self.documents)

    @cached_property
    def shared(self) -> list[SharedWord]:
        """The words of both documents, the most differently translated first."""
        one, other = (effects.by_headword for effects in self.documents)
        words = []
        for headword in filter(other.__contains__, one):
            rows = self.table(headword)
            table = np.array([row.probabilities for row in rows])
            glosses = tuple(rows[best].text for best in table.argmax(axis=0))
            difference = float(np.abs(table[:, 0] - table[:, 1]).sum() / 2)
            words.append(SharedWord(headword, difference, glosses))
        return sorted(words, key=lambda word: -word.difference)

    def differences(self, side: int) -> Floats:
        """For each word of one document, its `SharedWord.difference`; NaN if it is not shared."""
        effects = self.documents[side]
        differences = np.full(len(effects), np.nan)
        for word in self.shared:
            differences[effects.by_headword[word.headword]] = word.difference
        return differences

    def table(self, headword: str) -> list[ComparedTranslation]:
        """Every translation of a word that either document has, likeliest first."""
        sides = [effects.mean_senses(headword) for effects in self.documents]
        rows = [
            ComparedTranslation(
                text, tuple(side.get(pair, ("", 0.0))[1] if side else None for side in sides), pair
            )
            for pair, (text, _) in (sides[0] | sides[1]).items()
        ]
        return sorted(rows, key=lambda row: -max(p or 0 for p in row.probabilities))

    def occurrence(self, side: int, headword: str | None, clicked: int | None) -> int | None:
        """The one to highlight: the clicked one, or else the first that reads as the mean does."""
        effects = self.documents[side]
        places = effects.by_headword.get(headword or "", [])
        if clicked in places or not places:
            return clicked if places else None
        best = max(self.table(str(headword)), key=lambda row: row.probabilities[side] or 0)
        return places[int(np.argmax(effects.likeliest[places] == best.pair))]

    def averaging(self, headword: str) -> str:
        """Says which figures are means, if any are."""
        counts = [len(effects.by_headword.get(headword, [])) for effects in self.documents]
        means = [f"{n:,} in document {side}" for side, n in enumerate(counts, 1) if n > 1]
        if not means:
            return ""
        return f"These are means over its occurrences ({', '.join(means)})."

    def story(self, headword: str) -> str:
        """How the documents differ on this word, in one plain sentence."""
        rows = self.table(headword)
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
