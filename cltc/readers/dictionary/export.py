"""Dictionaries as one table of word pairs, which `read_dictionary` reads back."""

import csv
import io
import re
from collections.abc import Sequence

from cltc.readers.delimited import FORMULA
from cltc.readers.dictionary.word_list import CREDIT
from cltc.readers.records import Dictionary

# What the reader of word pairs takes for the end of a word, or for a note.
_SEPARATOR = re.compile(r"[;|\n\t、；/()]|,(?!\d)")


def as_word_pairs(dictionaries: Sequence[Dictionary]) -> bytes:
    credits = dict.fromkeys(each.credit for each in dictionaries if each.credit)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    writer.writerow(["word", "reading", "weight", "common", "translations"])
    writer.writerows([CREDIT + " ".join(credit.split()), "", "", "", ""] for credit in credits)
    for entry in (entry for dictionary in dictionaries for entry in dictionary.entries):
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
