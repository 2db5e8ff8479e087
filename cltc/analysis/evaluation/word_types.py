"""The distinct tokens of a file, which know what the model's numbers do not: names and numerals."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cltc.analysis.inspection.lookup import english_numbers
from cltc.lang import Token, Word, english
from cltc.lang.scripts import code_points, is_latin
from cltc.model.arrays import Bools, Ints, Numbering, owners_of
from cltc.model.lexicon import cues
from cltc.model.model import Model


@dataclass(frozen=True, eq=False)
class WordTypes:
    """A *type* is a place in `tokens`. A *use* is a place in the documents' `source`."""

    model: Model
    tokens: list[Token]
    of_use: Ints

    @cached_property
    def words(self) -> list[Word]:
        """Each type with the English that was made for it, if any."""
        return self.model.lookup.glossed([Word(0, 0, token) for token in self.tokens])[0]

    @cached_property
    def _sources(self) -> tuple[Ints, Ints]:
        """Each type's source word and its second one. Either is negative where there is none."""
        lookup = self.model.lookup.found
        found = np.array([lookup[token][:2] for token in self.tokens], np.int64).reshape(-1, 2)
        return found[:, 0], cues.others(found[:, 1])

    @cached_property
    def _keys(self) -> tuple[Ints, dict[str, int]]:
        numbering = Numbering()
        numbers = numbering(token.key for token in self.tokens)
        return numbers, {key: number for number, key in enumerate(numbering.strings)}

    @property
    def key_numbers(self) -> Ints:
        """Equal for the types of one headword."""
        return self._keys[0]

    @cached_property
    def _made_with(self) -> dict[str, set[int]]:
        """The types whose made English has each stem."""
        types = defaultdict(set)
        for number, word in enumerate(self.words):
            for stem in english.stems(english.words(word.gloss)) if word.gloss else ():
                types[stem].add(number)
        return dict(types)

    def spelled(self, key: str) -> Bools:
        """The types that have this key."""
        return (self.key_numbers == self._keys[1].get(key, -1)) & (self._sources[0] >= 0)

    def meaning(self, query: str) -> tuple[Bools, Bools, Bools]:
        """The types that can mean `query`, the dictionary's pairs that do, and the types whose
        made English does. A translation must have all of the query's content words.
        """
        pairs, is_english = self.model.pairs, is_latin(code_points(query)).all()
        words = english_numbers(self.model, query) if is_english else []
        held = owners_of(pairs.lengths)[np.isin(pairs.words.indices, words)]
        translations = np.bincount(held, minlength=len(pairs.lengths)) >= max(len(words), 1)
        meant = translations[pairs.translation]
        # The two last places stay false, and serve the negative numbers.
        sources = np.bincount(pairs.source[meant], minlength=len(pairs.sizes) + 2) > 0
        made = np.zeros(len(self.tokens), bool)
        index = self._made_with
        if is_english and (stems := english.stems(english.words(query))):
            made[list(set.intersection(*(index.get(stem, set()) for stem in stems)))] = True
        return sources[self._sources[0]] | sources[self._sources[1]] | made, meant, made

    def headword(self, use: int) -> str:
        number = self.of_use[use]
        return self.model.headword(int(self._sources[0][number]), self.words[number])

    def glosses(self, uses: Ints, pairs: Ints) -> tuple[list[str], Ints]:
        """The distinct glosses of these uses under these pairs, and each use's place in them."""
        size, names = len(self.tokens), Numbering()
        distinct, place = np.unique(
            pairs.astype(np.int64) * size + self.of_use[uses], return_inverse=True
        )
        numbers = names(
            self.model.gloss(n // size, self.words[n % size]) for n in distinct.tolist()
        )
        return names.strings, numbers[place]
