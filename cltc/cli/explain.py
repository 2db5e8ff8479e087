"""cltc explain"""

from argparse import Namespace

from cltc.cli.console import write_json_lines
from cltc.cli.inputs import add_model_and_file, numbered, parts_for

add_options = add_model_and_file


def run(options: Namespace) -> None:
    from cltc.analysis.document.explanation import explain_all
    from cltc.model.storage.file import load

    model = load(options.model)
    for part, progress in parts_for(model, options):
        explanations = explain_all(model, part.texts, options.method, progress)
        write_json_lines(numbered(part, (each.to_dict() for each in explanations)))
