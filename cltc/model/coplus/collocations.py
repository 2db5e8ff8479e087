"""A translation counts more when the English documents put it beside those of its neighbours."""

import re
from dataclasses import dataclass
from itertools import chain
from typing import ClassVar

import numpy as np

from cltc.lang import english
from cltc.model.arrays import (
    Array,
    Floats,
    Ints,
    Numbering,
    Shape,
    ranks,
    within_budget,
    without_each,
)
from cltc.model.factor import ContextFactor, Corpora
from cltc.model.inference import Candidates, Context, Translations, Translator
from cltc.model.knowledge import Knowledge

# The most widespread words. More gain nothing, and these fit a dense table, which is fast to read.
MOST_WORDS = 4096
MOST_CHARACTERS = 50_000_000
_SENTENCE_END = re.compile(r"""[.!?]["'”’]? """)
_FIXED_POINT = 8  # The table holds lifts as bytes, in eighths. Finer ones choose no better.
_STRETCH = 4096  # So many cells' intermediate results stay in the processor's cache.
_WORDS = Shape(np.integer, ("collocations",), least=0, indexes="collocated words")


@dataclass(frozen=True)
class Collocations(ContextFactor):
    """The product over the neighbours of their translations' mean lift ** (strength / distance).

    The lift of two English words is how often they stood together, over what chance would give.
    """

    name, label = "collocations", "The words next to it"
    reason = "Some English words keep company, like “strong” and “yen”."
    relation = "next to"
    from_english = True
    stores: ClassVar = {
        "collocation_totals": Shape(np.floating, ("collocated words",), least=0),
        # A pair has no order: its more widespread word comes first.
        "collocation_first": _WORDS,
        "collocation_second": _WORDS,
        "collocation_counts": Shape(np.uint16, ("collocations",)),
    }

    strength: float = 0.36
    window: int = 2  # Content words on each side, in both languages.
    smoothing: float = 1.0  # Added to both counts of a lift.
    # Rarer pairs are not stored, so that no document can be read back out of a model.
    fewest_documents: int = 3
    # One sense per discourse: the weight of the neighbours of the word's other occurrences.
    elsewhere: float = 1.0
    neighbour_translations: int = 3  # Only the likeliest are consulted.
    least_prior: float = 0.01  # A less likely translation is not looked up.

    def fit(self, known: Knowledge, before: Translator, corpora: Corpora) -> dict[str, Array]:
        size = min(known.vocabulary.content, MOST_WORDS)
        words, sentence, document = _distinct_sentences(corpora.english, known)
        keys = [np.zeros(0, np.int64)]
        for gap in range(1, self.window + 1):
            low, high = np.minimum(words[:-gap], words[gap:]), np.maximum(words[:-gap], words[gap:])
            kept = (sentence[:-gap] == sentence[gap:]) & (high < size)
            keys.append(((document[gap:] * size + low) * size + high)[kept])
        # Asking for counts makes NumPy sort, which is several times faster here than hashing.
        once_a_document, _ = np.unique(np.concatenate(keys), return_counts=True)
        pairs, counts = np.unique(once_a_document % size**2, return_counts=True)
        first, second = np.divmod(pairs, size)
        kept = counts >= self.fewest_documents
        totals = np.bincount(first, counts, size) + np.bincount(second, counts, size)
        return {
            "collocation_totals": totals.astype(np.float32),
            "collocation_first": first[kept].astype(np.int16),
            "collocation_second": second[kept].astype(np.int16),
            "collocation_counts": np.minimum(counts[kept], 2**16 - 1).astype(np.uint16),
        }

    def context(self, known: Knowledge) -> Context:
        totals = known.learned["collocation_totals"][:MOST_WORDS]
        size = len(totals)
        rates = totals / np.float32(max(totals.sum(), 1) ** 0.5)

        def lift(counts: Array | int, expected: Floats) -> Floats:
            above, below = counts + np.float32(self.smoothing), expected + self.smoothing
            return (_FIXED_POINT * above / below + 0.5).clip(1, 255)

        # The last row and column stand for every other word, which says nothing.
        table = np.full((size + 1, size + 1), _FIXED_POINT, np.uint8)
        for first in range(0, size, 32):
            rows = slice(first, min(first + 32, size))
            table[rows, :size] = lift(0, np.outer(rates[rows], rates))
        low, high = known.learned["collocation_first"], known.learned["collocation_second"]
        inside = np.maximum(low, high) < size
        low, high, counts = low[inside], high[inside], known.learned["collocation_counts"][inside]
        table[low, high] = table[high, low] = lift(counts, rates[low] * rates[high])
        return _Collocations(self, table)


def _distinct_sentences(texts: list[str], known: Knowledge) -> tuple[Ints, Ints, Ints]:
    """Each content word's number, with its sentence and its document.

    A repeated sentence is read once, so copies of a document do not pass for several documents.
    """
    seen: set[str] = set()

    def words_of(text: str) -> list[str]:
        lines = english.plain(_SENTENCE_END.sub("\n", text)).split("\n")
        new = [line for line in dict.fromkeys(map(str.strip, lines)) if line not in seen]
        seen.update(new)
        return f"<document> {' <sentence> '.join(new)}".split()

    read = within_budget(np.array([len(text) for text in texts], int), MOST_CHARACTERS).tolist()
    spellings = Numbering(["<document>", "<sentence>"])
    spelling = spellings(chain.from_iterable(words_of(texts[number]) for number in read))
    content, index = known.vocabulary.content, known.pairs.stem_index
    numbers = [index.get(stem, content) for stem in english.stems(spellings.strings)]
    words = np.array(numbers, np.int32)[spelling]
    kept = words < content
    sentence, document = (np.cumsum(spelling <= mark, dtype=int)[kept] for mark in (1, 0))
    return words[kept], sentence, document


@dataclass(frozen=True, eq=False)
class _Collocations:
    settings: Collocations
    table: Ints

    def weigh(self, translations: Translations) -> Floats:
        candidates = translations.candidates
        rows = self._rows(candidates)
        cells = np.flatnonzero(self._looked_up(candidates, rows)[translations.candidate])
        word, candidate = translations.word[cells], translations.candidate[cells]
        neighbours = self._neighbours(translations)
        own = self._evidence(candidates, rows, neighbours, word, candidate).sum(axis=0)

        # The first occurrence of each word in its document gathers the others' evidence.
        first, occurrences = translations.occurrences
        gathered = cells + (translations.starts[first] - translations.starts[:-1])[word]
        others = np.bincount(gathered, own)[gathered] - own
        factor = np.ones(len(translations.word), np.float32)
        evidence = own + self.settings.elsewhere * others / occurrences[word]
        factor[cells] = np.exp(self.settings.strength * evidence, dtype=np.float32)
        return factor

    def blanked(self, translations: Translations, word: int) -> Floats:
        candidates, own = translations.candidates, translations.candidates_of(word)
        rows = self._rows(candidates)
        same = np.flatnonzero(translations.word_type == translations.word_type[word])
        neighbours = self._neighbours(translations)
        words, candidate = same.repeat(len(own)), np.tile(own, len(same))
        evidence = self._evidence(candidates, rows, neighbours, words, candidate)
        evidence *= np.where(words == word, 1, self.settings.elsewhere / len(same))
        by_type = np.zeros((len(candidates.sources) + 1, len(own)))
        np.add.at(by_type, (neighbours[:, words], candidate - own[0]), evidence)
        by_type *= self.settings.strength * self._looked_up(candidates, rows)[own]
        return np.exp(without_each(by_type[:-1]))

    def _rows(self, candidates: Candidates) -> Ints:
        """Each candidate's row of the table. A phrase stands for its least widespread word."""
        words = candidates.words
        rarest = np.maximum.reduceat(words.indices, words.indptr[:-1])
        return np.minimum(rarest, len(self.table) - 1)

    def _looked_up(self, candidates: Candidates, rows: Ints) -> Array:
        prior = candidates.prior
        return (rows < len(self.table) - 1) & (prior >= self.settings.least_prior) & (prior < 1)

    def _neighbours(self, translations: Translations) -> Ints:
        """(places in the window, words): the word type there, or one past the last for none."""
        types, sentence = translations.word_type, translations.documents.sentence
        window, nobody = self.settings.window, len(translations.candidates.sources)
        neighbours = np.full((window, 2, len(types)), nobody)
        for gap, (before, after) in enumerate(neighbours, 1):
            linked = (sentence[:-gap] == sentence[gap:]) & (types[:-gap] != types[gap:])
            np.copyto(before[gap:], types[:-gap], where=linked)
            np.copyto(after[:-gap], types[gap:], where=linked)
        return neighbours.reshape(2 * window, len(types))

    def _evidence(
        self, candidates: Candidates, rows: Ints, neighbours: Ints, word: Ints, candidate: Ints
    ) -> Floats:
        """(places in the window, cells): each neighbour's log mean lift, over its distance."""
        most, width = self.settings.neighbour_translations, len(self.table)
        order = np.argsort(candidates.owner - candidates.prior / 2, kind="stable")
        rank = ranks(candidates.owner)
        likeliest, place = order[rank < most], (rank[rank < most], candidates.owner[rank < most])
        offsets = np.full((most, len(candidates.sources) + 1), (width - 1) * width)
        weights = np.zeros(offsets.shape, np.float32)
        offsets[place], weights[place] = rows[likeliest] * width, candidates.prior[likeliest]
        weights[0, -1] = 1
        weights /= weights.sum(axis=0) * _FIXED_POINT

        lifts = np.zeros((len(neighbours), len(word)), np.float32)
        table, column = self.table.ravel(), rows[candidate]
        for first in range(0, len(word), _STRETCH):
            cells = slice(first, first + _STRETCH)
            types = neighbours.take(word[cells], axis=1)
            for offset, weight in zip(offsets, weights, strict=True):
                found = table.take(offset.take(types) + column[cells])
                lifts[:, cells] += found * weight.take(types)
        distances = np.arange(1, self.settings.window + 1, dtype=np.float32).repeat(2)
        return np.log(lifts) / distances[:, None]
