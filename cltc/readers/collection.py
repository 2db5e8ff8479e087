"""Read several files as one corpus: text files a document each, or tables end to end."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from cltc.errors import InputError
from cltc.readers.archives import container_format
from cltc.readers.corpus_file import read_file
from cltc.readers.documents import Wanted, check_length, no_documents
from cltc.readers.files import Upload, check_unpacked_size, decode, load, suffix, wrong_kind
from cltc.readers.labels import merge_labels
from cltc.readers.records import Corpus, Skipped

_TABLE_SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".xlsx", ".xls")


def read_collection(
    files: Sequence[Upload], name: str, format: str | None, encoding: str | None, wanted: Wanted
) -> Corpus:
    tables = [file for file in files if suffix(file.name) in _TABLE_SUFFIXES]
    others = [file for file in files if suffix(file.name) not in _TABLE_SUFFIXES]
    if format == "text":
        tables, others = [], list(files)
    elif format:
        tables, others = list(files), []
    # The minority is a read-me beside tables, or an index beside documents.
    if tables and len(tables) >= len(others):
        corpus = _join_tables(tables, name, format, encoding, wanted)
        unused = [Skipped(file.name, 1, "not a table like the other files") for file in others]
    else:
        corpus = _file_per_document(others, name, encoding, wanted)
        unused = [Skipped(file.name, 1, "a table among text files") for file in tables]
    return replace(corpus, skipped=[*corpus.skipped, *unused])


def _file_per_document(
    files: Sequence[Upload], name: str, encoding: str | None, wanted: Wanted
) -> Corpus:
    folders = _class_folders([file.name for file in files])
    has_labels = wanted.labelled is not False and any(folders)
    columns: dict[str, list[str]] = {"file": [], "folder": [], "text": []}
    skipped, encodings, size = [], set(), 0
    for file, folder in zip(files, folders, strict=True):
        try:
            text, used = _read_text(file, encoding)
        except InputError as error:
            skipped.append(Skipped(file.name, 1, str(error)))
            continue
        size += len(text)
        check_unpacked_size(name, size)
        check_length(text, file.name)
        if not text.strip() and not wanted.keep_empty:
            skipped.append(Skipped(file.name, 1, "no text"))
        elif wanted.labelled and has_labels and not folder:
            skipped.append(Skipped(file.name, 1, "not in a class's folder"))
        else:
            encodings.add(used)
            for column, cell in zip(columns.values(), (file.name, folder, text), strict=True):
                column.append(cell)
    if not columns["text"]:
        raise no_documents(name, skipped)
    labels = merge_labels(columns["folder"]) if has_labels else None
    if not any(folders):
        del columns["folder"]
    encoding = encodings.pop() if len(encodings) == 1 else None
    return Corpus(columns["text"], labels, columns, skipped, name, "text", encoding)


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
    files: Sequence[Upload], name: str, format: str | None, encoding: str | None, wanted: Wanted
) -> Corpus:
    parts, size = [], 0
    for file in map(load, files):
        size += len(file.data)
        check_unpacked_size(name, size)
        parts.append(read_file(file, format or container_format(file), encoding, wanted))
    if wanted.labelled and (bare := [part.name for part in parts if part.labels is None]):
        raise InputError(f"{bare[0]} has no labels. Add a column named label.")

    def joined(cells: list[Sequence[str] | None]) -> list[str]:
        padded = (own or [""] * len(part.texts) for own, part in zip(cells, parts, strict=True))
        return [cell for own in padded for cell in own]

    names = dict.fromkeys(column for part in parts for column in part.columns)
    labels = [part.labels for part in parts]
    # An option that the preview shows is applied to every file when the user reads again.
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
        **shared,
    )
