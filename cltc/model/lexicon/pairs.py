"""The cells of the paper's theta: every source word with each of its translations."""

from functools import cached_property

import numpy as np

from cltc.lang import english
from cltc.lang.base import Memo
from cltc.model.arrays import Bools, Ints, Numbering, Sparse, owners_of, ranges, starts_of
from cltc.model.lexicon.compiled import Lexicon

UNKNOWN = -1


class Pairs:
    """Joins a lexicon to the English training documents' stems.

    English words are numbered with the `seen` stems first, then those that only the dictionary
    has. Source words are the headwords, then one for each seen stem: an unknown word in Latin
    script ("NATO") stands for itself. Pairs are sorted by source word, then in dictionary order.
    """

    def __init__(self, lexicon: Lexicon, seen: list[str]) -> None:
        self.lexicon = lexicon
        self.seen = len(seen)
        self.headwords = len(lexicon.headwords)
        numbering = Numbering(seen)
        word_of_stem = numbering(lexicon.stems)
        self.stems = numbering.strings
        self.word_of_stem = word_of_stem
        self.source_of: Memo[str, int] = Memo(self._source_of)

        translations = len(lexicon.translation_size)
        listed_entry = owners_of(lexicon.entry_size)
        listed_source = lexicon.entry_headword[listed_entry].astype(np.int64)
        listed_translation = lexicon.gloss_translation[lexicon.listed_gloss]
        keys = listed_source * translations + listed_translation
        _, first, distinct = np.unique(keys, return_index=True, return_inverse=True)
        is_first = np.zeros(len(keys), bool)
        is_first[first] = True
        # Where in `lexicon.listed_gloss` each pair is first given, and the pair of each place.
        self.listing: Ints = np.flatnonzero(is_first)
        self.listed_pair: Ints = (np.cumsum(is_first) - 1)[first][distinct]
        self.entry: Ints = listed_entry[self.listing]

        itself = np.arange(self.seen)
        self.source: Ints = np.concatenate([listed_source[self.listing], self.headwords + itself])
        self.translation: Ints = np.concatenate(
            [listed_translation[self.listing], translations + itself]
        )
        self.sizes: Ints = np.bincount(self.source, minlength=self.headwords + self.seen)
        self.starts = starts_of(self.sizes)

        lengths = np.concatenate([lexicon.translation_size, np.ones(self.seen, int)])
        words = np.concatenate([word_of_stem[lexicon.translation_stem], itself])
        shares = np.repeat(1 / lengths, lengths).astype(np.float32)
        # (translations, English words): a phrase shares its weight equally among its words.
        self.words = Sparse(
            (shares, words.astype(np.int32), starts_of(lengths).astype(np.int32)),
            shape=(len(lengths), len(self.stems)),
        )
        self.lengths: Ints = lengths  # Of each translation, in the words that count.
        # Its words beyond the first, counting those that do not: "to live on" has one.
        self.further_words: Ints = np.pad(lexicon.translation_length - 1, (0, self.seen))

    def of(self, sources: Ints) -> Ints:
        """The pairs of these source words, laid end to end."""
        return ranges(self.starts[sources], self.sizes[sources])

    def words_of(self, pairs: Ints) -> Sparse:
        """(pairs, English words)."""
        return self.words[self.translation[pairs].astype(np.int32)]

    @cached_property
    def native(self) -> Bools:
        """Which source words are headwords in the dictionary's own script.

        EDICT also lists "news" and "it", but these must not make English pass for Japanese.
        """
        headwords = self.lexicon.headwords
        codes = np.frombuffer("".join(headwords).encode("utf-32-le", "replace"), np.uint32)
        beyond_latin = (codes > 0x36F) & ((codes < 0x1E00) | (codes > 0x218F))
        owner = owners_of(np.fromiter(map(len, headwords), int))
        other_script = np.bincount(owner, beyond_latin, self.headwords) > 0
        return np.pad(other_script | (other_script.mean() < 0.5), (0, self.seen))

    @cached_property
    def stem_index(self) -> dict[str, int]:
        return dict(zip(self.stems[: self.seen], range(self.seen), strict=True))

    def _source_of(self, key: str) -> int:
        if (headword := self.lexicon.index.get(key)) is not None:
            return headword
        spellings = english.words(key) if key[0] < "\u0250" else []
        if len(spellings) == 1 and len(spellings[0]) == len(key) > 1:
            stem = english.stems(spellings)[0]
            if stem in self.stem_index and english.is_content(stem):
                return self.headwords + self.stem_index[stem]
        return UNKNOWN
