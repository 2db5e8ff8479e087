"""Read several files as one corpus: text files by file or by line, or tables end to end."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from statistics import median

from cltc import limits
from cltc.errors import InputError
from cltc.readers.archives import container_format
from cltc.readers.corpus.from_table import Options, check_length, no_documents
from cltc.readers.corpus.one_file import read_file
from cltc.readers.delimited import numbered_lines
from cltc.readers.files import (
    Upload,
    check_table_size,
    check_text_size,
    decode,
    load,
    suffix,
    wrong_kind,
)
from cltc.readers.labels import merge_labels
from cltc.readers.records import Corpus, Skipped

_TABLE_SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".xlsx", ".xls")
# A few files with many lines each are lists of documents. Anything else is a document a file.
_FEWEST_LINES_IN_A_LIST = 20
_MOST_LISTS = 20
_READ_ME = re.compile(r"(?i)(?:.*/)?(?:read[ _-]?me|licen[sc]e|copying|changelog|notice)[^/]*")
_LeftOut = tuple[list[Skipped], str]


def read_collection(files: Sequence[Upload], name: str, options: Options) -> Corpus:
    tables = [file for file in files if suffix(file.name) in _TABLE_SUFFIXES]
    others = [file for file in files if suffix(file.name) not in _TABLE_SUFFIXES]
    if options.format in ("text", "lines"):
        tables, others = [], list(files)
    elif options.format:
        tables, others = list(files), []
    if not tables:
        return _join_texts(others, name, options)
    are_documents = len(others) > _MOST_LISTS or any(_class_folders([file.name for file in others]))
    if are_documents and len(others) > len(tables):
        unused = [_left_out(file, "a table among text files") for file in tables]
        return _with_unused(_join_texts(others, name, options), unused)
    return _join_tables(tables, others, name, options)


def _left_out(file: Upload, reason: str) -> _LeftOut:
    """Every line is counted, so that a whole file never looks like a stray row."""
    lines = [n for n, line in enumerate(file.data.split(b"\n", limits.ROWS), 1) if line.strip()]
    lines = [1] if b"\0" in file.data[:1000] else lines
    note = f"{file.name} was left out (lines: {len(lines):,}): {reason.rstrip('.')}."
    return [Skipped(file.name, line, reason) for line in lines], note


def _with_unused(corpus: Corpus, unused: list[_LeftOut]) -> Corpus:
    skipped = [*corpus.skipped, *(row for rows, _ in unused for row in rows)]
    return replace(corpus, skipped=skipped, notes=[*corpus.notes, *(note for _, note in unused)])


def _join_texts(files: Sequence[Upload], name: str, options: Options) -> Corpus:
    folders = _class_folders([file.name for file in files])
    has_labels = options.labelled is not False and any(folders)
    rows, skipped, unread, encodings, size = [], [], [], set(), 0
    for file, folder in zip(files, folders, strict=True):
        try:
            text, used = _read_text(file, options.encoding)
        except InputError as error:
            skipped.append(Skipped(file.name, 1, str(error)))
            unread.append(str(error))
            continue
        size += len(text)
        check_text_size(name, size)
        if not text.strip() and not options.keep_empty:
            skipped.append(Skipped(file.name, 1, "no text"))
        elif options.drops_unlabelled and has_labels and not folder:
            skipped.append(Skipped(file.name, 1, "not in a class's folder"))
        else:
            encodings.add(used)
            rows.append((file.name, folder, text, 1))
    if (format := options.format) is None:
        texts = [text for _, _, text, _ in rows if text.strip()]
        are_lists = not any(folders) and 0 < len(texts) <= _MOST_LISTS and all(map(_is_list, texts))
        format = "lines" if are_lists else "text"
    if format == "lines":
        check_table_size(name, sum(text.count("\n") for _, _, text, _ in rows) // 2)
        rows = [
            (path, folder, line, number)
            for path, folder, text, _ in rows
            for number, line in numbered_lines(text, path)
        ]
    if not rows:
        raise no_documents(name, skipped)
    for path, _, text, _ in rows:
        check_length(text, path)
    *cells, lines = map(list, zip(*rows, strict=True))
    columns = dict(zip(("file", "folder", "text"), cells, strict=True))
    labels = merge_labels(columns["folder"]) if has_labels else None
    if not any(folders):
        del columns["folder"]
    encoding = encodings.pop() if len(encodings) == 1 else None
    notes = [f"Files left out: {len(unread):,}. {error}" for error in unread[:1]]
    return Corpus(
        columns["text"], labels, columns, skipped, name, format, encoding, lines=lines, notes=notes
    )


def _is_list(text: str) -> bool:
    """Many lines, which are neither set in paragraphs nor wrapped at a margin."""
    every = text.strip().split("\n")
    lines = [line.rstrip() for line in every if line.strip()]
    if len(lines) < _FEWEST_LINES_IN_A_LIST or len(lines) < 0.95 * len(every):
        return False
    widths = [len(line.encode(errors="replace")) for line in lines]
    reach_a_margin = median(widths) >= max(60, 0.85 * max(widths))
    return not (reach_a_margin and sum(line[-1] in ".!?。！？" for line in lines) * 2 < len(lines))


def _read_text(file: Upload, encoding: str | None) -> tuple[str, str | None]:
    if not file.data.strip():
        return "", encoding
    file = load(file)
    if container_format(file):
        raise wrong_kind(file.name, "not a text file")
    return decode(file, encoding)


def _class_folders(paths: Sequence[str]) -> list[str]:
    """The folder that each file is directly in, or "" for one that all the files share."""
    parents = [PurePosixPath(path).parent for path in paths]
    top = min(parents, key=lambda parent: len(parent.parts), default=PurePosixPath())
    holds_all = all(parent.is_relative_to(top) for parent in set(parents))
    return ["" if holds_all and parent == top else parent.name for parent in parents]


def _join_tables(
    tables: Sequence[Upload], others: Sequence[Upload], name: str, options: Options
) -> Corpus:
    """A table that cannot be read stops the reading. A text file beside it is left out."""
    parts, unused, size = [], [], 0
    for file, is_table in [(file, True) for file in tables] + [(file, False) for file in others]:
        if not is_table and _READ_ME.fullmatch(file.name):
            unused.append(_left_out(file, "a read-me or a licence"))
            continue
        try:
            loaded = load(file)
            size += len(loaded.data)
            part = read_file(loaded, options) if is_table else _read_beside_tables(loaded, options)
            if options.labelled and part.labels is None:
                raise InputError(f"{part.name} has no labels. Add a column named label.")
            parts.append(part)
        except InputError as error:
            if is_table:
                raise
            unused.append(_left_out(file, str(error)))
        check_text_size(name, size)
        check_table_size(name, sum(len(part.texts) for part in parts))
    return _with_unused(_concatenated(parts, name), unused)


def _read_beside_tables(file: Upload, options: Options) -> Corpus:
    """As if it were alone. The columns that the user chose are the tables'."""
    return read_file(file, options._replace(text_column=None, label_column=None))


def _concatenated(parts: list[Corpus], name: str) -> Corpus:
    def joined(cells: list[Sequence[str] | None]) -> list[str]:
        padded = (own or [""] * len(part.texts) for own, part in zip(cells, parts, strict=True))
        return [cell for own in padded for cell in own]

    names = dict.fromkeys(column for part in parts for column in part.columns)
    labels = [part.labels for part in parts]
    # Report an option only if all the files agree, since reading again applies it to each.
    shared = {
        option: getattr(parts[0], option) if len({getattr(p, option) for p in parts}) == 1 else None
        for option in ("format", "encoding", "text_column", "label_column")
    }
    return Corpus(
        texts=joined([part.texts for part in parts]),
        labels=merge_labels(joined(labels)) if any(labels) else None,
        columns={column: joined([part.columns.get(column) for part in parts]) for column in names},
        skipped=[row for part in parts for row in part.skipped],
        name=name,
        lines=[line for part in parts for line in part.lines],
        notes=[note for part in parts for note in part.notes],
        **shared,
    )
