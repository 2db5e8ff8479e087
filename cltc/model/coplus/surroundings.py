"""A translation counts more when its vector is near those of the words around it."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cltc.model.arrays import Floats, paired_dots, without_each
from cltc.model.coplus.word_vectors import embed
from cltc.model.factor import ContextFactor
from cltc.model.inference import Context, Translations
from cltc.model.knowledge import Knowledge

# So many words' context vectors stay in the processor's cache.
_STRETCH = 1024


@dataclass(frozen=True)
class Surroundings(ContextFactor):
    """exp(strength * the cosine of a translation and its context vector)."""

    name, label = "context", "The passage around it"
    reason = "Neighbours tell more than a broad topic."

    strength: float = 2.5
    window: int = 12  # Words on each side.
    # The whole document, however long, weighs as much as this many words of the window.
    document_weight: float = 5.0

    def context(self, known: Knowledge) -> Context:
        return _Surroundings(self, known.english_vectors, known.english_idf)


@dataclass(frozen=True, eq=False)
class _Surroundings:
    settings: Surroundings
    vectors: Floats
    idf: Floats

    def weigh(self, translations: Translations) -> Floats:
        fit = np.empty(len(translations.word), np.float32)
        if not len(fit):
            return fit
        candidates, starts = translations.candidates, translations.starts
        side = self.settings.window
        vectors, means = embed(candidates.words, candidates.mean, self.vectors, self.idf)
        nearby, share = self._weights(translations)
        whole = (translations.type_counts @ means) * share[:, None]
        padded = np.pad(translations.word_type, side)
        for first in range(0, len(nearby), _STRETCH):
            words = slice(first, first + _STRETCH)
            in_order = means.take(padded[first : first + _STRETCH + 2 * side], axis=0)
            windows = sliding_window_view(in_order, 2 * side + 1, axis=0)
            around = (windows @ nearby[words, :, None])[:, :, 0]
            around += whole.take(translations.documents.document[words], axis=0)
            cells = slice(starts[first], starts[first + len(around)])
            word = translations.word[cells] - first
            dots = paired_dots(around, word, vectors, translations.candidate[cells])
            fit[cells] = dots * self._scale(around)[word]
        return np.exp(fit)

    def blanked(self, translations: Translations, word: int) -> Floats:
        candidates, side = translations.candidates, self.settings.window
        vectors, means = embed(candidates.words, candidates.mean, self.vectors, self.idf)
        nearby, share = self._weights(translations)
        window = np.pad(translations.word_type, side)[word : word + 2 * side + 1]
        weights = np.bincount(window, nearby[word], len(means))
        weights = weights + share * translations.type_counts.toarray()[0]
        around = without_each(weights[:, None] * means)
        # One scale for all rows. Normalising each would make any word seem to push against the
        # translation, merely because the others weigh more without it.
        around *= self._scale(around[-1])
        return np.exp(around @ vectors[translations.candidates_of(word)].T)

    def _scale(self, around: Floats) -> Floats:
        """What normalises context vectors to `strength`. Those shorter than one stay shorter."""
        return self.settings.strength / np.maximum(np.sqrt(np.vecdot(around, around)), 1)

    def _weights(self, translations: Translations) -> tuple[Floats, Floats]:
        """The weights of the places in each word's window, and of any word in each document."""
        documents, side = translations.documents, self.settings.window
        types, document = translations.word_type, documents.document
        nearby = np.zeros((2 * side + 1, len(types)), np.float32)
        for gap in range(1, side + 1):
            linked = (document[:-gap] == document[gap:]) & (types[:-gap] != types[gap:])
            nearby[side - gap, gap:] = nearby[side + gap, :-gap] = linked
        share = (self.settings.document_weight / np.maximum(documents.sizes, 1)).astype(np.float32)
        # A word is no evidence about itself: subtract its own share of the document vector.
        nearby[side] = -share[document] * translations.occurrences[1]
        return nearby.T, share
