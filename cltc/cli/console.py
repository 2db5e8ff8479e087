"""What the commands share: reading files by the options, and writing to the two streams."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cltc.errors import InputError
from cltc.lang.languages import language_name
from cltc.model.model import Model
from cltc.model.training.checks import coverage, other_language
from cltc.progress import Progress
from cltc.readers import AmbiguousChoice, Corpus, Skipped, read_corpus

MOST_SKIPPED_LISTED = 20


def corpus_from(
    files: Sequence[str], options: Namespace, prefix: str = "", **purpose: Any
) -> Corpus:
    """Read with the options that start with `prefix`. `purpose` goes on to `read_corpus`."""
    given = vars(options)
    with naming_options(prefix):
        return read_corpus(
            files[0] if len(files) == 1 else files,
            format=given[f"{prefix}input_format"],
            encoding=given[f"{prefix}encoding"],
            text_column=given[f"{prefix}text_column"],
            label_column=given.get(f"{prefix}label_column"),
            **purpose,
        )


def documents_for(model: Model, options: Namespace) -> Corpus:
    """FILE with a document for every row, after saying what looks wrong with it."""
    corpus = corpus_from(options.file, options, labelled=False, keep_empty=True)
    report_skipped(corpus.skipped)
    share = coverage(model.lexicon, corpus.texts).share
    if written := other_language(corpus.texts, model.language, share):
        say(
            f"These documents look {written}, but the model is for {language_name(model.language)}."
        )
    return corpus


@contextmanager
def naming_options(prefix: str = "") -> Iterator[None]:
    """Where the app would ask, say which option gives the answer."""
    try:
        yield
    except AmbiguousChoice as choice:
        option = f"--{prefix}{choice.option}".replace("_", "-")
        raise InputError(f"{choice} Use {option}.") from None


def check_output(output: Path, inputs: Sequence[str | Path]) -> None:
    """Before the work, so that no time is lost, and so that no input is written over."""
    if output.is_dir() or not output.parent.is_dir():
        raise InputError(f"{output} cannot be written. Name a file in a folder that exists.")
    if output.resolve() in (Path(file).resolve() for file in inputs):
        raise InputError(f"{output} is one of the other files given. Choose another name.")


def report_skipped(skipped: Sequence[Skipped]) -> None:
    for row in skipped[:MOST_SKIPPED_LISTED]:
        say(f"Not used: {row.file}, line {row.line}: {row.reason}")
    if len(skipped) > MOST_SKIPPED_LISTED:
        say(f"Not used: {len(skipped) - MOST_SKIPPED_LISTED:,} more rows, {len(skipped):,} in all")


def say(line: str) -> None:
    print(line, file=sys.stderr)


def progress_lines() -> Progress:
    """A line on standard error for each further tenth of the work."""
    shown = 0.0

    def report(step: str, done: float) -> None:
        nonlocal shown
        if done >= shown + 0.1:
            shown = done
            say(f"{done:4.0%} {step}")

    return report


def write(pieces: Iterable[str]) -> None:
    """To standard output as UTF-8, whatever the terminal's own encoding."""
    sys.stdout.buffer.writelines(piece.encode(errors="backslashreplace") for piece in pieces)


def write_json_lines(records: Iterable[object]) -> None:
    # These three end a line for some readers, and JSON leaves them bare.
    write(
        json.dumps(record, ensure_ascii=False)
        .replace("\u2028", r"\u2028")
        .replace("\u2029", r"\u2029")
        .replace("\x85", r"\u0085")
        + "\n"
        for record in records
    )
