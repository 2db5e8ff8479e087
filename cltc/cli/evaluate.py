"""cltc evaluate"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cltc.cli.console import (
    check_output,
    progress_lines,
    report_skipped,
    say,
    write,
    write_json_lines,
)
from cltc.cli.inputs import add_model_and_file, corpus_from
from cltc.errors import InputError
from cltc.model.methods import METHODS


def add_options(command: ArgumentParser) -> None:
    add_model_and_file(command, labels=True)
    add = command.add_argument
    method: dict[str, Any] = {"choices": METHODS, "metavar": "METHOD"}
    path: dict[str, Any] = {"type": Path, "metavar": "FILE"}
    add("--format", choices=("table", "json", "csv"), default="table", help="csv has only scores")
    add("--positive", metavar="CLASS", help="break-even and F1 for this class (default: averaged)")
    add("--against", **method, help="test every method against this one (default: --method)")
    add(
        "--map",
        action="append",
        default=[],
        metavar="LABEL=CLASS",
        help="count a label as this class, or leave it out with LABEL=; may be repeated",
    )
    add = command.add_argument_group("analysing the mistakes of --method").add_argument
    add("--threshold", type=float, metavar="P", help="give --positive from this probability up")
    add("--disagreements", **method, help="list the documents on which this method differs")
    add("--causes", action="store_true", help="each mistake's cause, and what to fix first")
    add("--save-causes", **path, help="write every document with its cause, as CSV")
    add("--edits", **path, help="try a table of word, translation, and add or remove")
    add("--save-model", **path, help="write the model with those edits")
    add("--save-dictionary", **path, help="write its dictionary, as TSV")


def run(options: Namespace) -> None:
    from cltc.analysis.diagnosis.diagnosis import diagnose
    from cltc.analysis.diagnosis.disagreement import disagreements
    from cltc.analysis.diagnosis.trial import try_edits
    from cltc.analysis.evaluation.labels import listed
    from cltc.analysis.evaluation.scoring import evaluate
    from cltc.model.storage.file import load
    from cltc.readers.dictionary.edits import read_edits
    from cltc.render import terminal as report
    from cltc.render.exports import diagnosis_csv, dictionary_tsv, scores_csv
    from cltc.render.spreadsheet import as_bytes

    _check(options)
    model, method = load(options.model), options.method
    corpus = corpus_from(options.file, options, labelled=True, keep_empty=True)
    report_skipped(corpus.skipped)
    edits = read_edits(options.edits) if options.edits else None
    evaluation = evaluate(model, corpus, label_map=_label_map(options), progress=progress_lines())
    if unknown := evaluation.unknown_labels:
        say(
            f"The model has no class {listed(list(unknown))}, so {sum(unknown.values()):,} of the "
            "documents count as wrong. Use --map LABEL=CLASS, or --map LABEL= to leave them out."
        )
    if warning := evaluation.collection.coverage_warning:
        say(warning)

    table = evaluation.table(options.positive, options.against or method)
    sections = [report.scores(evaluation, table), report.confusion(evaluation, method)]
    if options.threshold is not None:
        sections.append(report.threshold(evaluation, options.positive, options.threshold, method))
    if options.disagreements:
        found = disagreements(evaluation, method, options.disagreements, progress_lines())
        sections.append(report.disagreements(found, method, options.disagreements))
    if options.causes or options.save_causes:
        diagnosis = diagnose(evaluation, method, progress_lines())
        sections.append(report.diagnosis(diagnosis))
        _save(options.save_causes, lambda: as_bytes(diagnosis_csv(evaluation, diagnosis)))
    if edits is not None:
        trial = try_edits(
            evaluation, edits, method, positive=table.positive, progress=progress_lines()
        )
        sections.append(report.trial(trial))
        if options.save_model:
            trial.model.save(options.save_model)
            say(f"Saved {options.save_model}.")
        _save(options.save_dictionary, lambda: dictionary_tsv(trial.model))

    if options.format == "json":
        write_json_lines([{key: value for s in sections for key, value in s.data.items()}])
    elif options.format == "csv":
        write(scores_csv(table))
    else:
        write(["\n\n".join(section.text for section in sections), "\n"])


def _check(options: Namespace) -> None:
    if options.threshold is not None and not (options.positive and 0 <= options.threshold <= 1):
        raise InputError("--threshold takes a probability from 0 to 1, and needs --positive CLASS.")
    if (options.save_model or options.save_dictionary) and not options.edits:
        raise InputError("--save-model and --save-dictionary need --edits FILE.")
    inputs = [options.model, *options.file, *filter(None, [options.edits])]
    for output in filter(None, (options.save_causes, options.save_model, options.save_dictionary)):
        check_output(output, inputs)
        inputs.append(output)


def _label_map(options: Namespace) -> dict[str, str | None]:
    label_map = {}
    for given in options.map:
        label, sign, target = given.rpartition("=")
        if not sign:
            raise InputError(f"--map takes LABEL=CLASS, or LABEL= to leave out, not {given!r}.")
        label_map[label] = target or None
    return label_map


def _save(path: Path | None, content: Callable[[], bytes]) -> None:
    if path:
        try:
            path.write_bytes(content())
        except OSError as error:
            raise InputError(f"{path} cannot be written: {error.strerror}.") from None
        say(f"Saved {path}.")
