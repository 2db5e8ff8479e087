"""From the words that people name to the model's numbers."""

from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from cltc.errors import InputError
from cltc.model.arrays import Ints
from cltc.model.inference import FREE
from cltc.model.model import Model, ReadDocument


def named(model: Model, sources: Ints, headword: str) -> list[int]:
    """Those of the source words that are written as `headword`."""
    return [f for f in np.unique(sources).tolist() if model.headword(f) == headword]


def pinned_pairs(model: Model, sources: Ints, pins: Mapping[str, str]) -> Ints:
    """For each of a document's source words, the pair that it is pinned to, or FREE."""
    pinned = np.full(len(sources), FREE)
    for headword, gloss in pins.items():
        pairs = model.pairs.of(np.array(named(model, sources, headword), int)).tolist()
        if not pairs:
            raise InputError(f"The document has no word {headword!r}. Pin one of its headwords.")
        pair_of = {model.gloss(pair): pair for pair in pairs}
        if gloss not in pair_of:
            raise InputError(
                f"{gloss!r} is no translation of {headword}. Choose one of {', '.join(pair_of)}."
            )
        pinned[sources == model.pairs.source[pair_of[gloss]]] = pair_of[gloss]
    return pinned


def usable_pins(model: Model, read: ReadDocument, pins: Mapping[str, str]) -> dict[str, str]:
    """Those that name a word of the document and one of its translations."""
    usable = {}
    for headword, gloss in pins.items():
        with suppress(InputError):
            pinned_pairs(model, read.documents.source, {headword: gloss})
            usable[headword] = gloss
    return usable
