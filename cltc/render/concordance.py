"""A source word's uses, counted by translation and class."""

from markupsafe import Markup

from cltc.analysis.evaluation.concordance import Concordance
from cltc.analysis.top_n import folded
from cltc.analysis.wording import NO_CLASS_NAME, counted
from cltc.model.model import Model
from cltc.render.markup import faint, foreign, joined, shaded, table

_TRANSLATIONS = 7
_CLASSES = 8


def concordance_table(found: Concordance, model: Model) -> Markup:
    """A cell is shaded by its share of the class's uses, which shows how the classes differ."""
    totals = {
        name: sum(each.by_class.get(name, 0) for each in found.readings)
        for name in [*model.classes, None]
    }
    used = [name for name, total in totals.items() if total]
    columns = folded(used, _CLASSES, lambda name: name or NO_CLASS_NAME, weight=totals.__getitem__)
    rows, tint = [], len(found.readings) > 1
    for gloss, readings in folded(found.readings, _TRANSLATIONS, lambda reading: reading.gloss):
        sizes = [
            sum(r.by_class.get(name, 0) for r in readings for name in names) for _, names in columns
        ]
        cells = [
            shaded(tint * size / sum(map(totals.__getitem__, names)), f"{size:,}")
            if size
            else faint("0")
            for size, (_, names) in zip(sizes, columns, strict=True)
        ]
        rows.append([gloss, f"{sum(sizes):,}", *cells])
    uses = f"{counted(sum(totals.values()), 'use')} in {counted(found.documents, 'document')}"
    title = joined(foreign(found.headword, model.language), f": {uses}, by translation and class")
    header = ["Read as", "All", *(name for name, _ in columns)]
    return table(title, header, rows, figures=range(1, len(header)))
