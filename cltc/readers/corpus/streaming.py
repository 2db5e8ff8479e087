"""Read a large file of documents a part at a time, in memory that does not grow with it."""

import io
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from cltc import limits
from cltc.readers.corpus.from_table import Options, corpus_from_table
from cltc.readers.corpus.in_memory import as_sources
from cltc.readers.corpus.one_file import text_format, text_table
from cltc.readers.corpus.reading import read_corpus
from cltc.readers.corpus.sheets import rearranged
from cltc.readers.delimited import FileRow, csv, read_rows
from cltc.readers.files import Upload, decode, decoding, decompressed, load, too_large
from cltc.readers.headers import FileTable
from cltc.readers.records import Corpus

PART_SIZE = 2_000_000  # In characters.
_BY_LINE = ("csv", "tsv", "jsonl", "fasttext", "lines")


def stream_corpus(source: Any, **keywords: Any) -> Iterator[Corpus]:
    """`read_corpus` in parts that all have the same columns.

    Only one file with a document a row is cut up. Its start settles how all of it is read.
    """
    match as_sources(source):
        case [str() | os.PathLike() as path] if os.path.isfile(path) and os.access(path, os.R_OK):
            with open(path, "rb") as packed, decompressed(packed, Path(path).name) as stream:
                if parts := _in_parts(stream, Path(path).name, keywords):
                    yield from parts
                    return
    yield read_corpus(source, **keywords)


def _in_parts(stream: IO[bytes], name: str, keywords: dict[str, Any]) -> Iterator[Corpus] | None:
    start = stream.read(PART_SIZE)
    # Archives, workbooks and UTF-16 have zero bytes. They are read whole.
    if len(start) < PART_SIZE or b"\0" in start or b"\n" not in start:
        return None
    options = Options(**keywords)
    if options.label_column == "":
        options = options._replace(labelled=False, label_column=None)
    # A file whose start is plain ASCII has its encoding judged where that first ends.
    sample = head = start.rpartition(b"\n")[0]
    while sample.isascii() and (more := stream.read(PART_SIZE) + stream.readline(PART_SIZE)):
        sample = more
    encoding = decode(load(Upload(name, sample)), options.encoding)[1]
    format, separator = text_format(decode(Upload(name, head), encoding)[0], name, options)
    if format not in _BY_LINE:
        return None
    options = options._replace(format=format, encoding=encoding)
    return _corpora(io.TextIOWrapper(stream, encoding), name, separator, options)


def _corpora(text: IO[str], name: str, separator: str, options: Options) -> Iterator[Corpus]:
    def table_of(part: str) -> FileTable:
        return text_table(part, name, options.format or "", separator, options)

    # Any record of JSON may bring a new field, so they are all seen once beforehand.
    earlier = _parts(text, name, "") if options.format == "jsonl" else ()
    fields = list(dict.fromkeys(field for _, part in earlier for field in table_of(part).names))
    first = None
    for offset, part in _parts(text, name, separator):
        if first and separator:
            rows = [row for row in read_rows(part, separator, name) if row.cells != first.names]
            table = FileTable(first.names, rows, [], first.has_header)
        else:
            table = table_of(part)
        names = fields or table.names
        rows = [FileRow(line + offset, cells) for line, cells in rearranged(table, names)]
        skipped = [row._replace(line=row.line + offset) for row in table.skipped]
        if rows:
            table = table._replace(names=names, rows=rows, skipped=skipped)
            corpus = corpus_from_table(table, name, options, separator)
            yield replace(corpus, format=options.format, encoding=options.encoding)
            first = first or table._replace(rows=[])
            options = options._replace(
                text_column=corpus.text_column,
                label_column=corpus.label_column,
                labelled=options.labelled if corpus.label_column else False,
            )


def _parts(text: IO[str], name: str, separator: str) -> Iterator[tuple[int, str]]:
    """Whole rows, and the number of lines before them. A quoted cell may hold line breaks."""
    text.seek(0)
    part: list[str] = []
    offset = size = 0

    def lines() -> Iterator[str]:
        nonlocal size
        with decoding(name, getattr(text, "encoding", "")):
            while (line := text.readline(limits.TEXT_BYTES)) and size < limits.TEXT_BYTES:
                part.append(line if offset or part else line.removeprefix("\ufeff"))
                size += len(line)
                yield part[-1]

    for _ in csv.reader(lines(), delimiter=separator) if separator else lines():
        if size >= limits.TEXT_BYTES:
            raise too_large(name, limits.TEXT_BYTES >> 20, "MB in one row")
        if size >= PART_SIZE:
            yield offset, "".join(part)
            offset, size = offset + len(part), 0
            part.clear()
    if part:
        yield offset, "".join(part)
