"""cltc classify"""

from argparse import Namespace

from cltc.analysis.evaluation.sorting import sort_documents
from cltc.cli.console import (
    documents_for,
    progress_lines,
    write,
    write_json_lines,
)
from cltc.model.storage.file import load
from cltc.render.exports import sorted_csv


def run(options: Namespace) -> None:
    model = load(options.model)
    corpus = documents_for(model, options)
    work = (corpus.texts, options.method, progress_lines())
    if options.format == "csv":
        write(sorted_csv(corpus, sort_documents(model, *work)))
    else:
        write_json_lines(prediction.to_dict() for prediction in model.stream(*work))
