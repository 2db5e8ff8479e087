"""One source word's uses in a file, grouped by translation: the paper's Table 2 for a corpus."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cltc.analysis.evaluation.review import Review
from cltc.analysis.evaluation.search import Matches
from cltc.model.arrays import Ints
from cltc.model.model import NO_CLASS


class UseGroup(NamedTuple):
    """The uses that got one translation."""

    gloss: str
    uses: Ints  # In the order of their documents in the list.
    documents: Ints  # Of each use.
    by_class: dict[str | None, int]  # Under None, the uses in documents with no class.


class Line(NamedTuple):
    document: int
    uses: Sequence[int] = ()  # One use, or none for a document that matches in another way.
    reading: UseGroup | None = None


class Concordance(NamedTuple):
    headword: str
    readings: list[UseGroup]  # The commonest first.
    others: Ints  # Documents that match in another way, such as inside a longer word.

    @property
    def documents(self) -> int:
        return len(np.unique(np.concatenate([reading.documents for reading in self.readings])))

    def lines(self, only: UseGroup | None = None, most: int | None = None) -> list[Line]:
        """The uses of one translation, or of each and then the other documents.

        With `most`, a translation has only so many, each from a different document.
        """
        lines = []
        for reading in [only] if only else self.readings:
            firsts = np.flatnonzero(np.diff(reading.documents, prepend=-1))
            places = range(len(reading.uses)) if most is None else firsts[:most].tolist()
            lines += [
                Line(int(reading.documents[n]), [int(reading.uses[n])], reading) for n in places
            ]
        return lines if only else lines + [Line(document) for document in self.others.tolist()]


def concordance(review: Review, matches: Matches, numbers: Ints) -> Concordance | None:
    """Of the word searched for, within these documents and in their order. None if they lack it."""
    collection, model = review.collection, review.collection.model
    rank = np.full(len(collection.documents), len(numbers))
    rank[numbers] = np.arange(len(numbers))
    uses = matches.own
    ranks = rank[collection.document_of(uses)]
    uses = uses[np.argsort(ranks, kind="stable")[: np.count_nonzero(ranks < len(numbers))]]
    if not len(uses):
        return None
    documents = collection.document_of(uses)
    glosses, places = collection.types.glosses(uses, collection.readings(review.method)[uses])
    names, readings = [None, *model.classes], []
    for place, gloss in enumerate(glosses):
        own = places == place
        sizes = np.bincount(review.classes[documents[own]] - NO_CLASS).tolist()
        by_class = {name: size for name, size in zip(names, sizes, strict=False) if size}
        readings.append(UseGroup(gloss, uses[own], documents[own], by_class))
    readings.sort(key=lambda reading: -len(reading.uses))
    others = numbers[~np.isin(numbers, documents)]
    return Concordance(collection.types.headword(uses[0]), readings, others)
