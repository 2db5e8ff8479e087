"""cltc train"""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any

from cltc.cli.console import check_output, progress_lines, report_left_out, say
from cltc.cli.inputs import add_reading, corpus_from, naming_options
from cltc.readers import DICTIONARY_FORMATS, read_dictionary


def add_options(command: ArgumentParser) -> None:
    add = command.add_argument
    files: dict[str, Any] = {"nargs": "+", "action": "extend", "metavar": "FILE"}
    add("--labelled", **files, required=True, help="labelled English documents")
    add("--unlabelled", **files, help="documents in the source language")
    add("--dictionary", **files, required=True, help="bilingual dictionaries, which are merged")
    add("--language", help="the source language, such as ja (default: from the files)")
    add("--output", type=Path, required=True, metavar="MODEL", help="the model file to write")
    add("--topics", type=int, metavar="N", help="in total (default: by cross-validation)")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--name", help="what the app calls the model (default: the file's name)")
    add_reading(command, "the labelled file", labels=True)
    add_reading(command, "the unlabelled file", prefix="unlabelled-")
    group = command.add_argument_group("reading the dictionaries (default: worked out)")
    group.add_argument("--dictionary-format", choices=DICTIONARY_FORMATS)
    group.add_argument("--dictionary-encoding", metavar="NAME")
    group.add_argument("--english-first", action=BooleanOptionalAction)


def run(options: Namespace) -> None:
    from cltc.model.training.stages import train

    check_output(
        options.output,
        [*options.labelled, *(options.unlabelled or ()), *options.dictionary],
        model=True,
    )
    labelled = corpus_from(options.labelled, options, labelled=True)
    unlabelled = None
    if options.unlabelled:
        unlabelled = corpus_from(options.unlabelled, options, "unlabelled_", labelled=False)
    with naming_options():
        dictionaries = [
            read_dictionary(
                file,
                format=options.dictionary_format,
                encoding=options.dictionary_encoding,
                english_first=options.english_first,
            )
            for file in options.dictionary
        ]
    model = train(
        labelled,
        unlabelled,
        dictionaries,
        language=options.language,
        topics=options.topics,
        seed=options.seed,
        name=options.name or options.output.stem,
        progress=progress_lines(),
    )
    model.save(options.output)
    for read in (labelled, unlabelled, *dictionaries):
        if read is not None:
            report_left_out(read)
    for note in model.notes:
        say(note)
    say(f"Saved {options.output}: {len(model.classes)} classes, {len(model.topics)} topics.")
