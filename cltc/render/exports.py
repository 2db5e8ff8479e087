"""The results and the dictionary as files for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, product

from cltc.analysis.diagnosis.diagnosis import Diagnosis
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.evaluation.sorting import Sorted
from cltc.analysis.evaluation.table import Estimate, ScoreTable
from cltc.model.model import Model
from cltc.readers import Corpus
from cltc.readers.dictionary.word_list import CREDIT
from cltc.render.spreadsheet import FORMULA, corpus_lines, csv_lines

_COLUMNS = ("predicted_class", "probability", "keywords", "coverage")
# What the reader of word pairs takes for the end of a word, or for a note.
_SEPARATOR = re.compile(r"[;|\n\t、；/()]|,(?!\d)")


def sorted_csv(corpus: Corpus, rows: Iterable[Sorted]) -> Iterator[str]:
    """The user's own columns, then each document's row."""
    return corpus_lines(corpus, _COLUMNS, map(_cells, rows))


def diagnosis_csv(evaluation: Evaluation, diagnosis: Diagnosis) -> Iterator[str]:
    """Every document with its prediction, and each mistake's cause."""
    why = {m.document: (m.cause, m.detail) for m in diagnosis.mistakes}
    rows = enumerate(evaluation.collection.rows(diagnosis.method))
    cells = ((*_cells(row), *why.get(number, ("", ""))) for number, row in rows)
    return corpus_lines(evaluation.corpus, (*_COLUMNS, "cause", "cause_detail"), cells)


def _cells(row: Sorted) -> tuple[object, ...]:
    return row.label, row.probability, ", ".join(row.keywords), row.coverage


def scores_csv(table: ScoreTable) -> Iterator[str]:
    suffixes = ["", *(f"_{part}" for part in Estimate._fields[1:])]
    header = ["method", *map("".join, product(MEASURES, suffixes)), "class", "tested_against"]
    scope = table.positive or "(average)", table.against
    return csv_lines(header, ([name, *chain(*row), *scope] for name, row in table.rows.items()))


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
