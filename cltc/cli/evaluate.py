"""cltc evaluate"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cltc.atomic import replacing
from cltc.cli.console import (
    check_output,
    progress_lines,
    report_left_out,
    say,
    write,
    write_json_lines,
)
from cltc.cli.inputs import add_model_and_file, corpus_from
from cltc.cli.scoring import add_label_map, sort_and_score
from cltc.errors import InputError
from cltc.model.methods import METHODS
from cltc.readers import Corpus

if TYPE_CHECKING:
    from cltc.analysis.evaluation.scoring import Evaluation
    from cltc.render.terminal import Section

_NEED_LABELS = ("positive", "against", "causes", "save_causes", "edits")


def add_options(command: ArgumentParser) -> None:
    add_model_and_file(command, labels=True)
    add = command.add_argument
    method: dict[str, Any] = {"choices": METHODS, "metavar": "METHOD"}
    path: dict[str, Any] = {"type": Path, "metavar": "FILE"}
    add("--format", choices=("table", "json", "csv"), default="table", help="csv has only scores")
    add("--positive", metavar="CLASS", help="break-even and F1 for this class (default: averaged)")
    add("--against", **method, help="test every method against this one (default: --method)")
    add_label_map(command)
    add = command.add_argument_group("analysing the mistakes of --method").add_argument
    add("--threshold", type=float, metavar="P", help="give --positive from this probability up")
    add("--disagreements", metavar="METHOD|MODEL", help="list the documents on which this differs")
    add("--causes", action="store_true", help="each mistake's cause, and what to fix first")
    add("--save-causes", **path, help="write every document with its cause, as CSV")
    add("--edits", **path, help="try a table of word, translation, and add or remove")
    add("--save-model", **path, help="write the model with those edits")
    add("--save-dictionary", **path, help="write its dictionary, as TSV")


def run(options: Namespace) -> None:
    from cltc.analysis.diagnosis.disagreement import disagreements
    from cltc.analysis.evaluation.translations import (
        TRANSLATION_MEASURES,
        english_of,
        evaluate_translations,
    )
    from cltc.model.storage.file import load
    from cltc.render import terminal
    from cltc.render.exports import scores_csv
    from cltc.render.spreadsheet import csv_lines

    _check(options)
    model, method, other = load(options.model), options.method, options.disagreements
    rival = other if other in (None, *METHODS) else load(other)
    corpus = _read(options)
    report_left_out(corpus)
    has_english = english_of(corpus) is not None
    needs_labels = not has_english or any(vars(options)[name] for name in _NEED_LABELS)
    collection, evaluation = sort_and_score(model, corpus, options, needs_labels)

    sections = []
    if evaluation:
        table = evaluation.table(options.positive, options.against or method)
        sections = [terminal.scores(evaluation, table), *_analyse(evaluation, options)]
        csv = scores_csv(table)
    if rival:
        found = disagreements(evaluation or collection, method, rival, progress_lines())
        sides = (method, other) if other in METHODS else (options.model, other)
        sections.append(terminal.disagreements(found, *sides))
    if has_english and not (evaluation and options.format == "csv"):
        judged = evaluate_translations(model, corpus, progress=progress_lines())
        sections.append(terminal.translations(judged, method))
        rows = ([name, *each.scores] for name, each in judged.items())
        csv = csv_lines(["method", *TRANSLATION_MEASURES], rows)

    if options.format == "json":
        write_json_lines([{key: value for s in sections for key, value in s.data.items()}])
    elif options.format == "csv":
        write(csv)
    else:
        write(["\n\n".join(section.text for section in sections if section.text), "\n"])


def _read(options: Namespace) -> Corpus:
    """With labels, unless the file has none and does have English."""
    from cltc.analysis.evaluation.translations import english_of

    try:
        return corpus_from(options.file, options, labelled=True, keep_empty=True)
    except InputError:
        with suppress(InputError):
            corpus = corpus_from(options.file, options, labelled=False, keep_empty=True)
            if english_of(corpus) and not options.label_column:
                return corpus
        raise


def _analyse(evaluation: "Evaluation", options: Namespace) -> Iterator["Section"]:
    """The confusion matrix of --method, and whatever else was asked about its mistakes."""
    from cltc.analysis.diagnosis.diagnosis import diagnose
    from cltc.analysis.diagnosis.trial import try_edits
    from cltc.analysis.evaluation.review import Review
    from cltc.readers.dictionary.edits import read_edits
    from cltc.render import terminal
    from cltc.render.exports import diagnosis_csv, dictionary_tsv
    from cltc.render.spreadsheet import as_bytes

    method, positive = options.method, options.positive
    edits = read_edits(options.edits) if options.edits else None
    yield terminal.confusion(evaluation, method)
    yield terminal.misfits(Review(evaluation.collection, method, {}))
    if options.threshold is not None:
        yield terminal.threshold(evaluation, positive, options.threshold, method)
    if options.causes or options.save_causes:
        diagnosis = diagnose(evaluation, method, progress_lines())
        yield terminal.diagnosis(diagnosis)
        causes = diagnosis_csv(evaluation, diagnosis)
        _save(options.save_causes, "The causes", lambda: as_bytes(causes))
    if edits is not None:
        trial = try_edits(evaluation, edits, method, positive=positive, progress=progress_lines())
        yield terminal.trial(trial)
        _save(options.save_model, "The model", trial.model.to_bytes)
        _save(options.save_dictionary, "The dictionary", lambda: dictionary_tsv(trial.model))


def _check(options: Namespace) -> None:
    if options.threshold is not None and not (options.positive and 0 <= options.threshold <= 1):
        raise InputError("--threshold takes a probability from 0 to 1, and needs --positive CLASS.")
    if (options.save_model or options.save_dictionary) and not options.edits:
        raise InputError("--save-model and --save-dictionary need --edits FILE.")
    inputs = [options.model, *options.file, *filter(None, [options.edits, options.disagreements])]
    for output in filter(None, (options.save_causes, options.save_model, options.save_dictionary)):
        check_output(output, inputs, model=output == options.save_model)
        inputs.append(output)


def _save(path: Path | None, what: str, content: Callable[[], bytes]) -> None:
    if path:
        with replacing(path, what) as stream:
            stream.write(content())
        say(f"Saved {path}.")
