"""The documents on which two methods, or two models, disagree, and the words behind that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from textwrap import shorten
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.attribution import best_other, contributions
from cltc.analysis.evaluation.collection import Collection, collect, in_batches
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.errors import InputError
from cltc.lang.languages import language_name
from cltc.model.arrays import Ints
from cltc.model.inference import Translations
from cltc.model.methods import check_method
from cltc.model.model import NO_CLASS, Model, ReadDocument
from cltc.progress import Progress, part, silent

WORDS = 3


class Difference(NamedTuple):
    headword: str
    first: str  # Its likeliest translation on the first side. Empty if that model lacks the word.
    first_probability: float
    second: str
    second_probability: float
    shift: float  # How much more it speaks for the first side's class there, in log-odds.

    def __str__(self) -> str:
        first, second = (
            f"{shorten(text, 30, placeholder='…')} {probability:.0%}" if text else "unknown"
            for text, probability in [
                (self.first, self.first_probability),
                (self.second, self.second_probability),
            ]
        )
        if first == second:  # Only the classifiers differ.
            return f"{self.headword}: {first}"
        if self.first == self.second:
            second = f"{self.second_probability:.0%}"
        return f"{self.headword}: {first} / {second}"


class Disagreement(NamedTuple):
    document: int
    true: str | None
    first: str | None  # None where a model finds no word that it can use.
    second: str | None
    words: list[Difference]  # The largest shift first.


class _Side(NamedTuple):
    """What one side made of one document."""

    model: Model
    read: ReadDocument
    translations: Translations  # Of the document's batch, in which its words start at `start`.
    start: int
    shares: list[float]  # Each word's log-odds for this side's class, against the other side's.

    def likeliest(self, headword: str) -> tuple[str, float]:
        """At the word's first occurrence."""
        headwords, made = self.model.headwords(self.read), self.translations
        if headword not in headwords:
            return "", 0.0
        word = headwords.index(headword)
        cell = made.likeliest[self.start + word]
        pair, span = made.candidates.pair[made.candidate[cell]], self.read.known[word]
        return self.model.gloss(pair, self.read.words[span]), float(made.probability[cell])


def wins(found: Sequence[Disagreement]) -> tuple[int, int]:
    """On how many the first side is right, and on how many the second."""
    labelled = [each for each in found if each.true is not None]
    return sum(d.true == d.first for d in labelled), sum(d.true == d.second for d in labelled)


def disagreements(
    evaluation: Evaluation | Collection,
    first: str,
    second: str | Model,
    progress: Progress = silent,
) -> list[Disagreement]:
    """In the corpus's order. `first` is a method. `second` is another method, or another model of
    the same language, which is run with the method `first`.
    """
    mine = evaluation.collection if isinstance(evaluation, Evaluation) else evaluation
    if isinstance(second, Model):
        if second.language != mine.model.language:
            raise InputError(
                f"{second.name} reads {language_name(second.language)}, so it cannot be compared "
                f"with a model that reads {language_name(mine.model.language)}."
            )
        theirs, second = collect(second, mine.corpus, part(progress, 0, 0.4)), first
    else:
        theirs = mine
    one, other = (
        [row.label for row in side.rows(check_method(method), part(progress, 0.4, 0.6))]
        for side, method in ((mine, first), (theirs, second))
    )
    numbers = np.flatnonzero([a != b for a, b in zip(one, other, strict=True)])
    readings = zip(
        _readings(mine, first, numbers, other, part(progress, 0.6, 1)),
        _readings(theirs, second, numbers, one, silent),
        strict=True,
    )

    def label(number: int) -> str | None:
        """A label that the other model learned would count unfairly in its favour."""
        if isinstance(evaluation, Evaluation) and not theirs.learned[number]:
            return evaluation.label(number)
        return None

    return [
        Disagreement(number, label(number), one[number], other[number], _differences(*pair))
        for number, pair in zip(numbers.tolist(), readings, strict=True)
    ]


def _readings(
    side: Collection, method: str, numbers: Ints, rivals: Sequence[str | None], progress: Progress
) -> Iterator[_Side]:
    model = side.model
    number_of: dict[str | None, int] = {name: n for n, name in enumerate(model.classes)}
    for rows, batch in in_batches(side.documents, numbers, progress, "Comparing the words"):
        inference = model.infer(batch, method)
        target = inference.scores.argmax(axis=1)
        # The runner-up stands in for a class that this model lacks.
        rival = np.array([number_of.get(rivals[number], NO_CLASS) for number in numbers[rows]])
        rival = np.where(rival == NO_CLASS, best_other(inference.scores, target), rival)
        shares = contributions(inference, target, rival)
        shares *= inference.inverse_temperature[batch.document]
        for number, (start, end) in zip(numbers[rows], pairwise(batch.starts), strict=True):
            read = model.read(side.corpus.texts[number])
            yield _Side(model, read, inference.translations, start, shares[start:end].tolist())


def _differences(first: _Side, second: _Side) -> list[Difference]:
    shifts: defaultdict[str, float] = defaultdict(float)
    for side in (first, second):
        for headword, share in zip(side.model.headwords(side.read), side.shares, strict=True):
            shifts[headword] += share
    largest = sorted(shifts, key=lambda word: -shifts[word])[:WORDS]
    return [
        Difference(word, *first.likeliest(word), *second.likeliest(word), shifts[word])
        for word in largest
        if shifts[word] > shifts[largest[0]] / 10
    ]
