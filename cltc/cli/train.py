"""cltc train"""

import atexit
import gc
from argparse import Namespace

from cltc.cli.console import (
    check_output,
    corpus_from,
    naming_options,
    progress_lines,
    report_skipped,
    say,
)
from cltc.model.training.stages import train
from cltc.readers import read_dictionary


def run(options: Namespace) -> None:
    # Training makes millions of small objects and next to no cycles among them.
    gc.disable()
    atexit.register(gc.freeze)  # Spares the collection that Python runs on its way out.
    check_output(
        options.output, [*options.labelled, *(options.unlabelled or ()), *options.dictionary]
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
            report_skipped(read.skipped)
    for note in model.notes:
        say(note)
    say(f"Saved {options.output}: {len(model.classes)} classes, {len(model.topics)} topics.")
