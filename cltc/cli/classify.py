"""cltc classify"""

from argparse import ArgumentParser, Namespace

from cltc.cli.console import progress_lines, write, write_json_lines
from cltc.cli.inputs import add_model_and_file, documents_for


def add_options(command: ArgumentParser) -> None:
    add_model_and_file(command)
    command.add_argument("--format", choices=("csv", "jsonl"), default="csv", help="default: csv")


def run(options: Namespace) -> None:
    from cltc.analysis.evaluation.sorting import sort_documents
    from cltc.model.storage.file import load
    from cltc.render.exports import sorted_csv

    model = load(options.model)
    corpus = documents_for(model, options)
    work = (corpus.texts, options.method, progress_lines())
    if options.format == "csv":
        write(sorted_csv(corpus, sort_documents(model, *work)))
    else:
        write_json_lines(prediction.to_dict() for prediction in model.stream(*work))
