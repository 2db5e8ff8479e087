"""cltc train"""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any

from cltc.cli.console import check_output, progress_lines, report_left_out, say
from cltc.cli.inputs import add_reading, corpus_from, naming_options
from cltc.readers import DICTIONARY_FORMATS, Corpus, Dictionary, read_dictionary


def add_options(command: ArgumentParser) -> None:
    add = command.add_argument
    files: dict[str, Any] = {"nargs": "+", "action": "extend", "metavar": "FILE", "default": []}
    either = command.add_mutually_exclusive_group(required=True).add_argument
    either("--labelled", **files, help="labelled English documents")
    either(
        "--classes",
        metavar="FILE",
        help="or a class a line, such as 'sport: football, coach', or a model that has them",
    )
    add("--unlabelled", **files, help="documents in the source language")
    add("--dictionary", **files, help="dictionaries to merge, models, or samples like wikinews-ja")
    add("--corrections", **files, help="labelled documents in the source language")
    add("--language", help="the source language, such as ja (default: from the files)")
    add("--output", type=Path, required=True, metavar="MODEL", help="the model file to write")
    add("--topics", type=int, metavar="N", help="in total (default: by cross-validation)")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--name", help="what the app calls the model (default: the file's name)")
    add_reading(command, "the labelled file", labels=True)
    add_reading(command, "the unlabelled file", prefix="unlabelled-")
    add_reading(command, "the corrections", prefix="corrections-", labels=True)
    group = command.add_argument_group("reading the dictionaries (default: worked out)")
    group.add_argument("--dictionary-format", choices=DICTIONARY_FORMATS)
    group.add_argument("--dictionary-encoding", metavar="NAME")
    group.add_argument("--english-first", action=BooleanOptionalAction)


def run(options: Namespace) -> None:
    from tabulate import tabulate

    from cltc.analysis.training_summary import class_summaries
    from cltc.analysis.wording import counted
    from cltc.model.storage.file import is_model_file, load
    from cltc.model.training.stages import train
    from cltc.render.class_table import class_rows

    def corpus(files: list[str], prefix: str, labelled: bool) -> Corpus | None:
        return corpus_from(files, options, prefix, labelled=labelled) if files else None

    classes = options.classes
    inputs = [*options.labelled, *options.unlabelled, *options.dictionary, *options.corrections]
    check_output(options.output, [*inputs, *filter(None, [classes])], model=True)
    labelled = corpus(options.labelled, "", True)
    unlabelled = corpus(options.unlabelled, "unlabelled_", False)
    corrections = corpus(options.corrections, "corrections_", True)
    dictionaries = [
        load(file) if is_model_file(file) else _dictionary(file, options)
        for file in options.dictionary
    ]
    model = train(
        labelled,
        unlabelled,
        dictionaries,
        classes=classes,
        corrections=corrections,
        language=options.language,
        topics=options.topics,
        seed=options.seed,
        name=options.name or options.output.stem,
        progress=progress_lines(),
    )
    model.save(options.output)
    for read in (labelled, unlabelled, corrections, *dictionaries):
        if isinstance(read, Corpus | Dictionary):
            report_left_out(read)
    table = tabulate(class_rows(class_summaries(model)), tablefmt="plain", disable_numparse=True)
    for line in (*table.split("\n"), *model.notes):
        say(line)
    topics = counted(len(model.topics), "topic")
    say(f"Saved {options.output}: {len(model.classes)} classes, {topics}.")


def _dictionary(file: str, options: Namespace) -> Dictionary:
    with naming_options():
        return read_dictionary(
            file,
            format=options.dictionary_format,
            encoding=options.dictionary_encoding,
            english_first=options.english_first,
        )
