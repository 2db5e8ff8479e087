"""What a model knows about words: all that its factors may draw on."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cltc.lang import english
from cltc.model.arrays import Array, Bools, Floats, Sparse
from cltc.model.coplus.relatedness import word_traits
from cltc.model.coplus.word_vectors import WordVectors
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.lexicon.lookup import Lookup
from cltc.model.lexicon.pairs import Pairs
from cltc.model.lexicon.vocabulary import Vocabulary
from cltc.model.paper.topics import WORD_PRIOR, Topics


@dataclass(frozen=True, eq=False, repr=False)
class Knowledge:
    lexicon: Lexicon
    vocabulary: Vocabulary
    topics: Topics
    word_vectors: WordVectors
    learned: dict[str, Array]  # What the factors store, and "source_counts".

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self.lexicon, self.vocabulary.stems)

    @cached_property
    def lookup(self) -> Lookup:
        return Lookup(self.pairs, self.vocabulary)

    @property
    def source_counts(self) -> Floats:
        """How often the unlabelled documents use each source word."""
        return self.learned["source_counts"]

    def padded(self, values: Floats) -> Floats:
        """Rows for the first English words, with zeros for the rest."""
        # Unlike np.pad, this leaves most of the memory untouched.
        rows = np.zeros((len(self.pairs.stems), *values.shape[1:]), values.dtype)
        rows[: len(values)] = values
        return rows

    @cached_property
    def english_content(self) -> Bools:
        """Which English words can be evidence."""
        return np.array([english.is_content(stem) for stem in self.pairs.stems])

    @cached_property
    def english_traits(self) -> Sparse:
        return word_traits(self.pairs, self.english_content)

    @cached_property
    def english_counts(self) -> Floats:
        return self.padded(self.vocabulary.counts)

    @cached_property
    def english_idf(self) -> Floats:
        return self.padded(self.vocabulary.idf)

    @cached_property
    def english_vectors(self) -> Floats:
        """(English words, dimensions), zero where too little is known."""
        return self.padded(self.word_vectors.unpacked())

    @cached_property
    def log_frequency(self) -> Floats:
        """Each English word's smoothed frequency, on the scale of phi."""
        content_words = self.vocabulary.counts[: self.vocabulary.content].sum(dtype=float)
        return np.log((self.english_counts + 1) / content_words).astype(np.float32)

    @cached_property
    def log_phi(self) -> Floats:
        """The paper's phi for every English word: (English words, topics).

        It sums to one over the seen words that the dictionary can reach. Otherwise p(z|F) would
        favour the topics that the dictionary covers best. Function words and NO_WORD have none.
        """
        content, seen = self.vocabulary.content, self.pairs.seen
        smoothed = self.padded(self.topics.word_counts) + np.float32(WORD_PRIOR)
        reached = self.pairs.word_of_stem[self.pairs.word_of_stem < content]
        totals = smoothed[reached if len(reached) else slice(content)].sum(axis=0, dtype=float)
        log_phi = np.log(smoothed / totals.astype(np.float32))
        log_phi[content:seen] = self.log_frequency[content:seen, None]
        log_phi[-1] = self.log_frequency[-1]
        return log_phi
