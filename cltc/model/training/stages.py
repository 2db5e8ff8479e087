"""Corpora and a dictionary -> a model, in stages that can each be run alone."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cltc.lang.languages import language_name
from cltc.model.arrays import Floats, Ints, Sparse
from cltc.model.classifier import Classifier, rennie
from cltc.model.coplus.adaptation import fit_adapted, translate_sample
from cltc.model.coplus.word_vectors import WordVectors, fit_word_vectors
from cltc.model.documents import Documents, count_english, tokenise_all
from cltc.model.factor import Corpora, translator_of
from cltc.model.folds import sample
from cltc.model.knowledge import Knowledge
from cltc.model.lexicon.vocabulary import Vocabulary
from cltc.model.methods import DEFAULT_METHOD
from cltc.model.model import Model, as_texts
from cltc.model.paper import topic_choice
from cltc.model.paper.svm import fit_paper_classifier
from cltc.model.paper.topics import Topics, converge, iterate
from cltc.model.record import Record
from cltc.model.settings import DEFAULTS, Settings
from cltc.model.training import checks
from cltc.model.training.inputs import Dictionaries, as_corpus, number_classes, prepare_lexicon
from cltc.progress import Progress, part, silent
from cltc.readers import Corpus, Source

MOST_HELD_OUT = 12_000
NO_UNLABELLED = (
    "There were no unlabelled documents, so learning the translation table (section 3.2 of the "
    "paper) and adapting the classifier to the source language were skipped."
)
FEW_UNLABELLED = (
    "There were too few unlabelled documents to adapt the classifier to the source language, so "
    "that was skipped. It takes 50, and 10 a class."
)


class English(NamedTuple):
    """What the labelled English documents teach."""

    vocabulary: Vocabulary
    counts: Sparse  # (documents, content words)
    labels: Ints
    word_vectors: WordVectors
    topics: Topics
    topic_trials: list[topic_choice.TopicTrial]
    topic_curve: list[float]


def train(
    labelled: Corpus | Source,
    unlabelled: Corpus | Source | None = None,
    dictionary: Dictionaries = (),
    *,
    language: str | None = None,
    topics: int | None = None,
    seed: int = 0,
    name: str = "",
    settings: Settings = DEFAULTS,
    progress: Progress = silent,
) -> Model:
    """Train every method at once. Each input is a file, or what a reader made of one.

    The language and the number of topics are worked out unless given.
    """
    progress("Reading the files", 0)
    corpus, foreign = as_corpus(labelled, True), as_corpus(unlabelled, False)
    classes, labels = number_classes(corpus)
    checks.check_settings(topics, seed, len(labels))
    progress("Compiling the dictionary", 0.05)
    lexicon = prepare_lexicon(dictionary, language, foreign)
    checks.check_languages(lexicon, corpus, foreign)

    texts = as_texts(corpus.texts)
    english = learn_english(texts, labels, topics, settings, seed, part(progress, 0.15, 0.45))
    known = Knowledge(lexicon, english.vocabulary, english.topics, english.word_vectors, {})
    documents = tokenise_all(
        as_texts(foreign.texts),
        known.lookup,
        part(progress, 0.45, 0.65),
        "Reading the unlabelled documents",
    )
    learn_translations(known, settings, Corpora(texts, documents, part(progress, 0.65, 0.75)))
    held_out = sample(labels, MOST_HELD_OUT, seed)
    classifiers, scores = learn_classifiers(
        known, settings, english, documents, held_out, seed, part(progress, 0.75, 1)
    )

    adapted = settings.classifier.can_adapt(documents, len(classes))
    record = Record(
        seed=int(seed),
        english_documents=np.bincount(labels).tolist(),
        unlabelled_documents=len(documents),
        coverage=documents.overall_coverage,
        files=[each.name for each in (corpus, foreign) if each.name],
        topic_trials=english.topic_trials,
        topic_curve=english.topic_curve,
        english_scores=scores.astype(np.float32),
        english_labels=labels[held_out],
        notes=[] if adapted else [FEW_UNLABELLED if len(documents) else NO_UNLABELLED],
        data_credits=[],
    )
    progress("Done", 1)
    return Model(
        lexicon,
        known.vocabulary,
        known.topics,
        known.word_vectors,
        known.learned,
        name or _default_name(lexicon.language, classes),
        classes,
        settings,
        classifiers,
        record,
    )


def learn_english(
    texts: list[str],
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
    steps = iterate(counts.astype(float), labels, int(labels.max()) + 1, start)
    fitted, curve = converge(steps, part(progress, 0.7, 1), "Learning the topics")
    # Negligible expected counts would fill most of the model file.
    word_counts = np.where(fitted.word_counts < 1e-4, 0, fitted.word_counts).astype(np.float32)
    fitted = replace(fitted, word_counts=word_counts)
    return English(vocabulary, counts, labels, word_vectors, fitted, trials, curve)


def learn_translations(known: Knowledge, settings: Settings, corpora: Corpora) -> None:
    """Fill `known.learned` with what every method's factors store."""
    counts = np.bincount(corpora.unlabelled.source, minlength=len(known.pairs.sizes))
    known.learned["source_counts"] = counts.astype(np.float32)
    learners = [
        (factor, factors[:place])
        for factors in settings.methods.values()
        for place, factor in enumerate(factors)
        if factor.stores
    ]
    for done, (factor, before) in enumerate(learners):
        progress = part(corpora.progress, done / len(learners), (done + 1) / len(learners))
        own = corpora._replace(progress=progress)
        known.learned.update(factor.fit(known, translator_of(before, known), own))


def learn_classifiers(
    known: Knowledge,
    settings: Settings,
    english: English,
    documents: Documents,
    held_out: Ints,
    seed: int,
    progress: Progress,
) -> tuple[dict[str, Classifier], Floats]:
    """Both classifiers, and the SVM's cross-validated scores for the documents `held_out`."""
    progress("Translating the unlabelled documents", 0)
    counts, labels, translated = english.counts, english.labels, []
    if settings.classifier.can_adapt(documents, int(labels.max()) + 1):
        translator = translator_of(settings.methods[DEFAULT_METHOD], known)
        translated = translate_sample(translator, documents, seed)
    features = rennie(counts, english.vocabulary.idf)
    # The slow import of scikit-learn hides behind matrix products, which release the GIL.
    with ThreadPoolExecutor(1) as beside:
        paper = beside.submit(fit_paper_classifier, known, features, labels, held_out, seed)
        adapted = fit_adapted(
            known.pairs,
            settings.classifier,
            counts,
            labels,
            translated,
            seed,
            part(progress, 0.2, 1),
        )
    svm, scores = paper.result()
    return {"svm": svm, "adapted": adapted}, scores


def _default_name(language: str, classes: list[str]) -> str:
    listed = ", ".join(classes)
    return f"{language_name(language)}: {listed if len(listed) < 50 else f'{len(classes)} classes'}"
