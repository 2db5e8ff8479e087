"""cltc explain"""

from argparse import Namespace

from cltc.analysis.explanation import explain_all
from cltc.commands.console import corpus_from, progress_lines, report_skipped, write_json_lines
from cltc.model.file import load


def run(options: Namespace) -> None:
    model = load(options.model)
    corpus = corpus_from(options.file, options, labelled=False, keep_empty=True)
    report_skipped(corpus.skipped)
    explanations = explain_all(model, corpus.texts, options.method, progress_lines())
    write_json_lines(explanation.to_dict() for explanation in explanations)
