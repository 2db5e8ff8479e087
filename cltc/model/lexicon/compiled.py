"""The user's dictionaries, merged and compiled to arrays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np

from cltc.errors import InputError
from cltc.lang import Tokeniser, english, folding_for, tokeniser_for
from cltc.model.arrays import Bools, Floats, Ints, Numbering, owners_of, starts_of
from cltc.model.lexicon.strings import Strings
from cltc.readers.records import Dictionary, Entry

_OPENING = re.compile(r"^ *(?:to|an?|the) +(?=[^ \n])", re.MULTILINE)
_WORDLESS = re.compile(r"^ *$", re.MULTILINE)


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
    entry_common: Bools
    entry_weight: Floats
    entry_dictionary: Ints
    entry_size: Ints  # How many of `listed_gloss` are each entry's.
    listed_gloss: Ints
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
        return tokeniser_for(self.language, self.index)

    @cached_property
    def entry_starts(self) -> Ints:
        return starts_of(self.entry_size)

    def entries_of(self, headword: int) -> range:
        bounds = np.array([headword, headword + 1], self.entry_headword.dtype)
        return range(*np.searchsorted(self.entry_headword, bounds).tolist())

    def entries(self) -> Iterator[Entry]:
        glosses = list(self.glosses)
        listed = [glosses[gloss] for gloss in self.listed_gloss.tolist()]
        for spelling, headword, (first, last), reading, common, weight in zip(
            self.entry_spelling,
            self.entry_headword.tolist(),
            pairwise(self.entry_starts.tolist()),
            self.entry_reading,
            self.entry_common.tolist(),
            self.entry_weight.tolist(),
            strict=True,
        ):
            written = spelling or self.headwords[headword]
            yield Entry(written, listed[first:last], reading, common, weight)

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
    fold = folding_for(language)
    keys = [fold(entry.headword) for entry in given]
    headwords = Numbering()
    headword = headwords(keys)
    common = np.array([entry.common for entry in given], bool)
    order = np.lexsort((~common, headword))
    entries = [given[number] for number in order.tolist()]

    glosses = Numbering()
    listed_gloss = glosses(chain.from_iterable(entry.glosses for entry in entries))
    gloss_translation, length, size, stem, spelling = _translations(glosses.strings)
    return Lexicon(
        language=language,
        names=[dictionary.name for dictionary in dictionaries],
        credits=[dictionary.credit for dictionary in dictionaries],
        ranked=np.array([_is_ranked(dictionary.entries) for dictionary in dictionaries]),
        headwords=headwords.strings,
        entry_headword=headword[order],
        entry_spelling=Strings.of(
            [
                "" if entry.headword == keys[number] else entry.headword
                for number, entry in zip(order.tolist(), entries, strict=True)
            ]
        ),
        entry_reading=Strings.of([entry.reading for entry in entries]),
        entry_common=common[order],
        entry_weight=np.array([entry.weight for entry in entries], np.float32),
        entry_dictionary=owners_of(np.array([len(each) for each in listed]))[order],
        entry_size=np.array([len(entry.glosses) for entry in entries], np.int32),
        listed_gloss=listed_gloss,
        glosses=Strings.of(glosses.strings),
        gloss_translation=gloss_translation,
        translation_length=length,
        translation_size=size,
        translation_stem=stem,
        stems=list(spelling),
        stem_spellings=list(spelling.values()),
    )


def _is_ranked(entries: Sequence[Entry]) -> bool:
    """False if the glosses stand in alphabetical order, which says nothing about their use."""
    rising = [
        before <= after or before.lower() <= after.lower()
        for entry in entries[:: len(entries) // 5000 + 1]
        for before, after in pairwise(entry.glosses)
    ]
    return sum(rising) <= 0.9 * len(rising)


def _translations(glosses: list[str]) -> tuple[Ints, Ints, Ints, Ints, dict[str, str]]:
    """The last six fields of `Lexicon`. All glosses are stemmed as one text, for speed."""
    text = english.plain("\n".join(gloss.replace("\n", " ") for gloss in glosses))
    # A gloss with no English word in it ("%") counts as a number: shown, but never a feature.
    words = _WORDLESS.sub("0", _OPENING.sub("", text)).replace("\n", " | ").split()
    distinct = sorted(dict.fromkeys(words), key=len, reverse=True)
    stem_of = dict(zip(distinct, english.stems(distinct), strict=True))
    translations = Numbering()
    gloss_translation = translations(" ".join(map(stem_of.__getitem__, words)).split(" | "))

    phrases = translations.strings
    stems = Numbering()
    stem = stems(" ".join(phrases).split())
    owner = owners_of(np.array([phrase.count(" ") + 1 for phrase in phrases]))
    content = np.array([english.is_content(each) for each in stems.strings])[stem]
    kept = content | (np.bincount(owner, content) == 0)[owner]
    shortest = dict(zip(stem_of.values(), distinct, strict=True))
    spelling = {each: shortest[each] for each in stems.strings}
    return gloss_translation, np.bincount(owner), np.bincount(owner[kept]), stem[kept], spelling
