"""A file of dictionary edits."""

from cltc.errors import InputError
from cltc.readers.archives import container_format
from cltc.readers.dictionary.word_list import pair_rows, without_comments
from cltc.readers.excel import read_workbook
from cltc.readers.files import Source, decode, load
from cltc.readers.records import Edit

ACTIONS = ("add", "remove")


def read_edits(source: Source) -> list[Edit]:
    """A table whose rows are a word, its translation and, optionally, "add" or "remove"."""
    file = load(source)
    if container_format(file) == "excel":
        rows = read_workbook(file)[0]
    else:
        rows = pair_rows(decode(file, None)[0], file.name)
    edits = []
    for place, (line, cells) in enumerate(without_comments(rows)):
        word, translation, action = (cell.strip() for cell in [*cells, "", ""][:3])
        if not place and translation.casefold() in ("translation", "translations", "english"):
            continue
        if action.casefold() not in ("", *ACTIONS):
            raise InputError(
                f"{file.name}, line {line}: the third column is {action[:40]!r}. Each row is a "
                "word, its translation, and 'add' or 'remove'."
            )
        edits.append(Edit(word, translation, action.casefold() == "remove"))
    return edits
