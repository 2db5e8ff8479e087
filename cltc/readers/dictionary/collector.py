"""Gather a dictionary's entries, and give each form the meanings of its lemma."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from cltc import limits
from cltc.readers.dictionary.descriptions import FUNCTION_WORD, is_function_word
from cltc.readers.dictionary.sizes import check_entry_count, check_translation_count
from cltc.readers.marks import Mark
from cltc.readers.records import Dictionary, Entry, Skipped

NO_TRANSLATION = "no translation, or only notes"
# Glosses and the mark that they share. With no glosses, the sense was only described.
Sense = tuple[tuple[str, ...], int]

# Builds an Entry from a tuple of all its fields, at a third of the constructor's cost.
make_entry = partial(tuple.__new__, Entry)
_PART_OF_SPEECH = int(Mark.PART_OF_SPEECH)
_LONGEST_CHAIN = 8  # Real chains of links are two or three long; the bound ends cycles.
# Extracts list classifiers and readings among a word's forms. Those belong to many words.
_MOST_LEMMAS = 6


class Link(NamedTuple):
    """A sense that is another word's: "plural of X", "variant of X"."""

    target: str
    mark: int = 0
    glosses: tuple[str, ...] = ()  # To use if the target has no entry,
    is_exact: bool = False  # or in any case.


class Collector:
    def __init__(self, name: str) -> None:
        self.name = name
        self.entries: list[Entry] = []
        self._translations = 0
        self._skipped: list[Skipped] = []
        self._described: dict[tuple[str, int], Entry] = {}
        self._links: list[tuple[int, str, str, Link]] = []
        self._lemmas: dict[str, list[str]] = defaultdict(list)

    def add(
        self, word: str, senses: Sequence[Sense], reading: str = "", common: bool = False
    ) -> bool:
        """Whether the senses gave an entry."""
        if len(senses) == 1:
            glosses, mark = senses[0]
            marks = repeated(mark, len(glosses))
        else:
            glosses = tuple([gloss for own, _ in senses for gloss in own])
            marks = _shared(tuple([mark for own, mark in senses for _ in own]))
        if glosses:
            self.entries.append(make_entry((word, glosses, reading, common, 1.0, marks, "")))
            if len(self.entries) > limits.DICTIONARY_ENTRIES:  # Checked here to spare a call.
                check_entry_count(len(self.entries), self.name)
            return True
        if mark := next((mark for _, mark in senses if is_function_word(mark)), 0):
            kind = max(Mark(mark & FUNCTION_WORD))
            marks = (int(mark | Mark.DESCRIPTION),)
            entry = Entry(word, (str(kind.name).lower(),), reading, common, marks=marks)
            self._described.setdefault((word, kind), entry)
        return bool(mark)

    def count_translations(self, count: int) -> None:
        """For formats in which they cannot be counted before they are read."""
        self._translations += count
        check_translation_count(self._translations, self.name)

    def link(self, line: int, word: str, link: Link, reading: str = "") -> None:
        self._links.append((line, word, reading, link))
        check_entry_count(len(self._links), self.name)

    def add_forms(self, lemma: str, forms: Iterable[str]) -> None:
        """Forms in Latin letters of a word in another script are romanisations, and left out."""
        if len(self._lemmas) <= limits.DICTIONARY_ENTRIES:
            is_latin = _has_latin(lemma)
            for form in forms:
                if form and form != lemma and (is_latin or not _has_latin(form)):
                    self._lemmas[form].append(lemma)

    def skip(self, line: int, reason: str = NO_TRANSLATION) -> None:
        self._skipped.append(Skipped(self.name, line, reason))

    def dictionary(self, credit: str, language: str | None = None) -> Dictionary:
        entries, notes = self.entries + self._only_described(), []
        if self._links or self._lemmas:
            wanted = {word for *_, link in self._links for word in _starts(link.target)}
            by_headword: dict[str, list[Entry]] = defaultdict(list)
            for entry in entries:
                if self._lemmas or entry.headword in wanted:
                    by_headword[entry.headword].append(entry)
            entries += self._linked(by_headword)
            forms = self._forms(by_headword, entries)
            if forms is None:
                notes.append(f"{self.name} has too many inflected forms. Only lemmas were read.")
            entries += forms or []
        return Dictionary(entries, self.name, credit, language, sorted(self._skipped), notes=notes)

    def _only_described(self) -> list[Entry]:
        words = {word for word, _ in self._described}
        translated = {
            (entry.headword, kind)
            for entry in self.entries
            if entry.headword in words
            for mark in entry.marks
            for kind in Mark(mark & FUNCTION_WORD)
        }
        return [entry for key, entry in self._described.items() if key not in translated]

    def _linked(self, by_headword: dict[str, list[Entry]]) -> list[Entry]:
        onward = {word: link.target for _, word, _, link in self._links if word != link.target}
        found: dict[Entry, None] = {}
        lost = {}
        for line, word, reading, (target, mark, own, is_exact) in self._links:
            lemma = next((w for w in _starts(target) if w in by_headword or w in onward), target)
            for _ in range(_LONGEST_CHAIN):
                lemma = lemma if lemma in by_headword else onward.get(lemma, lemma)
            if own and (is_exact or lemma not in by_headword or lemma == word):
                found[Entry(word, own, reading, marks=repeated(mark, len(own)))] = None
            elif lemma not in by_headword:
                lost[line] = f"points to {target}, which has no translation"
            elif lemma != word:
                for entry in _fitting(by_headword[lemma], reading, mark):
                    marks = _with_usage(entry, mark & ~_PART_OF_SPEECH)
                    found[Entry(word, entry.glosses, reading, marks=marks, lemma=lemma)] = None
                check_entry_count(len(found), self.name)
        for line, reason in lost.items():
            self.skip(line, reason)
        return list(found)

    def _forms(self, by_headword: dict[str, list[Entry]], have: list[Entry]) -> list[Entry] | None:
        """None if, beside the entries that we `have`, they would pass a limit."""
        linked = {(word, link.target) for _, word, _, link in self._links}
        found = []
        for form, listed in self._lemmas.items():
            lemmas = dict.fromkeys(listed)
            if len(lemmas) <= _MOST_LEMMAS:
                found += [
                    make_entry((form, entry.glosses, "", False, 1.0, entry.marks, lemma))
                    for lemma in lemmas
                    if (form, lemma) not in linked
                    for entry in by_headword.get(lemma, ())
                ]
            if len(have) + len(found) > limits.DICTIONARY_ENTRIES:
                return None
        translations = sum(len(entry.glosses) for entry in have + found)
        return found if translations <= limits.DICTIONARY_TRANSLATIONS else None


@lru_cache(10_000)
def repeated(mark: int, glosses: int) -> tuple[int, ...]:
    """The marks of an entry whose glosses all have the same one."""
    return (mark,) * glosses if mark else ()


@lru_cache(10_000)
def _shared(marks: tuple[int, ...]) -> tuple[int, ...]:
    return marks if any(marks) else ()


def _with_usage(entry: Entry, usage: int) -> Sequence[int]:
    marks = entry.marks or [0] * len(entry.glosses)
    return _shared(tuple(mark | usage for mark in marks))


def _fitting(entries: list[Entry], reading: str, mark: int) -> list[Entry]:
    """The lemma's entries with the link's reading and part of speech, where there are such."""
    entries = [entry for entry in entries if entry.reading == reading] or entries
    wanted = mark & _PART_OF_SPEECH
    return [entry for entry in entries if any(own & wanted for own in entry.marks)] or entries


def _starts(target: str) -> list[str]:
    """The target, then ever fewer of its words: prose may run on after the lemma."""
    words = target.split(" ", 8)
    return [" ".join(words[:count]) for count in range(len(words), 0, -1)]


def _has_latin(word: str) -> bool:
    return any(letter.isalpha() and letter < "\u0250" for letter in word)
