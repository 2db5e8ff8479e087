"""The command line. Only the chosen command's module, and so NumPy, is ever imported."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from cltc.errors import InputError
from cltc.model.methods import DEFAULT_METHOD, METHODS
from cltc.readers import CORPUS_FORMATS, DICTIONARY_FORMATS


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See '{self.prog} --help'.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    parser = build_parser()
    own, for_streamlit = _split(arguments)
    options = parser.parse_args(own)
    try:
        if options.command is None:
            import_module("cltc.launch").start(for_streamlit, options.models)
        else:
            import_module(f"cltc.cli.{options.command}").run(options)
            sys.stdout.flush()
    except InputError as error:
        print(f"cltc: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # The reader, such as `head`, has all it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _split(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Set aside Streamlit's options, which all have a dot in their name, with their values."""
    if not arguments or not arguments[0].startswith("-"):
        return arguments, []
    own: list[str] = []
    passed: list[str] = []
    current = own
    for argument in arguments:
        if argument.startswith("-"):
            current = passed if "." in argument.partition("=")[0] else own
        current.append(argument)
    return own, passed


def build_parser() -> Parser:
    parser = Parser(
        prog="cltc",
        description="Classify foreign-language text with English labels and a dictionary. With no "
        "command, starts the app; Streamlit options such as --server.port 8600 are passed on.",
    )
    parser.add_argument(
        "--models", type=Path, metavar="DIR", help="offer this folder's models to every visitor"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    _add_train(commands.add_parser("train", help="train a model and save it"))

    classify = commands.add_parser("classify", help="give each document its class")
    _add_model_and_file(classify)
    classify.add_argument("--format", choices=("csv", "jsonl"), default="csv", help="default: csv")

    _add_model_and_file(
        commands.add_parser("explain", help="topics, translations and evidence, as JSON Lines")
    )
    _add_evaluate(commands.add_parser("evaluate", help="score every method, and analyse mistakes"))
    return parser


def _add_train(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    files: dict[str, Any] = {"nargs": "+", "action": "extend", "metavar": "FILE"}
    add("--labelled", **files, required=True, help="labelled English documents")
    add("--unlabelled", **files, help="documents in the source language")
    add("--dictionary", **files, required=True, help="bilingual dictionaries, which are merged")
    add("--language", help="the source language, such as ja (default: from the files)")
    add("--output", type=Path, required=True, metavar="MODEL", help="the model file to write")
    add("--topics", type=int, metavar="N", help="in total (default: by cross-validation)")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--name", help="what the app calls the model (default: the file's name)")
    _add_reading(command, "the labelled file", labels=True)
    _add_reading(command, "the unlabelled file", prefix="unlabelled-")
    group = command.add_argument_group("reading the dictionaries (default: worked out)")
    group.add_argument("--dictionary-format", choices=DICTIONARY_FORMATS)
    group.add_argument("--dictionary-encoding", metavar="NAME")
    group.add_argument("--english-first", action=argparse.BooleanOptionalAction)


def _add_evaluate(command: argparse.ArgumentParser) -> None:
    _add_model_and_file(command, labels=True)
    add = command.add_argument
    method: dict[str, Any] = {"choices": METHODS, "metavar": "METHOD"}
    path: dict[str, Any] = {"type": Path, "metavar": "FILE"}
    add("--format", choices=("table", "json", "csv"), default="table", help="csv has only scores")
    add("--positive", metavar="CLASS", help="break-even and F1 for this class (default: averaged)")
    add("--against", **method, help="test every method against this one (default: --method)")
    add(
        "--map",
        action="append",
        default=[],
        metavar="LABEL=CLASS",
        help="count a label as this class, or leave it out with LABEL=; may be repeated",
    )
    add = command.add_argument_group("analysing the mistakes of --method").add_argument
    add("--threshold", type=float, metavar="P", help="give --positive from this probability up")
    add("--disagreements", **method, help="list the documents on which this method differs")
    add("--causes", action="store_true", help="each mistake's cause, and what to fix first")
    add("--save-causes", **path, help="write every document with its cause, as CSV")
    add("--edits", **path, help="try a table of word, translation, and add or remove")
    add("--save-model", **path, help="write the model with those edits")
    add("--save-dictionary", **path, help="write its dictionary, as TSV")


def _add_model_and_file(command: argparse.ArgumentParser, labels: bool = False) -> None:
    command.add_argument("model", metavar="MODEL", help="a .cltc file")
    command.add_argument("file", metavar="FILE", nargs="+", help="source-language documents")
    command.add_argument(
        "--method",
        choices=METHODS,
        default=DEFAULT_METHOD,
        metavar="NAME",
        help=f"{', '.join(METHODS)} (default: {DEFAULT_METHOD})",
    )
    _add_reading(command, "FILE", labels=labels)


def _add_reading(
    command: argparse.ArgumentParser, what: str, prefix: str = "", labels: bool = False
) -> None:
    add = command.add_argument_group(f"reading {what} (default: worked out)").add_argument
    texts = "lines: a document a line; text: of several files, a document a file"
    add(f"--{prefix}input-format", choices=CORPUS_FORMATS, help=texts)
    add(f"--{prefix}encoding", metavar="NAME", help="such as utf-8, cp932 or gb18030")
    add(f"--{prefix}text-column", metavar="COLUMN", help="its name or number")
    if labels:
        add("--label-column", metavar="COLUMN", help="its name or number")
