"""What training made of each class, for the app and the command line to show."""

from typing import NamedTuple

from cltc.model.model import Model


class ClassSummary(NamedTuple):
    name: str
    english_share: float | None  # None if there were no English documents.
    source_share: float | None  # Among the unlabelled documents, if there were any.
    words: list[str]  # What the class came to mean.


def class_summaries(model: Model) -> list[ClassSummary]:
    sizes, found = model.record.english_documents, model.record.source_shares
    return [
        ClassSummary(
            name,
            None if model.record.borrowed_from else sizes[number] / sum(sizes),
            found[number] if found else None,
            model.class_words[name],
        )
        for number, name in enumerate(model.classes)
    ]
