"""The cells of the paper's theta: every source word with each of its translations."""

from functools import cached_property
from itertools import filterfalse

import numpy as np

from cltc.lang import english
from cltc.lang.base import Memo
from cltc.lang.scripts import code_points, is_latin
from cltc.model.arrays import (
    Array,
    Bools,
    Ints,
    Numbering,
    Sparse,
    first_seen,
    owners_of,
    ranges,
    starts_of,
)
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.lexicon.cues import ENTRY_BITS, NO_SOURCE, others
from cltc.readers.marks import Mark

UNKNOWN = -1


class Pairs:
    """Joins a lexicon to the English training documents' stems.

    English words are numbered with the `seen` stems first, then those that only the dictionary
    has, then NO_WORD. Source words are the headwords, then the English words that can stand for
    themselves ("NATO", or the "yen" of 800円): each seen stem, and last the `blank` for all other
    names and numbers. Pairs are sorted by source word, then in dictionary order.
    """

    def __init__(self, lexicon: Lexicon, seen: list[str]) -> None:
        self.lexicon = lexicon
        self.seen = len(seen)
        self.headwords = len(lexicon.headwords)
        numbering = Numbering(seen)
        word_of_stem = numbering(lexicon.stems)
        self.stems = [*numbering.strings, english.NO_WORD]
        self.word_of_stem = word_of_stem
        self.blank = self.headwords + self.seen

        translations = len(lexicon.translation_size)
        listed_entry = owners_of(lexicon.entry_size)
        listed_source = lexicon.entry_headword[listed_entry].astype(np.int64)
        listed_translation = lexicon.gloss_translation[lexicon.listed_gloss]
        keys = listed_source * translations + listed_translation
        # The pair of each place in `lexicon.listed_gloss`, and where each pair is first given.
        self.listed_pair, self.listing = first_seen(keys)
        self.entry: Ints = listed_entry[self.listing]

        itself = np.arange(self.seen + 1)
        self.source: Ints = np.concatenate([listed_source[self.listing], self.headwords + itself])
        self.translation: Ints = np.concatenate(
            [listed_translation[self.listing], translations + itself]
        )
        self.sizes: Ints = np.bincount(self.source, minlength=self.blank + 1)
        self.starts = starts_of(self.sizes)

        lengths = np.concatenate([lexicon.translation_size, np.ones_like(itself)])
        words = np.concatenate(
            [word_of_stem[lexicon.translation_stem], itself[:-1], [len(self.stems) - 1]]
        )
        shares = np.repeat(1 / lengths, lengths).astype(np.float32)
        # (translations, English words): a phrase shares its weight equally among its words.
        self.words = Sparse(
            (shares, words.astype(np.int32), starts_of(lengths).astype(np.int32)),
            shape=(len(lengths), len(self.stems)),
        )
        self.lengths: Ints = lengths  # Of each translation, in the words that count.
        # Its words beyond the first, counting those that do not: "to live on" has one.
        self.further_words: Ints = np.pad(lexicon.translation_length - 1, (0, len(itself)))

    def of(self, sources: Ints) -> Ints:
        """The pairs of these source words, laid end to end."""
        return ranges(self.starts[sources], self.sizes[sources])

    def offered(self, sources: Ints, cues: Ints) -> tuple[Ints, Ints]:
        """`of`, with the further translations of each word's other source word, and the sizes."""
        other = others(cues)
        twofold = np.flatnonzero(other != NO_SOURCE)
        if not len(twofold):
            return self.of(sources), self.sizes[sources]
        # Both lists of each such word, to find the translations that the second repeats.
        both = np.concatenate([sources[twofold], other[twofold]])
        pair, owner = self.of(both), np.repeat(np.tile(twofold, 2), self.sizes[both])
        _, first = np.unique(owner * len(self.lengths) + self.translation[pair], return_index=True)
        further = np.sort(first[first >= self.sizes[sources[twofold]].sum()])
        owner = np.concatenate([owners_of(self.sizes[sources]), owner[further]])
        pair = np.concatenate([self.of(sources), pair[further]])
        return pair[np.argsort(owner, kind="stable")], np.bincount(owner)

    def itself(self, word: int) -> int:
        """The source word by which a seen English word stands for itself."""
        return self.headwords + word

    def english_word(self, source: int) -> int:
        """The reverse of `itself`."""
        return source - self.headwords

    def extended(self, listed: Array, value: float) -> Array:
        """Values for the dictionary's pairs, and then `value` for each word that is itself."""
        return np.pad(listed, (0, self.seen + 1), constant_values=value)

    def of_any_listing(self, bits: Array, itself: int) -> Array:
        """For each pair, the bits that any of its glosses in `lexicon.listed_gloss` has."""
        union = bits[self.listing]
        np.bitwise_or.at(union, self.listed_pair[self._repeats], bits[self._repeats])
        return self.extended(union, itself)

    @cached_property
    def _repeats(self) -> Ints:
        """The few places in `lexicon.listed_gloss` whose pair was given before."""
        return np.delete(np.arange(len(self.listed_pair)), self.listing)

    @cached_property
    def parts_of_speech(self) -> Ints:
        """The bits of `Mark` for each pair. One that is not marked may be anything."""
        anything = int(Mark.PART_OF_SPEECH)
        parts = self.lexicon.listed_marks & anything
        return self.of_any_listing(np.where(parts, parts, anything), anything)

    @cached_property
    def only_names(self) -> Bools:
        """Which pairs the dictionary marks as names and as nothing else."""
        return self.parts_of_speech & ~int(Mark.NAME) == 0

    @cached_property
    def glosses(self) -> Memo[int, str]:
        """The gloss to show for each of the dictionary's pairs."""
        return Memo(self._gloss)

    def _gloss(self, pair: int) -> str:
        """The first that is not inflected: "to be" rather than "being"."""
        lexicon, start = self.lexicon, self.listing[pair]
        first = lexicon.glosses[lexicon.listed_gloss[start]]
        if not english.looks_inflected(first):
            return first
        end = lexicon.entry_starts[lexicon.headword_starts[self.source[pair] + 1]]
        same = lexicon.listed_gloss[start:end][self.listed_pair[start:end] == pair]
        forms = map(lexicon.glosses.__getitem__, same.tolist())
        return next(filterfalse(english.looks_inflected, forms), first)

    @cached_property
    def entry_bits(self) -> Ints:
        """Which entries of its headword give each pair, as in `cues.misread_entries`."""
        lexicon = self.lexicon
        place = np.arange(len(lexicon.entry_size)) - lexicon.headword_starts[lexicon.entry_headword]
        bits = (1 << np.minimum(place, ENTRY_BITS - 1)).astype(np.int32)
        return self.of_any_listing(np.repeat(bits, lexicon.entry_size), -1)

    @cached_property
    def may_name(self) -> Bools:
        """Which pairs can translate a name: those marked as one, or written with a capital."""
        lexicon = self.lexicon
        capital = lexicon.glosses.capitalised()[lexicon.listed_gloss]
        return self.of_any_listing(capital | (lexicon.listed_marks & int(Mark.NAME) > 0), True)

    def words_of(self, pairs: Ints) -> Sparse:
        """(pairs, English words)."""
        return self.words[self.translation[pairs].astype(np.int32)]

    @cached_property
    def native(self) -> Bools:
        """Which source words are headwords in the dictionary's own script.

        EDICT also lists "news" and "it", but these must not make English pass for Japanese.
        """
        headwords = self.lexicon.headwords
        beyond_latin = ~is_latin(code_points("".join(headwords)))
        owner = owners_of(np.fromiter(map(len, headwords), int))
        other_script = np.bincount(owner, beyond_latin, self.headwords) > 0
        return np.pad(other_script | (other_script.mean() < 0.5), (0, self.seen + 1))

    @cached_property
    def stem_index(self) -> dict[str, int]:
        return dict(zip(self.stems[: self.seen], range(self.seen), strict=True))
