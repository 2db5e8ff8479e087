"""Scores before and after a change to the dictionary, without training again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cltc.analysis.evaluation.collection import Collection, collect
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.scoring import Evaluation, answers_of
from cltc.errors import InputError
from cltc.model.edits import Edit, edited
from cltc.model.methods import DEFAULT_METHOD, check_method
from cltc.model.model import Model
from cltc.progress import Progress, part, silent

OPTIMISTIC = (
    "A score on the documents that were used to choose the changes is optimistic. "
    "Test the new model on other labelled documents."
)


@dataclass(frozen=True, eq=False)
class Trial:
    method: str
    positive: str | None  # The class of break-even and F1. None averages over the classes.
    collection: Collection  # The same documents under the edited model.
    before: dict[str, float]  # By measure.
    after: dict[str, float]
    fixed: list[int]  # Documents that were wrong and are right now.
    broken: list[int]

    @property
    def model(self) -> Model:
        return self.collection.model


def try_edits(
    evaluation: Evaluation,
    edits: Sequence[Edit],
    method: str = DEFAULT_METHOD,
    *,
    positive: str | None = None,
    progress: Progress = silent,
) -> Trial:
    """Classify the documents again with an edited dictionary. Mind `OPTIMISTIC`."""
    old, before = evaluation.collection, evaluation.answers[check_method(method)]
    if not edits:
        raise InputError("There are no changes to try. Add or remove at least one entry.")
    number = None if positive is None else evaluation.number_of(positive)
    progress("Changing the dictionary", 0)
    model = replace(edited(old.model, edits), name=f"{old.model.name[:70]}, edited")
    # Any edit may change how a text is cut into words, or which of them are names or grammar.
    new = collect(model, old.corpus, part(progress, 0.2, 0.8))
    outcome = new.outcome(method, part(progress, 0.8, 1))
    after = answers_of(outcome, evaluation.truth, len(evaluation.classes))
    was_right, is_right = (answers.predicted == answers.truth for answers in (before, after))
    return Trial(
        method,
        positive,
        new,
        {measure: before.measure(measure, number) for measure in MEASURES},
        {measure: after.measure(measure, number) for measure in MEASURES},
        evaluation.scored[is_right & ~was_right].tolist(),
        evaluation.scored[was_right & ~is_right].tolist(),
    )
