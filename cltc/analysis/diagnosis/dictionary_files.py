"""A file of dictionary edits in, and a model's whole dictionary out."""

import csv
import io
import re

from cltc.analysis.export import FORMULA
from cltc.errors import InputError
from cltc.model.edits import Edit
from cltc.model.model import Model
from cltc.readers import Source
from cltc.readers.archives import container_format
from cltc.readers.dictionary.word_list import CREDIT, pair_rows, without_comments
from cltc.readers.excel import read_workbook
from cltc.readers.files import decode, load

ACTIONS = ("add", "remove")
# What the reader of word pairs takes for the end of a word, or for a note.
_SEPARATOR = re.compile(r"[;|\n\t、；/()]|,(?!\d)")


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


def dictionary_tsv(model: Model) -> bytes:
    """The model's dictionaries as one table of word pairs, which `read_dictionary` reads back."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    writer.writerow(["word", "reading", "weight", "common", "translations"])
    writer.writerows(
        [CREDIT + " ".join(credit.split()), "", "", "", ""] for credit in model.credits
    )
    for entry in model.lexicon.entries():
        # A proverb with a comma in it would be read back as two words, and is never looked up.
        if not _SEPARATOR.search(entry.headword):
            glosses = "; ".join(map(_plain, entry.glosses))
            common = "yes" if entry.common else ""
            cells = [entry.headword, entry.reading, f"{entry.weight:g}", common, glosses]
            # A space stops a formula, and unlike an apostrophe it is not read back.
            writer.writerow(f" {cell}" if FORMULA.match(cell) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig", "replace")


def _plain(text: str) -> str:
    return " ".join(_SEPARATOR.sub(" ", text).split())
