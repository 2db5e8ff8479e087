"""The options that say how to read a file, and the reading."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from cltc.cli.console import progress_lines, report_left_out, say
from cltc.errors import InputError
from cltc.lang.languages import language_name
from cltc.model.methods import DEFAULT_METHOD, METHODS
from cltc.progress import Progress, silent
from cltc.readers import CORPUS_FORMATS, AmbiguousChoice, Corpus, read_corpus, stream_corpus

if TYPE_CHECKING:
    from cltc.model.model import Model


def add_model_and_file(command: ArgumentParser, labels: bool = False) -> None:
    command.add_argument("model", metavar="MODEL", help="a .cltc file, or a sample's name")
    command.add_argument("file", metavar="FILE", nargs="+", help="source-language documents")
    command.add_argument(
        "--method",
        choices=METHODS,
        default=DEFAULT_METHOD,
        metavar="NAME",
        help=f"{', '.join(METHODS)} (default: {DEFAULT_METHOD})",
    )
    add_reading(command, "FILE", labels=labels)


def add_reading(command: ArgumentParser, what: str, prefix: str = "", labels: bool = False) -> None:
    add = command.add_argument_group(f"reading {what} (default: worked out)").add_argument
    texts = "lines: a document a line; text: of several files, a document a file"
    add(f"--{prefix}input-format", choices=CORPUS_FORMATS, help=texts)
    add(f"--{prefix}encoding", metavar="NAME", help="such as utf-8, cp932 or gb18030")
    add(f"--{prefix}text-column", metavar="COLUMN", help="its name or number")
    if labels:
        add(f"--{prefix}label-column", metavar="COLUMN", help="its name or number")


def corpus_from(
    files: Sequence[str], options: Namespace, prefix: str = "", **purpose: Any
) -> Corpus:
    """Read with the options that start with `prefix`. `purpose` goes on to `read_corpus`."""
    with naming_options(prefix):
        return read_corpus(files, **_reading(options, prefix), **purpose)


def _reading(options: Namespace, prefix: str = "") -> dict[str, Any]:
    given = vars(options)
    return {
        "format": given[f"{prefix}input_format"],
        "encoding": given[f"{prefix}encoding"],
        "text_column": given[f"{prefix}text_column"],
        "label_column": given.get(f"{prefix}label_column"),
    }


def parts_for(model: "Model", options: Namespace) -> Iterator[tuple[Corpus, Progress]]:
    """FILE a part at a time, with a document for every row, saying what looks wrong with it."""
    from cltc.model.training.checks import language_if_other

    with naming_options():
        parts = stream_corpus(options.file, labelled=False, keep_empty=True, **_reading(options))
        ahead = list(islice(parts, 2))
        if written := language_if_other(model.lexicon, ahead[0].texts):
            expected = language_name(model.language)
            say(f"These documents look {written}, but the model is for {expected}.")
        # The length of a file in parts is not known, so its progress is a count.
        is_whole, done = len(ahead) == 1, 0
        for part in chain(ahead, parts):
            report_left_out(part)
            yield part, progress_lines() if is_whole else silent
            done += len(part.texts)
            if not is_whole:
                say(f"{done:,} documents")


def numbered(part: Corpus, records: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Each record with its document's line, by which to match it to a file with blank lines."""
    lines = iter(part.lines)
    return (record | {"line": next(lines, None)} for record in records)


@contextmanager
def naming_options(prefix: str = "") -> Iterator[None]:
    """Where the app would ask, say which option gives the answer."""
    try:
        yield
    except AmbiguousChoice as choice:
        option = f"--{prefix}{choice.option}".replace("_", "-")
        raise InputError(f"{choice} Use {option}.") from None
