"""The data and settings that a model was trained with, as lines of plain text."""

import numpy as np

from cltc.analysis.wording import counted
from cltc.lang.languages import language_name
from cltc.model.model import Model


def summary(model: Model) -> str:
    record, topics = model.record, counted(len(model.topics), "topic")
    classes = counted(len(model.classes), "class", "classes")
    if record.borrowed_from:
        said = (
            f"{classes}, with no English documents of its own: it borrows its {topics} and its "
            f"knowledge of English from “{record.borrowed_from}”."
        )
    else:
        documents = counted(sum(record.english_documents), "English document")
        words = counted(model.headword_count, f"{language_name(model.language)} word")
        said = f"{topics} learned from {documents} in {classes}, and what they make of {words}."
    if corrections := len(record.corrected):
        said += f" Its co-plus has also learned from {counted(corrections, 'correction')}."
    return said


def data_facts(model: Model) -> dict[str, str]:
    record, lexicon, language = model.record, model.lexicon, language_name(model.language)
    whose = f" of “{record.borrowed_from}”" if record.borrowed_from else ""
    facts = {
        f"Labelled English documents{whose}": f"{sum(record.english_documents):,}",
        "Distinct English words in them": f"{model.vocabulary.content:,}",
        f"Unlabelled {language} documents": f"{record.unlabelled_documents:,}",
    }
    if record.coverage is not None:
        facts["Share of their words that the model knows"] = f"{record.coverage:.1%}"
    if record.files:
        facts["Corpus files"] = ", ".join(record.files)
    entries = np.bincount(lexicon.entry_dictionary, minlength=len(lexicon.names)).tolist()
    return facts | {
        "Dictionaries, with their entries": ", ".join(
            f"{name or 'unnamed'} ({count:,})"
            for name, count in zip(lexicon.names, entries, strict=True)
        ),
        "Headwords": f"{len(lexicon.headwords):,}",
    }


def setting_facts(model: Model) -> dict[str, str]:
    chosen = "by cross-validation" if model.record.topic_trials else "set by the user"
    chosen = "borrowed" if model.record.borrowed_from else chosen
    return {
        "Source language": f"{language_name(model.language)} ({model.language})",
        "Classes": str(len(model.classes)),
        "Topics": f"{len(model.topics)}, {chosen}",
        "Random seed": str(model.record.seed),
    }
