"""Dictionaries as one table of word pairs, which `read_dictionary` reads back."""

import csv
import io
import re
from collections.abc import Sequence

from cltc.readers.delimited import FORMULA
from cltc.readers.dictionary.tags import marks_written
from cltc.readers.dictionary.word_list import CREDIT
from cltc.readers.records import Dictionary, Entry

_HEADER = ["word", "reading", "weight", "common", "marks", "form of", "translations"]
# What the reader of word pairs takes for the end of a word, or for a note.
_SEPARATOR = re.compile(r"[;|\n\t、；/()]|,(?!\d)")


def as_word_pairs(dictionaries: Sequence[Dictionary]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    writer.writerow(_HEADER)
    for credit in dict.fromkeys(each.credit for each in dictionaries if each.credit):
        writer.writerow([CREDIT + " ".join(credit.split()), *[""] * (len(_HEADER) - 1)])
    mark_common = [any(entry.common for entry in each.entries) for each in dictionaries]
    for dictionary, marks_common in zip(dictionaries, mark_common, strict=True):
        for entry in dictionary.entries:
            # Where a dictionary marks no word as common, all its entries count in full.
            common = "no" if marks_common and not entry.common else "yes" * any(mark_common)
            # A proverb with a comma in it would be read back as two words, and is never looked up.
            if not _SEPARATOR.search(entry.headword):
                # A space stops a formula, and unlike an apostrophe it is not read back.
                cells = _cells(entry, common)
                writer.writerow(f" {cell}" if FORMULA.match(cell) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig", "replace")


def _cells(entry: Entry, common: str) -> list[str]:
    glosses = "; ".join(" ".join(_SEPARATOR.sub(" ", gloss).split()) for gloss in entry.glosses)
    marks = marks_written(tuple(entry.marks))
    return [entry.headword, entry.reading, f"{entry.weight:g}", common, marks, entry.lemma, glosses]
