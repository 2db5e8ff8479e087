"""Changing a few entries of a lexicon, without compiling it all again.

Each function also returns, for each of the new lexicon's listed glosses, its place in the old.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cltc.errors import InputError
from cltc.lang import folding_for
from cltc.model.arrays import Bools, Ints, Numbering, owners_of, ranges, starts_of
from cltc.model.lexicon.compiled import ADDED, Lexicon, compile_lexicon, translations_of
from cltc.model.lexicon.strings import Strings
from cltc.readers.records import Dictionary, Entry

NEW = -1


def spliced(lexicon: Lexicon, dropped: Ints, added: Sequence[Entry]) -> tuple[Lexicon, Ints]:
    """Without the `dropped` places of `listed_gloss`, and with the `added` entries."""
    listed = len(lexicon.listed_gloss)
    if added:
        more = compile_lexicon([Dictionary(added, name=ADDED)], lexicon.language)
        lexicon = _appended(lexicon, more)
    kept = np.ones(len(lexicon.listed_gloss), bool)
    kept[dropped] = False
    if not kept.any():
        raise InputError("That would leave the dictionary with no entries. Keep at least one.")
    lexicon, origin = _sorted(lexicon, kept)
    return lexicon, np.where(origin < listed, origin, NEW)


def refolded(lexicon: Lexicon) -> tuple[Lexicon, Ints] | None:
    """With its headwords folded by today's rules. None if they are already."""
    old = [lexicon.headwords[headword] for headword in lexicon.entry_headword.tolist()]
    written = [spelling or key for spelling, key in zip(lexicon.entry_spelling, old, strict=True)]
    keys = list(map(folding_for(lexicon.language), written))
    if keys == old:
        return None
    headwords = Numbering()
    spellings = [each if each != key else "" for each, key in zip(written, keys, strict=True)]
    lexicon = replace(
        lexicon,
        entry_headword=headwords(keys),
        headwords=headwords.strings,
        entry_spelling=Strings.of(spellings),
    )
    return _sorted(lexicon, np.ones(len(lexicon.listed_gloss), bool))


def _appended(old: Lexicon, new: Lexicon) -> Lexicon:
    """One lexicon with both's entries, not yet sorted."""
    fresh = [key for key in new.headwords if key not in old.index]
    number = {key: len(old.headwords) + place for place, key in enumerate(fresh)}
    headword = np.array([old.index.get(key, number.get(key)) for key in new.headwords])
    stems = Numbering(old.stems)
    stem = stems(new.stems)
    fresh_stems = np.flatnonzero(stem >= len(old.stems)).tolist()
    return Lexicon(
        language=old.language,
        names=old.names + new.names,
        credits=old.credits + new.credits,
        ranked=np.append(old.ranked, new.ranked),
        headwords=old.headwords + fresh,
        entry_headword=np.append(old.entry_headword, headword[new.entry_headword]),
        entry_spelling=old.entry_spelling + new.entry_spelling,
        entry_reading=old.entry_reading + new.entry_reading,
        entry_lemma=old.entry_lemma + new.entry_lemma,
        entry_common=np.append(old.entry_common, new.entry_common),
        entry_weight=np.append(old.entry_weight, new.entry_weight),
        entry_dictionary=np.append(old.entry_dictionary, len(old.names) + new.entry_dictionary),
        entry_size=np.append(old.entry_size, new.entry_size),
        listed_gloss=np.append(old.listed_gloss, len(old.glosses) + new.listed_gloss),
        listed_marks=np.append(old.listed_marks, new.listed_marks),
        glosses=old.glosses + new.glosses,
        gloss_translation=np.append(old.gloss_translation, _translation_numbers(old, new, stem)),
        translation_length=np.append(old.translation_length, new.translation_length),
        translation_size=np.append(old.translation_size, new.translation_size),
        translation_stem=np.append(old.translation_stem, stem[new.translation_stem]),
        stems=stems.strings,
        stem_spellings=old.stem_spellings + [new.stem_spellings[each] for each in fresh_stems],
    )


def _translation_numbers(old: Lexicon, new: Lexicon, stem: Ints) -> Ints:
    """For each new gloss, the old translation that has its stems, or else a number after those."""
    first_stem = old.translation_stem[starts_of(old.translation_size)[:-1]]
    similar = np.isin(first_stem, stem) & np.isin(old.translation_length, new.translation_length)
    rivals = np.flatnonzero(similar[old.gloss_translation])
    joint = translations_of([*(old.glosses[gloss] for gloss in rivals.tolist()), *new.glosses])[0]
    numbers = np.empty(len(joint), int)
    numbers[joint[len(rivals) :]] = len(old.translation_size) + new.gloss_translation
    numbers[joint[: len(rivals)]] = old.gloss_translation[rivals]
    return numbers[joint[len(rivals) :]]


def _sorted(lexicon: Lexicon, kept: Bools) -> tuple[Lexicon, Ints]:
    """In the order that `Lexicon` promises, without the entries and headwords left empty."""
    sizes = np.bincount(owners_of(lexicon.entry_size)[kept], minlength=len(lexicon.entry_size))
    order = np.argsort(
        2 * lexicon.entry_headword.astype(int) + ~lexicon.entry_common, kind="stable"
    )
    order = order[sizes[order] > 0]
    origin = ranges(lexicon.entry_starts[order], lexicon.entry_size[order])
    origin = origin[kept[origin]]
    headword = lexicon.entry_headword[order]
    first = np.diff(headword, prepend=-1) > 0
    return replace(
        lexicon,
        headwords=list(map(lexicon.headwords.__getitem__, headword[first].tolist())),
        entry_headword=(np.cumsum(first) - 1).astype(np.int32),
        entry_spelling=lexicon.entry_spelling.take(order),
        entry_reading=lexicon.entry_reading.take(order),
        entry_lemma=lexicon.entry_lemma.take(order),
        entry_common=lexicon.entry_common[order],
        entry_weight=lexicon.entry_weight[order],
        entry_dictionary=lexicon.entry_dictionary[order],
        entry_size=sizes[order].astype(np.int32),
        listed_gloss=lexicon.listed_gloss[origin],
        listed_marks=lexicon.listed_marks[origin],
    ), origin
