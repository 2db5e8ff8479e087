"""Writing results to standard output, and everything else to standard error."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TextIO

from cltc.errors import InputError
from cltc.progress import Progress
from cltc.readers import Corpus, Dictionary

MOST_SKIPPED_LISTED = 20
_WORDS_AT_ONCE = 10_000
_JSON = json.JSONEncoder(ensure_ascii=False)


def check_output(output: Path, inputs: Sequence[str | Path], model: bool = False) -> None:
    """Refuse, before any work is done, a path that cannot or should not be written.

    A `model` may replace only another model.
    """
    if output.is_dir() or not output.parent.is_dir():
        raise InputError(f"{output} cannot be written. Name a file in a folder that exists.")
    if not os.access(output.parent, os.W_OK):
        raise InputError(f"{output} cannot be written: its folder is read-only. Choose another.")
    if output.resolve() in (Path(file).resolve() for file in inputs):
        raise InputError(f"{output} is one of the other files given. Choose another name.")
    if model and output.exists() and not (output.is_file() and _holds_no_other_data(output)):
        raise InputError(
            f"{output} exists, and is not a model that cltc can open. Choose another name, or "
            "delete it."
        )


def _holds_no_other_data(path: Path) -> bool:
    from cltc.model.storage.file import read_name

    try:
        read_name(path)
    except InputError:
        return path.stat().st_size == 0
    return True


def report_left_out(read: Corpus | Dictionary) -> None:
    for note in read.notes:
        say(note)
    skipped = read.skipped
    for row in skipped[:MOST_SKIPPED_LISTED]:
        say(f"Not used: {row.file}, line {row.line}: {row.reason}")
    if len(skipped) > MOST_SKIPPED_LISTED:
        say(f"Not used: {len(skipped) - MOST_SKIPPED_LISTED:,} more rows, {len(skipped):,} in all")


def say(line: str) -> None:
    """To standard error. The work goes on if that is closed, as by `2>&1 | head`."""
    try:
        # Users' labels and file names could hold a terminal's control codes.
        print("".join(c if c.isprintable() else " " for c in line), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send a failed stream nowhere, or Python would fail again in flushing it at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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


def write_json_lines(records: Iterable[dict[str, Any]]) -> None:
    # JSON allows these three unescaped, but `str.splitlines` and the like break lines at them.
    write(
        piece.replace("\u2028", r"\u2028").replace("\u2029", r"\u2029").replace("\x85", r"\u0085")
        for record in records
        for piece in _json_line(record)
    )


def _json_line(record: dict[str, Any]) -> Iterator[str]:
    """In pieces if it is long: as one string, a book's explanation would take gigabytes."""
    if len(record.get("words", ())) < _WORDS_AT_ONCE:
        yield _JSON.encode(record) + "\n"
        return
    words, rest = record["words"], {key: record[key] for key in record if key != "words"}
    yield _JSON.encode(rest)[:-1] + ', "words": ['
    for first in range(0, len(words), _WORDS_AT_ONCE):
        yield ", " * bool(first) + _JSON.encode(words[first : first + _WORDS_AT_ONCE])[1:-1]
    yield "]}\n"
