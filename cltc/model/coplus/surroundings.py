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

    name, label = "context", "The words around it"
    reason = "Neighbours tell more than a broad topic."

    strength: float = 2.5
    window: int = 8  # Words on each side.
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
        candidates, starts, side = (
            translations.candidates,
            translations.starts,
            self.settings.window,
        )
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
            around *= self._scale(around)
            cells = slice(starts[first], starts[first + len(around)])
            fit[cells] = paired_dots(
                around, translations.word[cells] - first, vectors, translations.candidate[cells]
            )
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
        around *= self._scale(around[-1:])
        return np.exp(around @ vectors[translations.candidates_of(word)].T)

    def _scale(self, around: Floats) -> Floats:
        """What normalises context vectors to `strength`. Those shorter than one stay shorter."""
        return (self.settings.strength / np.maximum(np.sqrt(np.vecdot(around, around)), 1))[:, None]

    def _weights(self, translations: Translations) -> tuple[Floats, Floats]:
        """The weights of the places in each word's window, and of any word in each document."""
        documents, types, side = (
            translations.documents,
            translations.word_type,
            self.settings.window,
        )
        document = documents.document
        # Padding between the documents keeps a window from reaching into the next.
        place = np.arange(len(types)) + side * (document + 1)
        spaced = np.full(len(types) + side * (len(documents) + 1), -1, np.int32)
        spaced[place] = types
        others = sliding_window_view(spaced, 2 * side + 1)[place - side]
        nearby = ((others >= 0) & (others != others[:, side, None])).astype(np.float32)
        share = (self.settings.document_weight / np.maximum(documents.sizes, 1)).astype(np.float32)
        # A word is no evidence about itself: subtract its own share of the document vector.
        nearby[:, side] = -share[document] * translations.type_counts[document, types]
        return nearby, share
