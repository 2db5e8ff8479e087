"""What context did to a document's words."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.explanation import Explanation
from cltc.lang.tokens import Kind
from cltc.model.arrays import Floats, Ints, ranges
from cltc.model.inference import Translations, translate

# Less of a word's probability than this is too small a shift to mention.
NOTICEABLE = 0.05


class Sense(NamedTuple):
    """One translation of one occurrence of a word."""

    text: str
    probability: float  # p(e|f,F)
    alone: float  # By the same method, in a document of this word alone.
    pair: int  # The model's number for it.


@dataclass(frozen=True, eq=False)
class ContextEffects:
    """A `word` is an index into the explanation's `words`, which stay unbuilt for speed."""

    explanation: Explanation

    def __len__(self) -> int:
        return len(self.sources)

    @property
    def translations(self) -> Translations:
        return self.explanation.inference.translations

    @property
    def sources(self) -> Ints:
        return self.explanation.read.documents.source

    @cached_property
    def pairs(self) -> Ints:
        return self.translations.pair

    @cached_property
    def alone(self) -> Floats:
        """Each cell's out-of-context probability."""
        translations = self.translations
        _, examples = np.unique(translations.word_type, return_index=True)
        documents = translations.documents.regrouped(examples, np.ones_like(examples))
        each_alone = translate(translations.candidates.translator, documents)
        return each_alone.probability[self.translations.candidate]

    @cached_property
    def shifts(self) -> Floats:
        """For each word, the share of its probability that context moved."""
        moved = np.abs(self.translations.probability - self.alone)
        return np.bincount(self.translations.word, moved, len(self)) / 2

    @cached_property
    def ranked(self) -> Ints:
        """The cells, with each word's likeliest first and ties in dictionary order."""
        return np.lexsort((-self.translations.probability, self.translations.word))

    @cached_property
    def likeliest(self) -> Ints:
        """Each word's likeliest pair."""
        return self.pairs[self.translations.likeliest]

    def cells(self, word: int) -> slice:
        return slice(*self.translations.starts[word : word + 2].tolist())

    def of(self, word: int) -> list[Sense]:
        """All of a word's translations, likeliest first."""
        cells = self.ranked[self.cells(word)]
        pairs = self.pairs[cells].tolist()
        return list(
            map(
                Sense,
                [self.text(word, pair) for pair in pairs],
                self.translations.probability[cells].tolist(),
                self.alone[cells].tolist(),
                pairs,
            )
        )

    def headword(self, word: int) -> str:
        return self.explanation.headwords[word]

    def text(self, word: int, pair: int) -> str:
        return self.explanation.model.gloss(pair, self.explanation.spans[word])

    def gloss(self, word: int) -> str:
        return self.text(word, int(self.likeliest[word]))

    def kind(self, word: int) -> Kind:
        return self.explanation.model.kind(int(self.likeliest[word]), self.explanation.spans[word])

    def reading(self, word: int) -> str:
        """The kana or pinyin of the likeliest translation's entry, if it has any."""
        model, pair = self.explanation.model, int(self.likeliest[word])
        if pair >= len(model.pairs.entry):
            return ""
        readings = model.lexicon.entry_reading
        own = readings[model.pairs.entry[pair]]
        if own:
            return own
        # A list of word pairs has no readings; another dictionary's serves if it leaves no doubt.
        others = {readings[n] for n in model.lexicon.entries_of(int(self.sources[word]))} - {""}
        return others.pop() if len(others) == 1 else ""

    @cached_property
    def by_headword(self) -> dict[str, list[int]]:
        """Each headword's occurrences."""
        found: dict[str, list[int]] = {}
        for word, headword in enumerate(self.explanation.headwords):
            found.setdefault(headword, []).append(word)
        return found

    def occurrences(self, word: int) -> list[int]:
        return self.by_headword[self.headword(word)]

    def mean_senses(self, headword: str) -> dict[int, tuple[str, float]]:
        """By pair, each translation and its mean probability over the word's occurrences."""
        words = np.array(self.by_headword.get(headword, []), int)
        starts = self.translations.starts
        cells = ranges(starts[words], starts[words + 1] - starts[words])
        pairs, first, which = np.unique(self.pairs[cells], return_index=True, return_inverse=True)
        owners = self.translations.word[cells[first]].tolist()
        totals = np.bincount(which, self.translations.probability[cells]).tolist()
        return {
            pair: (self.text(word, pair), total / len(words))
            for word, pair, total in zip(owners, pairs.tolist(), totals, strict=True)
        }

    def moved_most(self, most: int) -> list[int]:
        """The words that context moved furthest, each headword once. A pin is not context."""
        order = np.argsort(-self.shifts, kind="stable")
        firsts = order[np.sort(np.unique(self.sources[order], return_index=True)[1])]
        pins = self.explanation.pins
        moved = firsts[self.shifts[firsts] >= NOTICEABLE][: most + len(pins)].tolist()
        return [word for word in moved if self.headword(word) not in pins][:most]
