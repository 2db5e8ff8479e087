"""Corpora and a dictionary -> a model."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypeVar

import numpy as np

from cltc.errors import InputError
from cltc.lang.languages import language_name
from cltc.model.arrays import Floats, Ints, Sparse, count_matrix
from cltc.model.classifier import Classifier, fit_sharpness, fit_svm, held_out_scores
from cltc.model.coplus import priors
from cltc.model.coplus.adaptation import can_adapt, fit_adapted, translate_sample
from cltc.model.coplus.word_vectors import fit_word_space
from cltc.model.documents import Documents, count_english, tokenise_all
from cltc.model.features import rennie
from cltc.model.folds import sample
from cltc.model.lexicon.compiled import Lexicon, compile_lexicon
from cltc.model.lexicon.pairs import Pairs
from cltc.model.model import Model, as_texts
from cltc.model.paper import topic_choice, translation_table
from cltc.model.paper.topics import MOST_ITERATIONS, Topics, iterate
from cltc.model.record import Record
from cltc.model.training import checks
from cltc.model.translators import SourceStatistics, Translators
from cltc.progress import Progress, part, silent
from cltc.readers import Corpus, Dictionary, Source, Upload, read_corpus, read_dictionary
from cltc.readers.labels import merge_labels

T = TypeVar("T")

MOST_HELD_OUT = 12_000
# A margin found through translation is worth this much of one found in English.
TRANSLATION_DOUBT = 0.7
NO_UNLABELLED = (
    "There were no unlabelled documents, so learning the translation table (section 3.2 of the "
    "paper) and adapting the classifier to the source language were skipped."
)
FEW_UNLABELLED = (
    "There were too few unlabelled documents to adapt the classifier to the source language, so "
    "that was skipped. It takes 50, and 10 a class."
)


def train(
    labelled: Corpus | Source,
    unlabelled: Corpus | Source | None = None,
    dictionary: Lexicon | Dictionary | Source | Sequence[Dictionary | Source] = (),
    *,
    language: str | None = None,
    topics: int | None = None,
    seed: int = 0,
    name: str = "",
    progress: Progress = silent,
) -> Model:
    """Train every method at once. Each input is a file, or what a reader made of one.

    The language and the number of topics are worked out unless given.
    """
    progress("Reading the files", 0)
    english, foreign = _corpus(labelled, True), _corpus(unlabelled, False)
    classes, labels = _classes(english)
    checks.check_settings(topics, seed, len(labels))
    progress("Compiling the dictionary", 0.05)
    lexicon = prepare_lexicon(dictionary, language, foreign)
    checks.check_languages(lexicon, english, foreign)

    vocabulary, counts = count_english(as_texts(english.texts), part(progress, 0.15, 0.22))
    pairs = Pairs(lexicon, vocabulary.stems)
    documents = tokenise_all(
        as_texts(foreign.texts),
        pairs,
        part(progress, 0.22, 0.4),
        "Reading the unlabelled documents",
    )

    progress("Finding which English words keep company", 0.4)
    features = rennie(counts, vocabulary.idf)
    word_vectors, document_vectors = fit_word_space(features, seed)
    candidates = []
    if topics is None:
        candidates = topic_choice.try_candidates(
            counts, document_vectors, labels, seed, part(progress, 0.45, 0.55)
        )
        topics = topic_choice.choose(candidates)
    start = topic_choice.first_guess(document_vectors, labels, topics, seed)
    steps = iterate(counts.astype(float), labels, len(classes), start)
    fitted, topic_curve = _run(steps, part(progress, 0.55, 0.65), "Learning the topics")

    translators = Translators(
        pairs, vocabulary, _compact(fitted), word_vectors, SourceStatistics.none(pairs)
    )
    statistics, table_curve = _learn_translations(
        translators, documents, part(progress, 0.65, 0.75)
    )
    translators = replace(translators, statistics=statistics)

    progress("Translating the unlabelled documents", 0.75)
    adapting = can_adapt(documents, len(classes))
    translated = translate_sample(translators, documents, seed) if adapting else []
    held_out = sample(labels, MOST_HELD_OUT, seed)
    # The slow import of scikit-learn hides behind matrix products, which release the GIL.
    with ThreadPoolExecutor(1) as beside:
        paper = beside.submit(_fit_paper_classifier, translators, features, labels, held_out, seed)
        adapted = fit_adapted(translators, counts, labels, translated, seed, part(progress, 0.8, 1))
    svm, scores = paper.result()

    words = documents.sizes.sum() + documents.unknown.sum()
    record = Record(
        seed=int(seed),
        english_documents=np.bincount(labels).tolist(),
        unlabelled_documents=len(documents),
        coverage=float(documents.sizes.sum() / words) if words else None,
        files=[corpus.name for corpus in (english, foreign) if corpus.name],
        topic_candidates=candidates,
        topic_curve=topic_curve,
        table_curve=table_curve,
        english_scores=scores.astype(np.float32),
        english_labels=labels[held_out],
        notes=[] if adapting else [FEW_UNLABELLED if len(documents) else NO_UNLABELLED],
        data_credits=[],
    )
    progress("Done", 1)
    return Model(
        name or _default_name(lexicon.language, classes),
        classes,
        lexicon,
        vocabulary,
        translators.topics,
        word_vectors,
        statistics,
        svm,
        adapted,
        record,
    )


def _default_name(language: str, classes: list[str]) -> str:
    listed = ", ".join(classes)
    return f"{language_name(language)}: {listed if len(listed) < 50 else f'{len(classes)} classes'}"


def _corpus(given: Corpus | Source | None, labelled: bool) -> Corpus:
    if given is None:
        return Corpus([])
    return given if isinstance(given, Corpus) else read_corpus(given, labelled=labelled)


def _classes(corpus: Corpus) -> tuple[list[str], Ints]:
    if corpus.labels is None or not len(corpus.texts) or len(corpus.labels) != len(corpus.texts):
        raise InputError("Training needs English documents, each with one label.")
    names = merge_labels([str(label) for label in corpus.labels])
    if "" in names:
        raise InputError(
            f"English document {names.index('') + 1} has no label. Give it one, or remove it."
        )
    classes = sorted(set(names))
    checks.check_classes(classes)
    number = {name: index for index, name in enumerate(classes)}
    return classes, np.array([number[name] for name in names])


def prepare_lexicon(
    given: Lexicon | Dictionary | Source | Sequence[Dictionary | Source],
    language: str | None,
    unlabelled: Corpus,
) -> Lexicon:
    """Read and merge the dictionaries, in the language that is given or that the files suggest."""
    if isinstance(given, Lexicon):
        if language in (None, given.language):
            return given
        given = given.dictionaries()
    several = [given] if isinstance(given, Dictionary | Upload | str | os.PathLike) else given
    if not several:
        raise InputError("Training needs a bilingual dictionary.")
    dictionaries = [d if isinstance(d, Dictionary) else read_dictionary(d) for d in several]
    language = checks.settle_language(language, dictionaries, unlabelled.texts)
    return compile_lexicon(dictionaries, language)


def _run(steps: Iterator[tuple[T, float]], progress: Progress, step: str) -> tuple[T, list[float]]:
    """An EM's last result, and its curve."""
    curve: list[float] = []
    for result, objective in steps:  # noqa: B007
        curve.append(objective)
        progress(f"{step}: iteration {len(curve)}", min(len(curve) / MOST_ITERATIONS, 1))
    return result, curve


def _compact(topics: Topics) -> Topics:
    """Drop the dust in the expected counts, which would fill most of the model file."""
    counts = np.where(topics.word_counts < 1e-4, 0, topics.word_counts)
    return replace(topics, word_counts=counts.astype(np.float32))


def _learn_translations(
    translators: Translators, documents: Documents, progress: Progress
) -> tuple[SourceStatistics, list[float]]:
    if not len(documents.source):
        return translators.statistics, []
    pairs, step = translators.pairs, "Learning the translation table"
    counts = count_matrix(documents.source, documents.sizes, len(pairs.sizes))
    word_counts = counts.sum(axis=0, dtype=float)
    steps = translation_table.iterate(pairs, counts, translators.log_phi, translators.topics.shares)
    pair_counts, curve = _run(steps, part(progress, 0, 0.7), step)
    # With one topic the documents might as well be one.
    steps = translation_table.iterate(
        pairs, Sparse(word_counts[None]), translators.log_frequency[:, None], np.ones(1)
    )
    one_topic_counts, _ = _run(steps, part(progress, 0.7, 0.9), f"{step} without context")
    statistics = replace(
        translators.statistics,
        word_counts=word_counts.astype(np.float32),
        pair_counts=pair_counts,
        one_topic_pair_counts=one_topic_counts,
    )
    prior = replace(translators, statistics=statistics).prior()
    usage: Floats = priors.usage_factor(prior, translators.context, documents)
    return replace(statistics, log_usage=np.log(usage).astype(np.float16)), curve


def _fit_paper_classifier(
    translators: Translators, features: Sparse, labels: Ints, held_out: Ints, seed: int
) -> tuple[Classifier, Floats]:
    """The SVM, and its cross-validated scores for the documents `held_out`."""
    classes = int(labels.max()) + 1
    scores = held_out_scores(features[held_out], labels[held_out], classes, seed)
    weights, bias = fit_svm(features, labels, classes, seed)
    sharpness = TRANSLATION_DOUBT * fit_sharpness(scores, labels[held_out])
    idf, weights = translators.padded(translators.vocabulary.idf), translators.padded(weights)
    return Classifier(idf, weights.astype(np.float16), bias, sharpness), scores
