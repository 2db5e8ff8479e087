"""Read a corpus in any format."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cltc.errors import InputError
from cltc.readers.archives import container_format, is_hidden, members
from cltc.readers.corpus.from_table import Options
from cltc.readers.corpus.one_file import read_file
from cltc.readers.corpus.several_files import read_collection
from cltc.readers.files import Source, Upload, check_format, check_size, load, read_path
from cltc.readers.labels import check_label_count
from cltc.readers.language import suggest_language
from cltc.readers.records import Corpus

CORPUS_FORMATS = ("csv", "tsv", "excel", "json", "jsonl", "lines", "text", "zip")


def read_corpus(
    source: Source | Sequence[Source],
    *,
    labelled: bool | None = None,
    keep_empty: bool = False,
    format: str | None = None,
    encoding: str | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
) -> Corpus:
    """Read documents from a file, a folder or several files. What is not given is worked out.

    `labelled` requires labels if True and ignores them if False; None takes a plain label column.
    `keep_empty` keeps a row with no text or no label, so that results line up with the user's rows.
    A column is given by its name, or by its number from 1.
    """
    check_format(format, CORPUS_FORMATS)
    inner_format = None if format == "zip" else format
    options = Options(labelled, keep_empty, inner_format, encoding, text_column, label_column)
    sources = [source] if isinstance(source, str | os.PathLike | Upload) else list(source)
    if not sources:
        raise InputError("No file was given. Choose a file of documents.")
    if len(sources) > 1 or _is_folder(sources[0]):
        files = _gather(sources)
        corpus = read_collection(files, f"{len(files)} files", options)
    elif "zip" in (container_format(file := load(sources[0])), format):
        corpus = replace(read_collection(members(file), file.name, options), format="zip")
    else:
        corpus = read_file(file, options)
    if labelled:
        _check_labels(corpus)
    return corpus


def _is_folder(source: Source) -> bool:
    return not isinstance(source, Upload) and os.path.isdir(source)


def _gather(sources: Sequence[Source]) -> list[Upload]:
    """Every file, named by a path that shows its folder."""
    files, size = [], 0
    for source in sources:
        for found in [source] if isinstance(source, Upload) else _files_under(Path(source)):
            file = found if isinstance(found, Upload) else read_path(found, found.as_posix())
            is_archive = file.name.lower().endswith(".zip")
            for part in members(file) if is_archive else [file]:
                size += len(part.data)
                check_size("The set of files", size, unpacked=False)
                files.append(part)
    return files


def _files_under(path: Path) -> list[Path]:
    if not _is_folder(path):
        return [path]
    files = (found for found in sorted(path.rglob("*")) if found.is_file())
    return [file for file in files if not is_hidden(file.relative_to(path).as_posix())]


def _check_labels(corpus: Corpus) -> None:
    if corpus.labels is None:
        cure = "Give a table with text and label columns, or a zip with a folder for each class."
        if suggest_language(corpus.texts) not in (None, "en"):
            cure += " It is not in English: if you are training, the two corpora may be swapped."
        raise InputError(f"No labels were found in {corpus.name}. {cure}")
    check_label_count(corpus.labels, corpus.name)
