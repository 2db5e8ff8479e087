"""Read the documents in one file."""

import re
from dataclasses import replace

from cltc.errors import InputError
from cltc.readers.archives import container_format
from cltc.readers.corpus import json_records
from cltc.readers.corpus.columns import like_labels
from cltc.readers.corpus.from_table import Options, corpus_from_table
from cltc.readers.corpus.sheets import workbook_table
from cltc.readers.delimited import FileRow, find_separator, numbered_lines, read_rows
from cltc.readers.dictionary.reading import marked_format
from cltc.readers.files import Upload, decode, suffix, wrong_kind
from cltc.readers.headers import TEXT_NAMES, FileTable, make_table, name_key
from cltc.readers.records import Corpus

_FASTTEXT_LABEL = re.compile(r"(?<!\S)__label__(\S+)\s*")
# A number, an identifier or a one-word label, as opposed to a piece of a sentence.
_FIELD = re.compile(r"[\w:/.+-]*[\w/]|[\d:/. -]*", re.ASCII)


def read_file(file: Upload, options: Options) -> Corpus:
    format, encoding, separator = options.format or container_format(file), None, ""
    if format == "excel":
        table = workbook_table(file, options.chosen)
    else:
        text, encoding = decode(file, options.encoding)
        format, separator = text_format(text, file.name, options)
        table = text_table(text, file.name, format, separator, options)
    corpus = corpus_from_table(table, file.name, options, separator)
    return replace(corpus, format=format, encoding=encoding)


def text_format(text: str, name: str, options: Options) -> tuple[str, str]:
    """The format, and the separator if it has one."""
    format = options.format or _format_of(text, name, options)
    if format == "csv":
        return format, find_separator(text) or ","
    return format, "\t" if format == "tsv" else ""


def text_table(text: str, name: str, format: str, separator: str, options: Options) -> FileTable:
    if separator:
        return make_table(read_rows(text, separator, name), name, options.chosen)
    if format == "json":
        return json_records.read_json(text, name)
    if format == "jsonl":
        return json_records.read_json_lines(text, name, options.keep_empty)
    lines = numbered_lines(text, name)
    if format == "fasttext":
        return FileTable(["text", "label"], [FileRow(n, _fasttext(line)) for n, line in lines], [])
    return FileTable(["text"], [FileRow(number, [line]) for number, line in lines], [])


def _fasttext(line: str) -> list[str]:
    labels = _FASTTEXT_LABEL.findall(line)
    return [_FASTTEXT_LABEL.sub("", line).strip(), labels[0] if len(labels) == 1 else str(labels)]


def _format_of(text: str, name: str, options: Options) -> str:
    extension = suffix(name)
    named_lines = extension in (".jsonl", ".ndjson")
    if named_lines or extension == ".json" or json_records.START.match(text):
        json_records.check_value_count(text, name)
    if named_lines or extension == ".json" or json_records.looks_like_json(text):
        return "jsonl" if json_records.is_json_lines(text, named_lines) else "json"
    if extension not in (".csv", ".tsv") and marked_format(text):
        raise wrong_kind(name, "a dictionary, not a corpus", "Give it as the dictionary instead.")
    if text.startswith("<?xml"):
        raise wrong_kind(name, "XML")
    if _FASTTEXT_LABEL.search(text.lstrip()[:100_000].partition("\n")[0]):
        return "fasttext"
    separator = find_separator(text)
    if extension == ".csv" and separator != "\t" and _is_prose(text, separator or ",", options):
        return "lines"
    if extension in (".csv", ".tsv") or (separator and _is_table(text, separator, options)):
        is_tabbed = separator == "\t" or (separator is None and extension == ".tsv")
        return "tsv" if is_tabbed else "csv"
    return "lines"


def _is_prose(text: str, separator: str, options: Options) -> bool:
    """Whether a file named .csv is a document a line, whose commas and quotes are its own."""
    sample = text if len(text) < 200_000 else text[:200_000].rpartition("\n")[0]
    try:
        rows, is_csv = read_rows(sample, separator, ""), True
    except InputError:
        rows, is_csv = read_rows(sample.replace('"', ""), separator, ""), False
    if not rows or options.chosen:
        return False
    table = make_table(rows, "", ())
    is_regular = is_csv and all(len(row.cells) == len(table.names) for row in table.rows)
    # A header that is only guessed, with a note, may be a sentence cut at its commas.
    if table.has_header and (is_regular or len(table.names) == 1 or not table.notes):
        return False
    if all(len(row.cells) == 1 for row in rows):
        return not is_csv and len(sample) == len(text)
    # A program quotes the cells of a table, and gives every row its label or its number.
    if is_csv and re.search(rf'(?m)(?:^|\{separator})"[^"]*"(?:\{separator}(?! )|$)', sample):
        quoted = sum(line[:1] == '"' or line[-1:] == '"' for line in sample.split("\n"))
        if quoted * 4 > len(rows) or is_regular:
            return False
    split = [row.cells for row in rows if len(row.cells) > 1]
    if len(split) < 0.8 * len(rows):
        return True
    ends = [cells[0] for cells in split], [cells[-1] for cells in split]
    has_field = any(like_labels(end) or all(map(_FIELD.fullmatch, end)) for end in ends)
    return not has_field and not (is_regular and options.labelled)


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
