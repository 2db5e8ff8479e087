"""Japanese words, through Sudachi."""

import re
import threading
from collections.abc import Collection, Iterator
from functools import cache
from itertools import compress, count, pairwise

import sudachipy

from cltc.lang.base import Language, Memo, Tokeniser, Word, fold

LONGEST_COMPOUND = 4
# Sudachi refuses over 49,149 bytes, or 65,535 once normalised; a character takes up to 4 before
# normalising and 33 after (ﷺ). Cut after the last sentence end that fits, else anywhere.
_CHUNK = re.compile(r".{1,1900}(?:\Z|[。．！？!?\n])|.{1,1900}", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
_LETTER = re.compile(r"[^\W\d_]")
_HIRAGANA = re.compile("[ぁ-ゟ]+")
# Word ids from here up are shared by all the words that Sudachi's own dictionary lacks.
_FIRST_UNLISTED_ID = 0xF0000000
_GRAMMAR = frozenset({"助詞", "助動詞", "補助記号", "記号", "空白", "接頭辞"})
# In kana these are nearly always part of a particle: について, によると, における, という.
_PARTICLE_VERBS = frozenset({"つく", "よる", "おく", "いう"})
_COMPOUNDING = frozenset({"名詞", "接頭辞", "接尾辞", "形状詞"})
# A morpheme's key (empty if it is not content) and its spelling in a compound (empty if none).
_Unit = tuple[str, str]


@cache
def _sudachi() -> sudachipy.Dictionary:
    # Its other input plugins skip characters, which would give one word id several spellings.
    folding = {"class": "com.worksap.nlp.sudachi.DefaultInputTextPlugin"}
    return sudachipy.Dictionary(config=sudachipy.Config(system="small", inputTextPlugin=[folding]))


class JapaneseTokeniser(Tokeniser):
    def __init__(self, headwords: Collection[str], language: str) -> None:
        super().__init__(headwords, language)
        self._units: dict[int | tuple[int, str], _Unit] = {}
        self._thread = threading.local()

    def words(self, text: str) -> list[Word]:
        words: list[Word] = []
        for offset, morphemes in self._analyse(text):
            keys, last_of = self._join(morphemes)
            for first in compress(count(), keys):
                start = offset + morphemes[first].begin()
                end = offset + morphemes[last_of.get(first, first)].end()
                # The second word of one character, as in ㍿, has no width: it shares the place.
                words.append(Word(min(start, end - 1), end, keys[first]))
        return words

    def keys(self, text: str) -> list[str]:
        found: list[str] = []
        for _, morphemes in self._analyse(text):
            found += filter(None, self._join(morphemes)[0])
        return found

    def _analyse(self, text: str) -> Iterator[tuple[int, sudachipy.MorphemeList]]:
        if not hasattr(self._thread, "sudachi"):  # A Sudachi tokeniser cannot be shared.
            self._thread.sudachi = _sudachi().tokenizer(
                fields={"pos", "dictionary_form", "normalized_form"}
            )
        for chunk in _CHUNK.finditer(_SURROGATE.sub("\ufffd", text)):
            yield chunk.start(), self._thread.sudachi.tokenize(chunk[0])

    def _join(self, morphemes: sudachipy.MorphemeList) -> tuple[list[str], dict[int, int]]:
        """The key of the word that starts at each morpheme, and each compound's last morpheme.

        The longest compounds win. Only runs of nouns reach the Python loop.
        """
        known, headwords = self._units.get, self.headwords
        units = [known(m.word_id()) or self._meet(m) for m in morphemes]
        keys, spellings = [unit[0] for unit in units], [unit[1] for unit in units]
        last_of = {}
        last = -1
        for first in compress(count(), map(all, pairwise(spellings))):
            if first <= last:
                continue
            compound = spellings[first]
            for place, spelling in enumerate(
                spellings[first + 1 : first + LONGEST_COMPOUND], first + 1
            ):
                if not spelling:
                    break
                compound += spelling
                if compound in headwords:
                    keys[first : place + 1] = [compound] + [""] * (place - first)
                    last = last_of[first] = place
        return keys, last_of

    def _meet(self, morpheme: sudachipy.Morpheme) -> _Unit:
        """Describe and cache a morpheme. Out-of-vocabulary words share ids, so add the surface."""
        word_id = morpheme.word_id()
        name = word_id if word_id < _FIRST_UNLISTED_ID else (word_id, morpheme.surface())
        if (unit := self._units.get(name)) is None:
            if len(self._units) >= Memo.CAPACITY:
                self._units.clear()
            unit = self._units[name] = self._describe(morpheme)
        return unit

    def _describe(self, morpheme: sudachipy.Morpheme) -> _Unit:
        kind, subkind = morpheme.part_of_speech()[:2]
        surface = fold(morpheme.surface())
        spelling = surface if kind in _COMPOUNDING else ""
        if kind in _GRAMMAR or subkind == "助動詞語幹" or not _LETTER.search(surface):
            return "", spelling
        if surface.isascii():  # Sudachi would normalise "news" to ニュース.
            return surface, spelling
        lemma = fold(morpheme.dictionary_form())
        # する, いる and the like, in kana, are helper verbs whatever else they can mean.
        helper = subkind == "非自立可能" and _HIRAGANA.fullmatch(lemma)
        if helper or (kind == "動詞" and lemma in _PARTICLE_VERBS):
            return "", spelling
        if lemma not in self.headwords:
            for form in (fold(morpheme.normalized_form()), surface):
                if form in self.headwords:
                    return form, spelling
        return lemma, spelling


LANGUAGE = Language(JapaneseTokeniser)
