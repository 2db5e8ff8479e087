"""Which other words of a document pushed one word towards a translation."""

import numpy as np

from cltc.model.arrays import Floats, Ints, Sparse
from cltc.model.coplus.context import WINDOW, scale, surroundings
from cltc.model.inference import Translations, topic_posterior


def influence(translations: Translations, word: int, pair: int) -> tuple[Ints, Floats]:
    """The document's other source words, and how much each adds to the log-odds of `pair`.

    A word's push is what is lost when all its occurrences are blanked out: they keep their
    places, but say nothing. `translations` is of one document; `word` indexes its words.
    """
    candidates, kind, documents = translations.candidates, translations.kind, translations.documents
    translator, kinds = candidates.translator, len(candidates.sources)
    cells = translations.candidate[translations.starts[word] : translations.starts[word + 1]]
    counts = np.bincount(kind, minlength=kinds).astype(float)
    # A row for each blanked word, and a last one with nothing blanked.
    weights = np.tile(candidates.prior[cells], (kinds + 1, 1))

    def without_each(parts: Floats) -> Floats:
        return parts.sum(axis=0) - np.vstack([parts, np.zeros_like(parts[:1])])

    if translator.log_phi is not None:
        evidence = without_each(counts[:, None] * np.log(candidates.likelihood, dtype=float))
        topics = topic_posterior(translator, evidence, documents.sizes)
        if not np.allclose(topics[-1], translations.topics[0], atol=1e-6):  # A forced topic.
            topics = translations.topics
        weights *= topics @ candidates.topic_lift[cells].T
    if translator.context is not None:
        vectors, meanings = translator.context.embed(candidates.words, candidates.mean)
        nearby, share = surroundings(documents, kind, Sparse(counts[None]))
        window = np.pad(kind, WINDOW)[word : word + 2 * WINDOW + 1]
        reach = np.bincount(window, nearby[word], kinds) + share * counts
        around = without_each(reach[:, None] * meanings)
        # One scale for all, or a word would seem to push away merely by outshouting better ones.
        around *= scale(around[-1:])
        weights *= np.exp(around @ vectors[cells].T)

    chosen = candidates.pair[cells] == pair
    odds = (weights[:, chosen].sum(axis=1) + 1e-300) / (weights[:, ~chosen].sum(axis=1) + 1e-300)
    others = candidates.sources != documents.source[word]
    push = np.log(odds[-1] / odds[:-1]) * (np.count_nonzero(weights[-1]) > 1)
    return candidates.sources[others], push[others]
