"""cltc report"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cltc.atomic import replacing
from cltc.cli.console import check_output, progress_lines, report_left_out, say
from cltc.cli.inputs import add_model_and_file, corpus_from
from cltc.cli.scoring import add_label_map, sort_and_score


def add_options(command: ArgumentParser) -> None:
    add_model_and_file(command, labels=True)
    add = command.add_argument
    add("--output", type=Path, required=True, metavar="HTML", help="the file to write")
    add("--corrections", metavar="FILE", help="documents with the classes that you gave them")
    add_label_map(command)


def run(options: Namespace) -> None:
    from cltc.analysis.evaluation.labels import match_corrections
    from cltc.model.storage.file import load
    from cltc.readers import read_corpus
    from cltc.render.report import LIST_ONLY, has_room, report

    inputs = [options.model, *options.file, *filter(None, [options.corrections])]
    check_output(options.output, inputs)
    model = load(options.model)
    corpus = corpus_from(options.file, options, labelled=None, keep_empty=True)
    report_left_out(corpus)
    corrections = {}
    if options.corrections:
        given = read_corpus(options.corrections, labelled=True)
        corrections = match_corrections(given, corpus.texts, model.classes)
    collection, evaluation = sort_and_score(model, corpus, options, needs_labels=False)
    if not has_room(collection):
        say(LIST_ONLY)
    page = report(evaluation or collection, options.method, corrections, progress_lines())
    with replacing(options.output, "The report") as stream:
        stream.write(page.encode(errors="replace"))
    say(f"Saved {options.output}.")
