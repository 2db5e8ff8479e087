"""What training made of each class, for the app and the command line to show."""

from typing import NamedTuple

from cltc.model.model import Model

_WORDS_SHOWN = 10


class ClassSummary(NamedTuple):
    name: str
    english_share: float | None  # None if the classes were typed.
    source_share: float | None  # Among the unlabelled documents, if there were any.
    words: list[str]  # What a typed class came to mean.


def class_summaries(model: Model) -> list[ClassSummary]:
    sizes, found = model.record.english_documents, model.record.source_shares
    return [
        ClassSummary(
            name,
            None if model.class_words else sizes[number] / sum(sizes),
            found[number] if found else None,
            model.class_words[name][:_WORDS_SHOWN] if model.class_words else [],
        )
        for number, name in enumerate(model.classes)
    ]
