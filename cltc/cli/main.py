"""The `cltc` command: the list of commands, and their exit statuses."""

import argparse
import atexit
import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from cltc.cli.console import discard, say
from cltc.errors import InputError

COMMANDS = {
    "train": "train a model and save it",
    "classify": "give each document its class",
    "explain": "topics, translations and evidence, as JSON Lines",
    "evaluate": "score every method, and analyse mistakes",
    "report": "write the results as one HTML file, to hand over",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See '{self.prog} --help'.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    own, for_streamlit = _split(list(sys.argv[1:] if arguments is None else arguments))
    options = _parser().parse_args(own)
    try:
        if options.command is None:
            import_module("cltc.launch").start(for_streamlit, options.models)
        else:
            # A command makes millions of objects and few cycles, so collecting often is waste.
            gc.set_threshold(200_000)
            atexit.register(gc.freeze)  # So is freeing a model piece by piece on the way out.
            options.run(options)
            sys.stdout.flush()
    except InputError as error:
        say(f"cltc: {error}")
        return 1
    except BrokenPipeError:  # The reader, such as `head`, has all it wants.
        discard(sys.stdout)
    except OSError as error:  # Files are read and saved with messages of their own.
        discard(sys.stdout)
        say(f"cltc: The output could not be written: {error.strerror or error}.")
        return 1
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


def _parser() -> Parser:
    parser = Parser(
        prog="cltc",
        description="Classify foreign-language text with English labels and a dictionary. With no "
        "command, starts the app; Streamlit options such as --server.port 8600 are passed on.",
    )
    parser.add_argument(
        "--models", type=Path, metavar="DIR", help="offer this folder's models to every visitor"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        module, command = import_module(f"cltc.cli.{name}"), commands.add_parser(name, help=summary)
        module.add_options(command)
        command.set_defaults(run=module.run)
    return parser
