"""Classes that are given by name, or taken from another model, in place of English documents."""

import os
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cltc.errors import InputError
from cltc.lang import english
from cltc.model.arrays import Floats, Ints, Sparse, count_matrix, unit_rows
from cltc.model.knowledge import Knowledge
from cltc.model.model import Model
from cltc.model.training import checks
from cltc.readers import Source, Upload, label_key, read_corpus
from cltc.readers.cells import cell_text, is_listing

ClassLines = Source | Sequence[str] | Mapping[str, str | Sequence[str]]

# Rarer words are too often names.
COMMON_WORDS = 3000
SYNONYMS = 10
# The most that a synonym counts, against one for a typed word.
SYNONYM_COUNT = 0.5
RELATED_WORDS = 500
DRAWN_DOCUMENTS = 100
DRAWN_WORDS = 100
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


class StandIns(NamedTuple):
    """Word counts that stand in for labelled English documents."""

    counts: Sparse
    labels: Ints
    notes: list[str]


def parse_classes(given: ClassLines) -> dict[str, str]:
    """Each class's name and English words, from lines such as "sport: football, coach".

    A string of several lines is the lines themselves; any other names a file.
    """
    if isinstance(given, Mapping):
        listed = ((name, w if is_listing(w) else [w]) for name, w in given.items())
        pairs = [(name, ", ".join(map(cell_text, words))) for name, words in listed]
    else:
        if isinstance(given, str) and "\n" in given:
            given = given.splitlines()
        elif isinstance(given, str | os.PathLike | Upload):
            given = read_corpus(given, labelled=False, format="lines").texts
        parts = (_BULLET.sub("", line).replace("：", ":").partition(":") for line in given)
        pairs = [(name, words) for name, _, words in parts]
    names: dict[str, str] = {}
    classes: dict[str, str] = {}
    for written, words in pairs:
        if name := " ".join(str(written).split()):
            name = names.setdefault(label_key(name), name)
            classes[name] = f"{classes.get(name, name)}, {words}"
        elif words.strip():
            raise InputError(f"The words {words.strip()!r} have no class. Write it before a colon.")
    if len(classes) < 2:
        raise InputError("Give at least two classes, one a line, such as “sport: football, coach”.")
    checks.check_classes(list(classes))
    return dict(sorted(classes.items()))


def from_names(known: Knowledge, classes: Mapping[str, str]) -> StandIns:
    """One document a class: its typed words, and the words nearest to them."""
    index = {stem: number for number, stem in enumerate(known.pairs.stems)}
    counts, unknown = np.zeros((len(classes), len(index)), np.float32), []
    for row, (name, text) in enumerate(classes.items()):
        words = english.words(text)
        for word, stem in zip(words, english.stems(words), strict=True):
            if english.is_content(stem) and stem in index:
                counts[row, index[stem]] = 1
            elif english.is_content(stem):
                unknown.append(word)
        if not counts[row].any():
            raise InputError(
                f"No English word of the class {name!r} is known. Describe it with a few common "
                f"words, as in “{name}: word, word”."
            )
    listed = ", ".join(f"“{word}”" for word in dict.fromkeys(unknown))
    notes = [f"These typed words are unknown and were not used: {listed}."] * bool(unknown)
    return StandIns(Sparse(_widened(known, counts)), np.arange(len(classes)), notes)


def _widened(known: Knowledge, typed: Floats) -> Floats:
    """Add synonyms from the dictionary, and then the words that English news uses with them.

    The synonyms steady a word's sense: in the news alone, "tech" is a university.
    """
    common = min(COMMON_WORDS, known.vocabulary.content)
    traits, vectors = known.english_traits, known.english_vectors
    likeness = (traits[:common] @ (traits.T @ typed.T)).T
    likeness[typed[:, :common] > 0] = 0
    synonyms = np.zeros_like(typed)
    synonyms[:, :common] = _largest(likeness, SYNONYMS)
    synonyms /= np.maximum(synonyms.max(axis=1, keepdims=True) / SYNONYM_COUNT, 1)
    counts = typed + synonyms
    cosines = unit_rows(counts @ vectors) @ vectors[:common].T
    # A word that is as near to another class says nothing about this one.
    lead = np.maximum(cosines - np.maximum(np.sort(cosines, axis=0)[-2], 0), 0)
    counts[:, :common] = np.maximum(counts[:, :common], _largest(lead, RELATED_WORDS))
    return counts


def _largest(values: Floats, count: int) -> Floats:
    """Each row with all but its `count` largest values set to zero."""
    least = np.sort(values, axis=1)[:, -count:][:, :1]
    return np.where(values >= least, values, 0)


def from_topics(lender: Model, seed: int) -> StandIns:
    """Documents drawn from the topics of each of the lender's classes."""
    random, topics = np.random.default_rng(seed), lender.topics
    cumulative = np.cumsum(topics.word_counts.T + 1e-9, axis=1, dtype=float)
    words = [
        np.searchsorted(cumulative[topic], random.random(DRAWN_WORDS) * cumulative[topic, -1])
        for shares in topics.topic_given_class
        for topic in random.choice(len(topics), DRAWN_DOCUMENTS, p=shares)
    ]
    counts = count_matrix(
        np.concatenate(words), np.full(len(words), DRAWN_WORDS), cumulative.shape[1]
    )
    return StandIns(counts, np.arange(len(words)) // DRAWN_DOCUMENTS, [])
