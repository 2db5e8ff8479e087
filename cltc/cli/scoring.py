"""What `cltc evaluate` and `cltc report` share: scoring a file by its labels, if it has any."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from cltc.cli.console import progress_lines, say
from cltc.errors import InputError
from cltc.readers import Corpus

if TYPE_CHECKING:
    from cltc.analysis.evaluation.collection import Collection
    from cltc.analysis.evaluation.scoring import Evaluation
    from cltc.model.model import Model


def add_label_map(command: ArgumentParser) -> None:
    command.add_argument(
        "--map",
        action="append",
        default=[],
        metavar="LABEL=CLASS",
        help="count a label as this class, or leave it out with LABEL=; may be repeated",
    )


def sort_and_score(
    model: "Model", corpus: Corpus, options: Namespace, needs_labels: bool
) -> tuple["Collection", "Evaluation | None"]:
    """Labels that cannot be scored are an error only if they are needed, or were asked for."""
    from cltc.analysis.evaluation.collection import collect
    from cltc.analysis.evaluation.labels import listed
    from cltc.analysis.evaluation.scoring import evaluate

    progress, evaluation = progress_lines(), None
    try:
        evaluation = evaluate(model, corpus, label_map=_label_map(options), progress=progress)
    except InputError as error:
        if needs_labels or options.map or options.label_column:
            raise
        if corpus.labels:
            say(f"The classes are not scored. {error}")
    if evaluation and (unknown := evaluation.unknown_labels):
        say(
            f"The model has no class {listed(list(unknown))}, so {sum(unknown.values()):,} of the "
            "documents count as wrong. Use --map LABEL=CLASS, or --map LABEL= to leave them out."
        )
    collection = evaluation.collection if evaluation else collect(model, corpus, progress)
    collection.outcome(options.method)
    if warning := collection.coverage_warning:
        say(warning)
    return collection, evaluation


def _label_map(options: Namespace) -> dict[str, str | None]:
    label_map = {}
    for given in options.map:
        label, sign, target = given.rpartition("=")
        if not sign:
            raise InputError(f"--map takes LABEL=CLASS, or LABEL= to leave out, not {given!r}.")
        label_map[label] = target or None
    return label_map
