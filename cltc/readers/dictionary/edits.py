"""Dictionary edits, from a file or as typed."""

from collections.abc import Iterable

from cltc.errors import InputError
from cltc.readers.archives import container_format
from cltc.readers.delimited import FileRow
from cltc.readers.dictionary.word_list import pair_rows, split_cell, without_comments
from cltc.readers.excel import read_sheets
from cltc.readers.files import Source, decode, load
from cltc.readers.headers import name_key
from cltc.readers.records import Edit

ACTIONS = ("add", "remove")
_COLUMNS = {"translation": 1, "translations": 1, "english": 1, "action": 2, "change": 2}
_TITLE_ROWS = 5
_EACH_ROW = "Each row is a word, its translation, and 'add' or 'remove', with commas between."


def read_edits(source: Source) -> list[Edit]:
    """A table whose rows are a word, its translation and, optionally, "add" or "remove"."""
    file = load(source)
    if container_format(file) == "excel":
        rows = [row for sheet in read_sheets(file).values() for row in sheet]
    else:
        rows = pair_rows(decode(file, None)[0], file.name)
    edits = []
    for line, cells in _below_the_header(without_comments(rows)):
        word, *rest = (cell.strip() for cell in cells)
        translation, action = _translation_and_action(rest, f"{file.name}, line {line}")
        if action not in ("", *ACTIONS):
            raise InputError(
                f"{file.name}, line {line}: the third column is {action[:40]!r}. {_EACH_ROW}"
            )
        edits.append(Edit(word, translation, action == "remove"))
    return split_edits(edits)


def split_edits(edits: Iterable[Edit]) -> list[Edit]:
    """An edit for each translation, which are separated as in a word list: "robbery; theft"."""
    return [
        Edit(edit.headword.strip(), translation, edit.remove)
        for edit in edits
        for translation in _translations(edit) or [edit.translation.strip()]
    ]


def _below_the_header(rows: list[FileRow]) -> list[FileRow]:
    """The rows after any title and header, with the word, translation and action in that order."""
    for index, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        ranks = [_COLUMNS.get(name_key(cell).partition(" ")[0], 0) for cell in cells]
        is_under_a_title = all(sum(map(bool, row.cells)) < len(cells) for row in rows[:index])
        if 1 in ranks and 0 in ranks and all(map(str.isascii, cells)) and is_under_a_title:
            order = [ranks.index(rank) for rank in (0, 1, 2) if rank in ranks]
            if order == sorted(order):
                return rows[index + 1 :]
            padded = ((line, own + [""] * len(cells)) for line, own in rows[index + 1 :])
            return [FileRow(line, [own[at] for at in order]) for line, own in padded]
    return rows


def _translations(edit: Edit) -> list[str]:
    if not edit.remove:
        return split_cell(edit.translation)
    # A gloss to remove is spelled as the dictionary has it, with any comma or slash.
    return [part.strip() for part in edit.translation.split(";") if part.strip()]


def _translation_and_action(cells: list[str], place: str) -> tuple[str, str]:
    if len(cells) > 2 and name_key(cells[-1]) in ACTIONS:
        return "; ".join(filter(None, cells[:-1])), name_key(cells[-1])
    if len(cells) != 1:
        return (cells[0], name_key(cells[1])) if cells else ("", "")
    # With only spaces between the columns, the action is the last word. "To remove" is a gloss.
    *words, last = cells[0].split() or [""]
    if last.casefold() not in ACTIONS or words[-1:] == ["to"]:
        return cells[0], ""
    if not words:
        raise InputError(f"{place}: {last!r} may be a translation or the change. {_EACH_ROW}")
    return " ".join(words), last.casefold()
