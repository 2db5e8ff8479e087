"""The user's dictionaries, merged and compiled to arrays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np

from cltc.errors import InputError
from cltc.lang import Senses, Tokeniser, english, folding_for, tokeniser_for
from cltc.model.arrays import (
    Bools,
    Floats,
    Ints,
    Numbering,
    first_seen,
    owners_of,
    ranges,
    ranks,
    starts_of,
)
from cltc.model.lexicon.strings import Strings
from cltc.readers.dictionary.sizes import check_entries
from cltc.readers.marks import Mark
from cltc.readers.records import Dictionary, Entry

ADDED = "Added entries"  # The name of the dictionary that holds a user's edits.
_SENSES = {
    Senses.NOUN: Mark.NOUN,
    Senses.VERB: Mark.VERB,
    Senses.ADVERB: Mark.ADVERB,
    Senses.NAME: Mark.NAME,
    Senses.GRAMMAR: Mark.GRAMMAR,
}
_OPENING = re.compile(r"\n *(?:to|an?|the) +(?=[^ \n])")
_WORDLESS = re.compile(r"\n *(?=\n)")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Entries are sorted by headword, common ones first, then as the dictionaries gave them.

    A *gloss* is an English text as written. Glosses with the same stems ("to restrict",
    "restriction") are one *translation*: the paper's English word e, or a phrase.
    """

    language: str
    names: list[str]  # One a dictionary, like `credits`.
    credits: list[str]
    ranked: Bools  # Whether a dictionary's order of glosses means anything.
    headwords: list[str]  # Folded, as the tokeniser looks them up.
    entry_headword: Ints
    entry_spelling: Strings  # Empty where it is the folded headword.
    entry_reading: Strings
    entry_lemma: Strings  # Empty unless the entry is a form of another word.
    entry_common: Bools
    entry_weight: Floats
    entry_dictionary: Ints
    entry_size: Ints  # How many of `listed_gloss` are each entry's.
    listed_gloss: Ints
    listed_marks: Ints  # The bits of `Mark`.
    glosses: Strings
    gloss_translation: Ints
    translation_length: Ints  # In words of any kind.
    translation_size: Ints  # How many of `translation_stem` are each translation's.
    translation_stem: Ints  # Content words; function words only where there is nothing else.
    stems: list[str]
    stem_spellings: list[str]  # A real word for each stem.

    @cached_property
    def index(self) -> dict[str, int]:
        return dict(zip(self.headwords, range(len(self.headwords)), strict=True))

    @cached_property
    def tokeniser(self) -> Tokeniser:
        return tokeniser_for(self.language, self.index, self.senses, self.typed)

    @cached_property
    def typed(self) -> frozenset[str]:
        """The headwords that a user has given a translation."""
        added = np.array([name == ADDED for name in self.names])[self.entry_dictionary]
        return frozenset(map(self.headwords.__getitem__, self.entry_headword[added].tolist()))

    @cached_property
    def entry_starts(self) -> Ints:
        return starts_of(self.entry_size)

    @cached_property
    def headword_starts(self) -> Ints:
        """Where each headword's entries start."""
        return starts_of(np.bincount(self.entry_headword))

    def entries_of(self, headword: int) -> range:
        return range(self.headword_starts.item(headword), self.headword_starts.item(headword + 1))

    def glosses_of(self, entry: int) -> list[str]:
        first, last = self.entry_starts[entry : entry + 2].tolist()
        return [self.glosses[gloss] for gloss in self.listed_gloss[first:last].tolist()]

    def senses(self, key: str) -> int:
        """The `Senses` that a headword has in ordinary use."""
        return 0 if (number := self.index.get(key)) is None else self._senses.item(number)

    @cached_property
    def _senses(self) -> Ints:
        marks = self.listed_marks
        senses = np.zeros(len(marks), np.int32)
        for sense, bits in _SENSES.items():
            senses[marks & int(bits) > 0] |= sense
        senses[senses == 0] = Senses.OTHER
        senses[marks & int(Mark.DESCRIPTION) > 0] = Senses.DESCRIBED
        senses[marks & int(Mark.UNUSUAL) > 0] = 0
        return np.bitwise_or.reduceat(senses, self.entry_starts[self.headword_starts[:-1]])

    def entries(self) -> Iterator[Entry]:
        glosses = list(self.glosses)
        listed = [glosses[gloss] for gloss in self.listed_gloss.tolist()]
        marks = self.listed_marks.tolist()
        for spelling, headword, (first, last), reading, common, weight, lemma in zip(
            self.entry_spelling,
            self.entry_headword.tolist(),
            pairwise(self.entry_starts.tolist()),
            self.entry_reading,
            self.entry_common.tolist(),
            self.entry_weight.tolist(),
            self.entry_lemma,
            strict=True,
        ):
            written = spelling or self.headwords[headword]
            own = marks[first:last] if any(marks[first:last]) else ()
            yield Entry(written, listed[first:last], reading, common, weight, own, lemma)

    def dictionaries(self) -> list[Dictionary]:
        """The dictionaries again, to edit or to train another model with."""
        entries: list[list[Entry]] = [[] for _ in self.names]
        for dictionary, entry in zip(self.entry_dictionary.tolist(), self.entries(), strict=True):
            entries[dictionary].append(entry)
        return [
            Dictionary(each, name=name, credit=credit, language=self.language)
            for each, name, credit in zip(entries, self.names, self.credits, strict=True)
        ]


def compile_lexicon(dictionaries: Sequence[Dictionary], language: str) -> Lexicon:
    listed = [[entry for entry in d.entries if entry.glosses] for d in dictionaries]
    given = list(chain.from_iterable(listed))
    if not given:
        raise InputError(
            "The dictionary has no entries. Add at least one word and its translation."
        )
    check_entries(given, ", ".join(d.name for d in dictionaries if d.name) or "The dictionary")
    written = [entry.headword for entry in given]
    keys = _folded(written, language)
    headwords = Numbering()
    headword = headwords(keys)
    common = np.array([entry.common for entry in given], bool)
    order = np.lexsort((~common, headword))
    entries = [given[number] for number in order.tolist()]

    glosses = Numbering()
    listed_gloss = glosses(chain.from_iterable(entry.glosses for entry in entries))
    gloss_translation, length, size, stem, spelling = translations_of(glosses.strings)
    return Lexicon(
        language=language,
        names=[dictionary.name for dictionary in dictionaries],
        credits=[dictionary.credit for dictionary in dictionaries],
        ranked=np.array([_is_ranked(dictionary.entries) for dictionary in dictionaries]),
        headwords=headwords.strings,
        entry_headword=headword[order],
        entry_spelling=Strings.of(
            ["" if each == key else each for each, key in zip(written, keys, strict=True)]
        ).take(order),
        entry_reading=Strings.of([entry.reading for entry in entries]),
        entry_lemma=Strings.of([entry.lemma for entry in entries]),
        entry_common=common[order],
        entry_weight=np.array([entry.weight for entry in entries], np.float32),
        entry_dictionary=owners_of(np.array([len(each) for each in listed]))[order],
        entry_size=np.array([len(entry.glosses) for entry in entries], np.int32),
        listed_gloss=listed_gloss,
        listed_marks=np.fromiter(
            chain.from_iterable(entry.marks or [0] * len(entry.glosses) for entry in entries),
            np.int32,
        ),
        glosses=Strings.of(glosses.strings),
        gloss_translation=gloss_translation,
        translation_length=length,
        translation_size=size,
        translation_stem=stem,
        stems=list(spelling),
        stem_spellings=list(spelling.values()),
    )


def _folded(headwords: list[str], language: str) -> list[str]:
    """Folded as one text, for speed, unless that loses a headword or splits one."""
    fold = folding_for(language)
    keys = fold("\n".join(headwords)).split("\n")
    return keys if len(keys) == len(headwords) and all(keys) else list(map(fold, headwords))


def _is_ranked(entries: Sequence[Entry]) -> bool:
    """False if the glosses stand in alphabetical order, which says nothing about their use."""
    rising = [
        before <= after or before.lower() <= after.lower()
        for entry in entries[:: len(entries) // 5000 + 1]
        for before, after in pairwise(entry.glosses)
    ]
    return sum(rising) <= 0.9 * len(rising)


def translations_of(glosses: list[str]) -> tuple[Ints, Ints, Ints, Ints, dict[str, str]]:
    """The last six fields of `Lexicon`. All glosses are stemmed as one text, for speed."""
    text = "\n".join(glosses)
    if text.count("\n") >= len(glosses):
        text = "\n".join(gloss.replace("\n", " ") for gloss in glosses)
    # A gloss with no English word in it ("%") counts as a number: shown, but never a feature.
    text = _WORDLESS.sub("\n0", _OPENING.sub("\n", f"\n{english.plain(text)}\n"))
    spellings, stems = Numbering(["|"]), Numbering()
    word = spellings(text.replace("\n", " | ").split())
    lengths = np.diff(np.flatnonzero(word == 0)) - 1
    distinct = spellings.since(1)
    stem_of_word = stems(english.stems(distinct))
    stem = stem_of_word[word[word > 0] - 1]
    gloss_translation, first = _number_runs(stem, lengths)

    stem, lengths = stem[ranges(starts_of(lengths)[first], lengths[first])], lengths[first]
    owner, names = owners_of(lengths), stems.strings
    content = np.array([english.is_content(each) for each in names])[stem]
    kept = content | (np.bincount(owner, content) == 0)[owner]
    shortest = np.empty(len(names), int)
    longest_first = np.argsort([-len(each) for each in distinct], kind="stable")
    shortest[stem_of_word[longest_first]] = longest_first
    spelling = dict(zip(names, map(distinct.__getitem__, shortest.tolist()), strict=True))
    return (
        gloss_translation.astype(np.int32),
        lengths,
        np.bincount(owner[kept]),
        stem[kept],
        spelling,
    )


def _number_runs(values: Ints, sizes: Ints) -> tuple[Ints, Ints]:
    """Number equal runs alike, as they are first seen, and give the first run of each number."""
    # A random 64-bit hash of each run, which is far quicker than joining its words.
    draw = np.random.default_rng(0)
    of_value, of_place = (
        draw.integers(2**64, size=each.max() + 1, dtype=np.uint64) for each in (values, sizes)
    )
    terms = of_value[values] * (of_place[ranks(owners_of(sizes))] | 1)
    return first_seen(np.add.reduceat(terms, starts_of(sizes)[:-1]))
