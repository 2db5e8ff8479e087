"""The options that say how to read a file, and the reading."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from cltc.cli.console import report_skipped, say
from cltc.errors import InputError
from cltc.lang.languages import language_name
from cltc.model.methods import DEFAULT_METHOD, METHODS
from cltc.readers import CORPUS_FORMATS, AmbiguousChoice, Corpus, read_corpus

if TYPE_CHECKING:
    from cltc.model.model import Model


def add_model_and_file(command: ArgumentParser, labels: bool = False) -> None:
    command.add_argument("model", metavar="MODEL", help="a .cltc file")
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
        add("--label-column", metavar="COLUMN", help="its name or number")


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


def documents_for(model: "Model", options: Namespace) -> Corpus:
    """FILE with a document for every row, after saying what looks wrong with it."""
    from cltc.model.training.checks import coverage, other_language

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
