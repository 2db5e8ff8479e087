"""Read the documents in one file."""

from dataclasses import replace

from cltc.readers.archives import container_format
from cltc.readers.corpus import json_records
from cltc.readers.corpus.from_table import Options, corpus_from_table
from cltc.readers.delimited import FileRow, find_separator, read_rows
from cltc.readers.dictionary.reading import marked_format
from cltc.readers.excel import read_workbook
from cltc.readers.files import Upload, decode, suffix, wrong_kind
from cltc.readers.headers import TEXT_NAMES, FileTable, make_table, name_key
from cltc.readers.records import Corpus


def read_file(file: Upload, options: Options) -> Corpus:
    chosen = [column for column in (options.text_column, options.label_column) if column]
    format, encoding, separator = options.format or container_format(file), None, ""
    if format == "excel":
        rows, unused = read_workbook(file)
        table = make_table(rows, file.name, chosen)
        table.skipped.extend(unused)
    else:
        text, encoding = decode(file, options.encoding)
        format = format or _format_of(text, file.name, options)
        if format in ("csv", "tsv"):
            separator = "\t" if format == "tsv" else find_separator(text) or ","
            table = make_table(read_rows(text, separator, file.name), file.name, chosen)
        elif format == "json":
            table = json_records.read_json(text, file.name)
        elif format == "jsonl":
            table = json_records.read_json_lines(text, file.name, options.keep_empty)
        else:
            lines = enumerate(text.split("\n"), 1)
            table = FileTable(
                ["text"], [FileRow(n, [line]) for n, line in lines if line.strip()], []
            )
    corpus = corpus_from_table(table, file.name, options, separator)
    return replace(corpus, format=format, encoding=encoding)


def _format_of(text: str, name: str, options: Options) -> str:
    extension = suffix(name)
    named_lines = extension in (".jsonl", ".ndjson")
    if named_lines or extension == ".json" or json_records.looks_like_json(text):
        return "jsonl" if json_records.is_json_lines(text, named_lines) else "json"
    if extension not in (".csv", ".tsv") and marked_format(text):
        raise wrong_kind(name, "a dictionary, not a corpus", "Give it as the dictionary instead.")
    if text.startswith("<?xml"):
        raise wrong_kind(name, "XML")
    separator = find_separator(text)
    if extension in (".csv", ".tsv") or (separator and _is_table(text, separator, options)):
        is_tabbed = separator == "\t" or (separator is None and extension == ".tsv")
        return "tsv" if is_tabbed else "csv"
    return "lines"


def _is_table(text: str, separator: str, options: Options) -> bool:
    """Whether a file such as Excel's "Unicode text" is a table, and not a document a line."""
    lines = [line for line in text[:100_000].split("\n") if line.strip()][:50]
    names = TEXT_NAMES | {name_key(options.text_column or "text")}
    for line in lines[:5]:
        cells = [name_key(cell.strip(' "')[:61]) for cell in line.split(separator)]
        if len(cells) > 1 and names.intersection(cells) and max(map(len, cells)) <= 20:
            return True
    counts = {line.count(separator) for line in lines}
    return len(counts) == 1 and ((separator == "\t" and len(lines) > 1) or bool(options.labelled))
