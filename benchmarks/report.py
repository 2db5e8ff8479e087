"""Results as Markdown tables."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each row is printed as soon as it is measured."""
    print(f"\n### {title}\n")
    _row(header)
    _row(["---"] * len(header))
    for row in rows:
        _row(row)


def by_task(title: str, results: Mapping[str, Mapping[str, float]]) -> None:
    """A row a task and a column a method, then the mean."""
    columns = list(next(iter(results.values()), ()))
    rows: list[list[object]] = [[task, *row.values()] for task, row in results.items()]
    means = [fmean(row[column] for row in results.values()) for column in columns]
    if rows:
        table(title, ["Task", *columns], [*rows, ["**Mean**", *means]])


def _row(cells: Sequence[object]) -> None:
    shown = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(shown)} |", flush=True)
