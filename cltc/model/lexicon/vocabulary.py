"""The English side of a model."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cltc.lang import english
from cltc.model.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The English training documents' words: content words first, the most widespread first."""

    stems: list[str]
    spellings: list[str]  # Each stem's most frequent real word.
    counts: Floats
    idf: Floats  # For the content words only.
    # The words that have a capital within a sentence, as they are written, the commonest first.
    names: list[str]
    name_counts: Floats

    @property
    def content(self) -> int:
        return len(self.idf)

    @cached_property
    def name_words(self) -> Ints:
        """The word that each name is a form of, or -1."""
        number = dict(zip(self.stems, range(len(self.stems)), strict=True))
        stems = english.stems([name.lower() for name in self.names])
        return np.array([number.get(stem, -1) for stem in stems], int)

    @cached_property
    def capitalised(self) -> Floats:
        """The share of each word's uses that are a name's."""
        counts = np.bincount(self.name_words + 1, self.name_counts, len(self.stems) + 1)[1:]
        return np.minimum(counts / self.counts, 1)
