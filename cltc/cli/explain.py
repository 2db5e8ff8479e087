"""cltc explain"""

from argparse import Namespace

from cltc.cli.console import progress_lines, write_json_lines
from cltc.cli.inputs import add_model_and_file, documents_for

add_options = add_model_and_file


def run(options: Namespace) -> None:
    from cltc.analysis.document.explanation import explain_all
    from cltc.model.storage.file import load

    model = load(options.model)
    corpus = documents_for(model, options)
    explanations = explain_all(model, corpus.texts, options.method, progress_lines())
    write_json_lines(explanation.to_dict() for explanation in explanations)
