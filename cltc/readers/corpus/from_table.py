"""A table becomes a corpus."""

from typing import NamedTuple

from cltc import limits
from cltc.errors import InputError
from cltc.readers.corpus.columns import label_column_of, named_column, text_column_of
from cltc.readers.files import check_table_size
from cltc.readers.headers import FileTable
from cltc.readers.labels import label_key, labels_in, merge_labels
from cltc.readers.language import spread
from cltc.readers.records import Corpus, Skipped


class Options(NamedTuple):
    """The keywords of `read_corpus`."""

    labelled: bool | None = None
    keep_empty: bool = False
    format: str | None = None
    encoding: str | None = None
    text_column: str | None = None
    label_column: str | None = None

    @property
    def chosen(self) -> list[str]:
        """The columns that the user named."""
        return [column for column in (self.text_column, self.label_column) if column]

    @property
    def drops_unlabelled(self) -> bool:
        return bool(self.labelled) and not self.keep_empty


def corpus_from_table(table: FileTable, name: str, options: Options, separator: str = "") -> Corpus:
    if not table.rows:
        raise no_documents(name, table.skipped)
    check_table_size(name, len(table.rows), len(table.rows) * len(table.names))
    text_column, label_column = _choose_columns(table, name, options)
    text_at = table.names.index(text_column)
    label_at = None if label_column is None else table.names.index(label_column)
    skipped = list(table.skipped)
    width = len(table.names)
    whole = [cells for _, cells in table.rows if len(cells) == width]
    classes = {label_key(cells[label_at]) for cells in whole} if label_at is not None else set()
    kept, lines, labels, several = [], [], [], 0
    for line, written in table.rows:
        cells = _fit(written, width, text_at, separator)
        # Surplus cells were joined into the text. Trust that only if the label is a known one.
        is_doubtful = (
            label_at is not None
            and any(map(str.strip, written[width:]))
            and label_key(cells[label_at]) not in classes
        )
        check_length(cells[text_at], f"{name}, line {line}")
        own = labels_in(cells[label_at]) if label_at is not None else []
        several += len(own) > 1
        if not options.keep_empty and not cells[text_at].strip():
            skipped.append(Skipped(name, line, "no text"))
        elif is_doubtful and not options.keep_empty:
            skipped.append(Skipped(name, line, "more cells than the table has columns"))
        elif options.drops_unlabelled and label_at is not None and len(own) != 1:
            skipped.append(Skipped(name, line, "several labels" if own else "no label"))
        else:
            kept.append(cells)
            lines.append(line)
            labels.append(own[0] if len(own) == 1 else "")
    if not kept:
        raise no_documents(name, skipped)
    columns = dict(zip(table.names, map(list, zip(*kept, strict=True)), strict=True))
    note = f"Rows of {name} with several labels count as unlabelled (rows: {several:,})."
    return Corpus(
        texts=columns[text_column],
        labels=None if label_column is None else merge_labels(labels),
        columns=columns,
        skipped=sorted(skipped),
        name=name,
        text_column=text_column,
        label_column=label_column,
        lines=lines,
        notes=[*table.notes, *[note] * bool(several)],
    )


def check_length(document: str, place: str) -> None:
    if len(document) > limits.DOCUMENT_CHARACTERS:
        raise InputError(
            f"{place}: the document is longer than the limit of "
            f"{limits.DOCUMENT_CHARACTERS:,} characters. Split it into several."
        )


def no_documents(name: str, skipped: list[Skipped]) -> InputError:
    why = f" ({skipped[-1].reason})" if skipped else ""
    return InputError(
        f"{name} has no usable documents{why}. Check the file, its format and its columns."
    )


def _choose_columns(table: FileTable, name: str, options: Options) -> tuple[str, str | None]:
    rows = [row.cells for row in spread(table.rows, 500)]
    sample = {
        column: [cells[index] for cells in rows if index < len(cells)]
        for index, column in enumerate(table.names)
    }
    label = None
    if options.label_column is not None and options.labelled is not False:
        label = named_column(sample, options.label_column, "label_column", name)
    if options.text_column is not None:
        text = named_column(sample, options.text_column, "text_column", name)
    else:
        text = text_column_of({c: sample[c] for c in sample if c != label} or sample, name)
    if text == label:
        raise InputError(f"{text!r} cannot hold both the text and the label. Choose two columns.")
    if label is None and options.labelled is not False:
        del sample[text]
        required = bool(options.labelled)
        label = label_column_of(sample, name, required=required, has_header=table.has_header)
    return text, label


def _fit(cells: list[str], width: int, text_at: int, separator: str) -> list[str]:
    """A row of the table's width. Surplus cells come from unquoted separators in the text."""
    if len(cells) == width:
        return cells
    while len(cells) > width and not cells[-1].strip():
        cells = cells[:-1]
    end = text_at + len(cells) - width + 1
    if len(cells) > width:
        return [*cells[:text_at], separator.join(cells[text_at:end]), *cells[end:]]
    return cells + [""] * (width - len(cells))
