"""A new model's classes as a table, in HTML or for a terminal."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from cltc.analysis.training_summary import ClassSummary
from cltc.analysis.wording import percent
from cltc.render import markup

_YOURS = "your documents"  # What the unlabelled documents are called.


def class_table(classes: Sequence[ClassSummary], source: str = _YOURS) -> Markup:
    header, *rows = class_rows(classes, lambda share: markup.bar(share, percent(share)), source)
    return markup.table("", header, rows)


def class_rows(
    classes: Sequence[ClassSummary], share: Callable[[float], str] = percent, source: str = _YOURS
) -> list[tuple[str, ...]]:
    """The header and a row a class, without the columns that do not apply to this model."""
    columns = {
        "Class": [each.name for each in classes],
        "In the English": [share(c.english_share) for c in classes if c.english_share is not None],
        f"In {source}": [share(c.source_share) for c in classes if c.source_share is not None],
        "Came to mean": [", ".join(each.words) for each in classes],
    }
    return list(
        zip(*([name, *cells] for name, cells in columns.items() if any(cells)), strict=True)
    )
