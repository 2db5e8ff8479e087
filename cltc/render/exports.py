"""The results and the dictionary as files for a spreadsheet."""

from collections.abc import Iterable, Iterator
from itertools import chain, product

from cltc.analysis.diagnosis.diagnosis import Diagnosis
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.evaluation.sorting import Sorted
from cltc.analysis.evaluation.table import Estimate, ScoreTable
from cltc.model.model import Model
from cltc.readers import Corpus
from cltc.readers.dictionary.export import as_word_pairs
from cltc.render.spreadsheet import corpus_lines, csv_lines

_COLUMNS = ("predicted_class", "probability", "keywords", "coverage")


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
    return as_word_pairs(model.lexicon.dictionaries())
