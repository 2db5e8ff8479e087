"""Read a corpus in any format."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cltc.errors import InputError
from cltc.readers.archives import container_format, files_under, members
from cltc.readers.cells import is_frame, is_listing
from cltc.readers.corpus.from_table import Options
from cltc.readers.corpus.in_memory import Data, as_sources, read_documents
from cltc.readers.corpus.one_file import read_file
from cltc.readers.corpus.several_files import read_collection
from cltc.readers.files import Source, Upload, check_format, check_size, load, read_path, suffix
from cltc.readers.labels import check_label_count
from cltc.readers.language import suggest_language
from cltc.readers.records import Corpus

CORPUS_FORMATS = ("csv", "tsv", "excel", "json", "jsonl", "fasttext", "lines", "text", "zip")


def read_corpus(
    source: Source | Corpus | Data,
    *,
    labelled: bool | None = None,
    keep_empty: bool = False,
    format: str | None = None,
    encoding: str | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
) -> Corpus:
    """Read documents from files, a folder or Python data. What is not given is worked out.

    `labelled` requires labels if True and ignores them if False; None takes a plain label column.
    `keep_empty` keeps a row with no text or no label, so that results line up with the user's rows.
    A column is given by its name, or by its number from 1. `label_column=""` means none.
    """
    check_format(format, CORPUS_FORMATS)
    if isinstance(source, Corpus):
        return source
    if label_column == "":
        labelled, label_column = False, None
    inner_format = None if format == "zip" else format
    options = Options(labelled, keep_empty, inner_format, encoding, text_column, label_column)
    sources = as_sources(source)
    if sources is None:
        corpus = read_documents(source, options)
    elif not sources:
        raise InputError("No file was given. Choose a file of documents.")
    elif len(sources) > 1 or _is_folder(sources[0]):
        files = _gather(sources)
        corpus = read_collection(files, f"{len(files)} files", options)
    elif "zip" in (container_format(file := load(sources[0])), format):
        corpus = replace(read_collection(members(file), file.name, options), format="zip")
    else:
        corpus = read_file(file, options)
    if labelled:
        _check_labels(corpus)
    return corpus


def texts_of(given: Any) -> list[Any]:
    """A text for each row of a corpus, a table or a file. A lone string is one text."""
    is_table = isinstance(given, Corpus | Mapping | os.PathLike | Upload) or is_frame(given)
    if not is_table:
        if hasattr(given, "isna"):  # A gap in a Series is an empty text, as it is in a table.
            given = ["" if gap else text for text, gap in zip(given, given.isna(), strict=True)]
        given = list(given) if is_listing(given) else [given]
        is_table = all(isinstance(row, Mapping) for row in given)
    if is_table and (isinstance(given, Corpus | os.PathLike) or len(given)):
        return list(read_corpus(given, labelled=False, keep_empty=True).texts)
    return [] if is_table else given


def _is_folder(source: Source) -> bool:
    return not isinstance(source, Upload) and os.path.isdir(source)


def _gather(sources: Sequence[Source]) -> list[Upload]:
    """Every file, named by a path that shows its folder."""
    files, size = [], 0
    for file in (file for source in sources for file in _files_of(source)):
        is_archive = suffix(file.name) in (".zip", ".tar", ".tgz")
        for part in members(load(file)) if is_archive else [file]:
            check_size("The set of files", size := size + len(part.data), unpacked=False)
            files.append(part)
    return files


def _files_of(source: Source) -> list[Upload]:
    if isinstance(source, Upload):
        return [source]
    path = Path(source)
    return files_under(path) if _is_folder(path) else [read_path(path, path.as_posix())]


def _check_labels(corpus: Corpus) -> None:
    if corpus.labels is None:
        cure = "Give a table with text and label columns, or a zip with a folder for each class."
        if suggest_language(corpus.texts) not in (None, "en"):
            cure += " It is not in English: if you are training, the two corpora may be swapped."
        raise InputError(f"No labels were found in {corpus.name}. {cure}")
    check_label_count(corpus.labels, corpus.name)
