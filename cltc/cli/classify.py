"""cltc classify"""

from argparse import ArgumentParser, Namespace
from itertools import islice

from cltc.cli.console import write, write_json_lines
from cltc.cli.inputs import add_model_and_file, numbered, parts_for


def add_options(command: ArgumentParser) -> None:
    add_model_and_file(command)
    command.add_argument("--format", choices=("csv", "jsonl"), default="csv", help="default: csv")


def run(options: Namespace) -> None:
    from cltc.analysis.evaluation.sorting import sort_documents
    from cltc.model.storage.file import load
    from cltc.render.exports import sorted_csv

    model = load(options.model)
    for number, (part, progress) in enumerate(parts_for(model, options)):
        work = (part.texts, options.method, progress)
        if options.format == "csv":
            lines = sorted_csv(part, sort_documents(model, *work))
            write(islice(lines, 1, None) if number else lines)  # The header comes once.
        else:
            write_json_lines(numbered(part, (each.to_dict() for each in model.stream(*work))))
