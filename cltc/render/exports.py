"""The results and the dictionary as files for a spreadsheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product

from cltc.analysis.diagnosis.diagnosis import Diagnosis
from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.review import Review
from cltc.analysis.evaluation.scoring import Evaluation, collection_of
from cltc.analysis.evaluation.sorting import Sorted
from cltc.analysis.evaluation.table import Estimate, ScoreTable
from cltc.model.model import Model
from cltc.readers import Corpus
from cltc.readers.dictionary.export import as_word_pairs
from cltc.render.spreadsheet import corpus_lines, csv_lines

_COLUMNS = ("predicted_class", "probability", "keywords", "coverage", "fits")


def sorted_csv(corpus: Corpus, rows: Iterable[Sorted]) -> Iterator[str]:
    """The user's own columns, then each document's row and its line in the file."""
    lines = iter(corpus.lines)
    cells = ((*_cells(row), next(lines, None)) for row in rows)
    return corpus_lines(corpus, (*_COLUMNS, "line"), cells)


def documents_csv(
    source: Evaluation | Collection,
    method: str,
    numbers: Sequence[int] | None = None,
    extra: Mapping[str, Sequence[object]] | None = None,
) -> Iterator[str]:
    """The results of these documents or of all, with how each was scored, then `extra` columns."""
    collection = collection_of(source)
    rows, every = collection.rows(method), range(len(collection.documents))
    columns: dict[str, Sequence[object]] = {}
    if isinstance(source, Evaluation):
        columns["matched_class"] = [source.matched_class(number) for number in every]
        columns["result"] = [source.result(number, method) for number in every]
    columns |= extra or {}
    numbers = every if numbers is None else numbers
    cells = ((*_cells(rows[n]), *(column[n] for column in columns.values())) for n in numbers)
    return corpus_lines(collection.corpus, (*_COLUMNS, *columns), cells, numbers)


def reviewed_csv(
    source: Evaluation | Collection, review: Review, numbers: Sequence[int] | None = None
) -> Iterator[str]:
    """`documents_csv` with the user's corrections, if there are any."""
    given = [review.corrections.get(text) for text in source.corpus.texts]
    return documents_csv(
        source, review.method, numbers, {"corrected_class": given} if any(given) else {}
    )


def diagnosis_csv(evaluation: Evaluation, diagnosis: Diagnosis) -> Iterator[str]:
    """Every document with its prediction, and each mistake's cause."""
    causes, details = ([""] * len(evaluation.truth) for _ in range(2))
    for mistake in diagnosis.mistakes:
        causes[mistake.document], details[mistake.document] = mistake.cause, mistake.detail
    extra = {"cause": causes, "cause_detail": details}
    return documents_csv(evaluation, diagnosis.method, extra=extra)


def corrections_csv(corrections: Mapping[str, str]) -> Iterator[str]:
    """The table that training takes as corrections."""
    return csv_lines(["text", "label"], corrections.items(), to_read_back=True)


def _cells(row: Sorted) -> tuple[object, ...]:
    return row.label, row.probability, ", ".join(row.keywords), row.coverage, row.fits


def scores_csv(table: ScoreTable) -> Iterator[str]:
    suffixes = ["", *(f"_{part}" for part in Estimate._fields[1:])]
    header = ["method", *map("".join, product(MEASURES, suffixes)), "class", "tested_against"]
    scope = table.positive or "(average)", table.against
    return csv_lines(header, ([name, *chain(*row), *scope] for name, row in table.rows.items()))


def dictionary_tsv(model: Model) -> bytes:
    return as_word_pairs(model.lexicon.dictionaries())
