"""The first stage: what a model knows of English, learned from documents or borrowed."""

from dataclasses import replace
from os.path import getsize
from typing import NamedTuple

import numpy as np

from cltc import samples
from cltc.errors import InputError
from cltc.model.arrays import Array, Ints, Sparse
from cltc.model.classifier import rennie
from cltc.model.coplus.word_vectors import fit_word_vectors
from cltc.model.documents import count_english
from cltc.model.knowledge import Knowledge
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.model import Model
from cltc.model.paper import topic_choice
from cltc.model.paper.topics import converge, iterate
from cltc.model.record import Record
from cltc.model.settings import Settings
from cltc.model.storage.file import load
from cltc.model.training.class_names import from_names, from_topics
from cltc.progress import Progress, part

# A vague name finds few of its documents at first, so a named class is given up less readily.
SCARCE_NAMED_SHARE = 0.15


class English(NamedTuple):
    known: Knowledge
    settings: Settings
    classes: list[str]
    texts: list[str]  # Empty where the knowledge is borrowed.
    counts: Sparse  # (documents, English words), of real documents or of stand-ins.
    labels: Ints
    record: Record  # Of this stage.


def learn_english(
    lexicon: Lexicon,
    texts: list[str],
    classes: list[str],
    labels: Ints,
    topics: int | None,
    settings: Settings,
    seed: int,
    progress: Progress,
) -> English:
    vocabulary, counts = count_english(texts, part(progress, 0, 0.25))
    progress("Finding which English words occur together", 0.25)
    features = rennie(counts, vocabulary.idf)
    word_vectors, document_vectors = fit_word_vectors(features, settings.dimensions, seed)
    trials = []
    if topics is None:
        trials = topic_choice.try_topic_counts(
            counts, document_vectors, labels, seed, part(progress, 0.4, 0.7)
        )
        topics = topic_choice.choose(trials)
    start = topic_choice.first_guess(document_vectors, labels, topics, seed)
    steps = iterate(counts.astype(float), labels, len(classes), start)
    fitted, curve = converge(steps, part(progress, 0.7, 1), "Learning the topics")
    # Negligible expected counts would fill most of the model file.
    word_counts = np.where(fitted.word_counts < 1e-4, 0, fitted.word_counts).astype(np.float32)
    known = Knowledge(
        lexicon, vocabulary, replace(fitted, word_counts=word_counts), word_vectors, {}
    )
    record = Record(classes, np.bincount(labels).tolist(), trials, curve)
    return English(known, settings, classes, texts, counts, labels, record)


def borrow_english(
    lexicon: Lexicon, classes: dict[str, str] | Model, settings: Settings, seed: int
) -> English:
    """A model's words, topics and collocations with its own classes, or a sample's with typed."""
    typed = classes if isinstance(classes, dict) else None
    lender = classes if isinstance(classes, Model) else _sample_for(lexicon.language)
    learned: dict[str, Array] = {}
    for factor in settings.factors:
        if factor.from_english and factor.stores.keys() <= lender.learned.keys():
            learned |= {name: lender.learned[name] for name in factor.stores}
        elif factor.from_english:
            settings = settings.without(factor.name)
    known = Knowledge(lexicon, lender.vocabulary, lender.topics, lender.word_vectors, learned)
    lent = lender.record
    if not typed and lender.classes != lent.topic_classes:
        # Its topics are borrowed too, and describe another model's classes.
        typed = {name: ", ".join([name, *words]) for name, words in lender.class_words.items()}
    counts, labels, notes = from_names(known, typed) if typed else from_topics(lender, seed)
    if typed:
        settings = settings.changing("classifier", scarce_share=SCARCE_NAMED_SHARE)
    source = lent.borrowed_from or lender.name
    note = (
        "There were no English documents, so English word frequencies, topics and collocations "
        f"are borrowed from the English side of the model “{source}”."
    )
    record = Record(
        lent.topic_classes,
        lent.english_documents,
        lent.topic_trials,
        lent.topic_curve,
        borrowed_from=source,
        notes=[note, *notes],
        data_credits=lent.data_credits[:1],
    )
    return English(known, settings, list(typed or lent.topic_classes), [], counts, labels, record)


def _sample_for(language: str) -> Model:
    """The news samples know the same English. The smallest opens soonest."""
    if not samples.NEWS:
        raise InputError("Class names need a sample model's English, and none is installed.")
    if language in samples.NEWS:
        return load(samples.MODELS[samples.NEWS[language]])
    return load(min(map(samples.MODELS.__getitem__, samples.NEWS.values()), key=getsize))
