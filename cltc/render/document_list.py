"""What the list component (`assets/document_list.js`) is given to draw."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cltc.analysis.evaluation.collection import LEAST_COVERAGE
from cltc.analysis.evaluation.passages import Piece
from cltc.analysis.evaluation.review import Review
from cltc.analysis.wording import percent
from cltc.model.model import NO_CLASS

_OWN_COLUMNS = 6
_LONGEST_CELL = 60

# A name, which may be empty, and its value.
Fact = tuple[str, str]


def row(
    review: Review, number: int, pieces: Sequence[Piece], facts: Sequence[Fact]
) -> dict[str, Any]:
    """One document. `facts` stand after its prediction."""
    predicted, given = (
        None if each[number] == NO_CLASS else int(each[number])
        for each in (review.outcome.predicted, review.given)
    )
    leading, trailing = _facts(review, number)
    return {
        "number": number,
        "pieces": pieces,
        "predicted": predicted,
        "given": given,
        "facts": [(name, value) for name, value in (*leading, *facts, *trailing) if value],
    }


def _facts(review: Review, number: int) -> tuple[list[Fact], list[Fact]]:
    collection, classes = review.collection, review.collection.model.classes
    result = collection.row(review.method, number)
    if result.probability is None:
        leading, trailing = [("", "No word that the model can use")], []
    elif result.fits:
        leading = [("", f"{result.label} {percent(result.probability)}")]
        trailing = [("because of", ", ".join(result.keywords))]
    else:
        leading = [
            ("", "Fits no class"),
            ("nearest", f"{result.label} {percent(result.probability)}"),
        ]
        trailing = [("about", ", ".join(review.subjects(np.array([number]), 5)))]
    if (
        review.before
        and (was := review.before.predicted[number]) != review.outcome.predicted[number]
    ):
        leading.append(("before learning", classes[was]))
    if result.label is not None and result.coverage < LEAST_COVERAGE:
        trailing.append(("in the dictionary", percent(result.coverage)))
    for name in collection.other_columns[:_OWN_COLUMNS]:
        trailing.append((f"{_cut(name)}:", _cut(collection.corpus.columns[name][number])))
    return leading, trailing


def _cut(text: str) -> str:
    return text[:_LONGEST_CELL] + "…" * (len(text) > _LONGEST_CELL)
