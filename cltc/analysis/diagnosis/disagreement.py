"""The documents on which two methods give different classes, and the words behind that."""

from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

import numpy as np

from cltc.analysis.document.attribution import contributions
from cltc.analysis.evaluation.collection import in_batches
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.model.inference import Translations
from cltc.model.model import Inference, Model
from cltc.progress import Progress, silent

WORDS = 3


class Difference(NamedTuple):
    headword: str
    first: str  # Its likeliest translation under the first method.
    first_probability: float
    second: str
    second_probability: float
    shift: float  # How much more it speaks for the first method's class there, in log-odds.

    def __str__(self) -> str:
        first, second = (shorten(text, 30, placeholder="…") for text in (self.first, self.second))
        second = "" if self.first == self.second else f"{second} "
        return (
            f"{self.headword}: {first} {self.first_probability:.0%} / "
            f"{second}{self.second_probability:.0%}"
        )


class Disagreement(NamedTuple):
    document: int
    true: str | None
    first: str
    second: str
    words: list[Difference]  # The largest shift first.


def wins(found: Sequence[Disagreement]) -> tuple[int, int]:
    """On how many the first method is right, and on how many the second."""
    return sum(d.true == d.first for d in found), sum(d.true == d.second for d in found)


def disagreements(
    evaluation: Evaluation, first: str, second: str, progress: Progress = silent
) -> list[Disagreement]:
    """In the corpus's order. Whether a document gets any class is the same for all methods."""
    model, collection = evaluation.model, evaluation.collection
    one, other = (collection.outcome(method).predicted for method in (first, second))
    numbers = np.flatnonzero(one != other)
    found = []
    for rows, batch in in_batches(collection.documents, numbers, progress, "Comparing the words"):
        pair = model.infer(batch, first), model.infer(batch, second)
        mine, theirs = (
            each.inverse_temperature[batch.document]
            * contributions(each, one[numbers[rows]], other[numbers[rows]])
            for each in pair
        )
        shifts = mine - theirs
        for place, number in enumerate(numbers[rows].tolist()):
            own = slice(batch.starts[place], batch.starts[place + 1])
            _, firsts, kind = np.unique(batch.source[own], return_index=True, return_inverse=True)
            sums = np.bincount(kind, shifts[own])
            words = [
                _difference(model, pair, own.start + firsts[word], float(sums[word]))
                for word in np.argsort(-sums)[:WORDS]
                if sums[word] > sums.max() / 10
            ]
            classes = model.classes[one[number]], model.classes[other[number]]
            found.append(Disagreement(number, evaluation.label(number), *classes, words))
    return found


def _difference(model: Model, pair: Sequence[Inference], word: int, shift: float) -> Difference:
    first, second = (_likeliest(model, each.translations, word) for each in pair)
    headword = model.headword(pair[0].translations.documents.source[word])
    return Difference(headword, *first, *second, shift)


def _likeliest(model: Model, made: Translations, word: int) -> tuple[str, float]:
    start = made.starts[word]
    cell = start + made.probability[start : made.starts[word + 1]].argmax()
    return model.gloss(made.candidates.pair[made.candidate[cell]]), float(made.probability[cell])
