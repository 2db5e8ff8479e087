"""What the list component (`assets/document_list.js`) is given to draw."""

from collections.abc import Sequence
from typing import Any

from cltc.analysis.evaluation.collection import LEAST_COVERAGE
from cltc.analysis.evaluation.passages import Piece
from cltc.analysis.evaluation.review import Review
from cltc.analysis.wording import percent, shortened
from cltc.model.model import NO_CLASS

_OWN_COLUMNS = 6
_LONGEST_CELL = 60

# A name, which may be empty, and its value.
Fact = tuple[str, str]


def row(
    review: Review, number: int, pieces: Sequence[Piece], label: str | None, extra: Sequence[Fact]
) -> dict[str, Any]:
    """One document. `label` is the file's, and `extra` facts take the place of its keywords."""
    collection, classes = review.collection, review.collection.model.classes
    result = collection.row(review.method, number)
    predicted, given = (int(each[number]) for each in (review.outcome.predicted, review.given))
    verdict = f"{result.label} {percent(result.probability or 0)}"
    if result.label is None:
        facts, why = [("", "No word that the model can use")], ("", "")
    elif result.fits:
        facts, why = [("", verdict)], ("because of", ", ".join(result.keywords))
    else:
        facts = [("", "Fits no class"), ("nearest", verdict)]
        why = "about", ", ".join(collection.subjects(review.method).of(number))
    if review.before and (was := review.before.predicted[number]) != predicted:
        facts.append(("before learning", classes[was]))
    facts += [("", f"labelled {label}" if label else ""), *(extra or [why])]
    if result.label is not None and not extra and result.coverage < LEAST_COVERAGE:
        facts.append(("in the dictionary", percent(result.coverage)))
    for name in collection.other_columns[:_OWN_COLUMNS]:
        cell = collection.corpus.columns[name][number]
        facts.append((f"{shortened(name, _LONGEST_CELL)}:", shortened(cell, _LONGEST_CELL)))
    return {
        "number": number,
        "pieces": pieces,
        "predicted": None if predicted == NO_CLASS else predicted,
        "fits": result.fits,
        "given": None if given == NO_CLASS else given,
        "facts": [fact for fact in facts if fact[1]],
    }
