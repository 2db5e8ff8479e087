"""From a tokeniser's token to the source words that it may be."""

import struct
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.lang import Senses, Tag, Token, Word, english
from cltc.lang.base import Memo
from cltc.lang.scripts import starts_in_latin
from cltc.lang.sounds import SoundIndex, resembles
from cltc.lang.tokens import SENTENCE_END
from cltc.model.arrays import Ints
from cltc.model.lexicon import cues
from cltc.model.lexicon.compiled import ADDED
from cltc.model.lexicon.pairs import UNKNOWN, Pairs
from cltc.model.lexicon.vocabulary import Vocabulary

BREAK = -2  # In place of a source word: a sentence ends here.
PACKING = struct.Struct("qq")  # A source word and its cue.
# An English word is a name if this share of its uses is capitalised within a sentence.
_CAPITALISED = 0.4
_OFTEN_CAPITALISED = 0.15  # It may be one: Giants. A headline gives any word a capital.


class Found(NamedTuple):
    source: int  # Or UNKNOWN, or BREAK.
    cue: int = 0
    gloss: str = ""  # The text of the English word that it stands for, if it does.


class Lookup:
    def __init__(self, pairs: Pairs, vocabulary: Vocabulary) -> None:
        self.pairs, self.lexicon, self.vocabulary = pairs, pairs.lexicon, vocabulary
        self.found: Memo[Token, Found] = Memo(self._find)
        # The same as 64-bit integers, so that many are joined into an array without a loop.
        self.packed: Memo[Token, bytes] = Memo(lambda token: PACKING.pack(*self._find(token)[:2]))
        self._needed_key: Memo[Token, str] = Memo(
            lambda token: token.key if UNKNOWN <= self.found[token].source < pairs.headwords else ""
        )
        self._shown: Memo[Token, Token] = Memo(
            lambda token: token._replace(gloss=self.found[token].gloss)
        )

    def glossed(self, words: list[Word]) -> tuple[list[Word], Ints]:
        """The words, each with the English that it stands for, and which of them are known."""
        known = np.flatnonzero([self.found[word.token].source != UNKNOWN for word in words])
        return [Word(a, b, self._shown[token], negated) for a, b, token, negated in words], known

    def dictionary_keys(self, tokens: list[Token]) -> list[str]:
        """The keys of the words that the dictionary has, or would need to have."""
        return list(filter(None, map(self._needed_key.__getitem__, tokens)))

    def _find(self, token: Token) -> Found:
        if token is SENTENCE_END:
            return Found(BREAK)
        index = self.lexicon.index
        source = index.get(token.key, UNKNOWN)
        if token.key in self.lexicon.typed and self._was_corrected(source):
            return Found(source)
        if token.kind == "number" or token.tag == Tag.NEGATION:
            units = [word for word in english.words(token.gloss) if word.isalpha()]
            return Found(self._standing_for(units[::-1]), 0, token.gloss)
        if source == UNKNOWN:
            return self._unlisted(token)
        misread = self._misread(source, token.reading)
        if (
            token.tag >= Tag.MAYBE_NAME
            and token.gloss
            and (name := self._rival(token, source, misread))
        ):
            return Found(source, cues.pack(token.tag, misread, name.source), name.gloss)
        tag = Tag.MAYBE_NAME if token.tag == Tag.LIKELY_NAME else token.tag
        return Found(source, cues.pack(tag, misread, index.get(token.lemma, cues.NO_SOURCE)))

    def _was_corrected(self, source: int) -> bool:
        """What a user typed for a word is all that it means."""
        return all(
            self.lexicon.names[self.lexicon.entry_dictionary[entry]] == ADDED
            for entry in self.lexicon.entries_of(source)
        )

    def _unlisted(self, token: Token) -> Found:
        if token.tag >= Tag.LIKELY_NAME:
            return self._by_sound(token) or self._as_written(token)
        source = self._standing_for([token.key]) if starts_in_latin(token.key) else self.pairs.blank
        if source == self.pairs.blank and english.is_function_word(token.key):
            return Found(source, 0, token.key)  # The "of" in Game of Thrones.
        if source == self.pairs.blank and (token.tag == Tag.MAYBE_NAME or not token.gloss):
            return Found(UNKNOWN)
        return Found(source, 0, token.gloss or token.key)

    def _standing_for(self, words: list[str]) -> int:
        """The source word for the first of these that the English documents have as content."""
        for word in words:
            spellings = english.words(word)
            if len(spellings) == 1 and len(spellings[0]) == len(word) > 1:
                number = self.pairs.stem_index.get(english.stems(spellings)[0])
                if number is not None and number < self.vocabulary.content:
                    return self.pairs.itself(number)
        return self.pairs.blank

    def _as_written(self, token: Token) -> Found:
        source = self._standing_for(english.words(token.gloss))
        # That 孙 is romanised "Sun" says nothing about the sun.
        if not starts_in_latin(token.key) and not self._is_name(source):
            source = self.pairs.blank
        return Found(source, 0, token.gloss)

    def _by_sound(self, token: Token, doubtful: bool = False) -> Found | None:
        if not token.sound or (place := self._sounds.find(token.sound, doubtful)) is None:
            return None
        source = self.pairs.itself(int(self.vocabulary.name_words[place]))
        source = source if self._is_name(source) else self.pairs.blank
        return Found(source, 0, self.vocabulary.names[place])

    def _rival(self, token: Token, source: int, misread: int) -> Found | None:
        """The name that a headword may be here, unless the dictionary gives it already."""
        doubtful = token.tag < Tag.NAME
        # A guess by sound, or a romanisation, is only for want of anything better.
        if token.sound and self._lists_name(source):
            return None
        heard = self._by_sound(token, doubtful)
        if doubtful and token.sound and (not heard or heard.source == self.pairs.blank):
            return None
        name = heard or self._as_written(token)
        attested = self._is_name(name.source)
        if doubtful and not attested and not self.lexicon.senses(token.key) & Senses.NAME:
            return None
        glosses = [
            gloss
            for place, entry in enumerate(self.lexicon.entries_of(source))
            if not misread & _entry_bit(place)
            for gloss in self.lexicon.glosses_of(entry)
        ]
        guessed = not (attested or starts_in_latin(token.key))
        if guessed and any(gloss[:1].isupper() for gloss in glosses):
            return None
        if doubtful and heard and resembles(token.sound, english.words(" ".join(glosses))):
            return None  # A loanword.
        stem, *listed = english.stems([gloss.lower() for gloss in (name.gloss, *glosses)])
        return None if stem in listed else name

    def _lists_name(self, source: int) -> bool:
        first, end = self.pairs.starts[source : source + 2].tolist()
        return any(self.pairs.may_name[first:end].tolist())

    def _misread(self, source: int, reading: str) -> int:
        """See `cues.misread_entries`. An entry with no reading fits any."""
        entries = self.lexicon.entries_of(source) if reading else ()
        if len(entries) < 2:
            return 0
        readings = [self.lexicon.entry_reading[entry] for entry in entries]
        if reading not in readings:
            return 0
        fitting = 0
        for place, listed in enumerate(readings):
            fitting |= _entry_bit(place) if listed in (reading, "") else 0
        return ~fitting & (2**cues.ENTRY_BITS - 1)

    def _is_name(self, source: int) -> bool:
        if source == self.pairs.blank:
            return False
        return bool(self.vocabulary.capitalised[self.pairs.english_word(source)] >= _CAPITALISED)

    @cached_property
    def _sounds(self) -> SoundIndex:
        vocabulary = self.vocabulary
        word = vocabulary.name_words
        named = np.append(vocabulary.capitalised[: vocabulary.content], 0) >= _OFTEN_CAPITALISED
        counts = vocabulary.name_counts * named[np.minimum(word, vocabulary.content)]
        return SoundIndex(vocabulary.names, counts.tolist())


def _entry_bit(place: int) -> int:
    return 1 << min(place, cues.ENTRY_BITS - 1)
