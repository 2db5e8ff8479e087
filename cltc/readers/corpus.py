"""Read a corpus in any format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from cltc import limits
from cltc.errors import InputError
from cltc.readers import json_records
from cltc.readers.archives import container_format, members
from cltc.readers.delimited import Row, find_separator, read_rows
from cltc.readers.dictionary import marked_format
from cltc.readers.documents import Wanted, corpus_from_table
from cltc.readers.excel import read_sheets
from cltc.readers.files import Source, Upload, check_format, decode, load, suffix, wrong_kind
from cltc.readers.headers import LABEL_NAMES, TEXT_NAMES, Table, make_table, name_key
from cltc.readers.records import Corpus

CORPUS_FORMATS = ("csv", "tsv", "excel", "json", "jsonl", "text", "zip")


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
    wanted = Wanted(labelled, keep_empty, text_column, label_column)
    file = load(source)
    text, encoding = decode(file, encoding)
    return corpus_from_table(json_records.read_json_lines(text, file.name), file.name, wanted)
