"""From the words that people name to the model's numbers."""

from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from cltc.errors import InputError
from cltc.model.arrays import Ints
from cltc.model.inference import FREE
from cltc.model.model import Model, ReadDocument


def pinned_pairs(model: Model, read: ReadDocument, pins: Mapping[str, str]) -> Ints | None:
    """For each of a document's known words, the pair that it is pinned to, or FREE."""
    if not pins:
        return None
    documents, headwords = read.documents, model.headwords(read)
    pinned = np.full(len(headwords), FREE)
    for headword, gloss in pins.items():
        words = np.flatnonzero([each == headword for each in headwords])
        if not len(words):
            raise InputError(f"The document has no word {headword!r}. Pin one of its headwords.")
        # Only some occurrences may have the translation: トランプ is not always offered as a name.
        pairs, sizes = model.pairs.offered(documents.source[words], documents.cues[words])
        owners = np.repeat(words, sizes)
        spans = [read.words[place] for place in read.known[owners].tolist()]
        glosses = list(map(model.gloss, pairs.tolist(), spans))
        if gloss not in glosses:
            choices = ", ".join(dict.fromkeys(glosses))
            raise InputError(f"{gloss!r} is no translation of {headword}. Choose one of {choices}.")
        chosen = [each == gloss for each in glosses]
        pinned[owners[chosen]] = pairs[chosen]
    return pinned


def usable_pins(model: Model, read: ReadDocument, pins: Mapping[str, str]) -> dict[str, str]:
    """Those that name a word of the document and one of its translations."""
    usable = {}
    for headword, gloss in pins.items():
        with suppress(InputError):
            pinned_pairs(model, read, {headword: gloss})
            usable[headword] = gloss
    return usable
