"""cltc explain"""

from argparse import Namespace

from cltc.analysis.document.explanation import explain_all
from cltc.cli.console import documents_for, progress_lines, write_json_lines
from cltc.model.storage.file import load


def run(options: Namespace) -> None:
    model = load(options.model)
    corpus = documents_for(model, options)
    explanations = explain_all(model, corpus.texts, options.method, progress_lines())
    write_json_lines(explanation.to_dict() for explanation in explanations)
