"""Corpora and a dictionary -> a model, in stages that can each be run alone."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from cltc.errors import InputError
from cltc.lang.languages import language_name
from cltc.model.arrays import Floats, Ints, Sparse
from cltc.model.blas import one_blas_thread
from cltc.model.classifier import Classifier, rennie
from cltc.model.copies import distinct
from cltc.model.coplus.adaptation import fit_adapted, translated, usable_sample
from cltc.model.documents import Documents, tokenise_all
from cltc.model.factor import Corpora, translator_of
from cltc.model.folds import sample
from cltc.model.knowledge import Knowledge
from cltc.model.methods import DEFAULT_METHOD
from cltc.model.model import Model, as_texts
from cltc.model.paper.svm import fit_paper_classifier
from cltc.model.settings import DEFAULTS, Settings
from cltc.model.training import checks
from cltc.model.training.class_names import ClassLines
from cltc.model.training.english import English, borrow_english, learn_english
from cltc.model.training.inputs import (
    Dictionaries,
    as_corpus,
    number_classes,
    prepare_lexicon,
    read_classes,
)
from cltc.model.training.mixed import separate
from cltc.progress import Progress, part, silent
from cltc.readers import Corpus, Source
from cltc.readers.corpus.in_memory import Data
from cltc.readers.labels import number_corrections

MOST_HELD_OUT = 12_000
NO_UNLABELLED = (
    "There were no unlabelled documents, so learning the translation table (section 3.2 of the "
    "paper) and adapting the classifier to the source language were skipped."
)
STRAYS = "{:,} of the labelled documents are in {}, so they were learned from as corrections."
FEW_UNLABELLED = (
    "There were too few unlabelled documents to adapt the classifier to the source language, so "
    "that was skipped. It takes {0.fewest_documents}, and {0.fewest_documents_a_class} a class."
)


@one_blas_thread()
def train(
    labelled: Corpus | Source | Data | None = None,
    unlabelled: Corpus | Source | Data | None = None,
    dictionary: Dictionaries = (),
    *,
    classes: ClassLines | Model | None = None,
    corrections: Corpus | Source | Data | None = None,
    language: str | None = None,
    topics: int | None = None,
    seed: int = 0,
    name: str = "",
    settings: Settings = DEFAULTS,
    progress: Progress = silent,
) -> Model:
    """Train every method at once. Each input is a file, or what a reader made of one.

    `classes` stands in for `labelled`: lines that name them, or a model whose classes to take.
    `corrections` are labelled source documents. The language and the number of topics are worked
    out unless given.
    """
    progress("Reading the files", 0)
    if (labelled is None) == (classes is None):
        raise InputError("Give either labelled English documents or the names of the classes.")
    corpus, foreign = as_corpus(labelled, True), as_corpus(unlabelled, False)
    given = as_corpus(corrections, True)
    # Wrong classes are refused now, not after the dictionary has been read.
    named = read_classes(classes, corpus, topics)
    progress("Compiling the dictionary", 0.05)
    lexicon = prepare_lexicon(dictionary, language, foreign)

    notes = []
    if named is None:
        corpus, strays = separate(corpus, lexicon.language)
        checks.check_languages(lexicon, corpus, foreign)
        if strays.texts:
            given = Corpus(
                [*strays.texts, *given.texts], [*(strays.labels or ()), *(given.labels or ())]
            )
            notes.append(STRAYS.format(len(strays.texts), language_name(lexicon.language)))
        names, labels = number_classes(corpus)
        texts = as_texts(corpus.texts)
        kept = distinct(texts, labels)
        checks.check_settings(topics, seed, len(kept))
        texts, stage = [texts[number] for number in kept], part(progress, 0.15, 0.45)
        english = learn_english(lexicon, texts, names, labels[kept], topics, settings, seed, stage)
    else:
        checks.check_settings(None, seed, 0)
        checks.check_languages(lexicon, corpus, foreign)
        english = borrow_english(lexicon, named, settings, seed)

    # A wrong label is refused now, not after the long stages.
    number_corrections(given, english.classes)
    texts = as_texts(foreign.texts)
    texts = [texts[number] for number in distinct(texts)]
    step = "Reading the unlabelled documents"
    documents = tokenise_all(texts, english.known.lookup, part(progress, 0.45, 0.62), step)
    model = learn_source(english, documents, seed, part(progress, 0.62, 0.95))
    if copies := len(corpus.texts) + len(foreign.texts) - len(english.texts) - len(texts):
        notes.append(f"Copies and near-copies count once, so {copies:,} of them were left out.")
    files = [each.name for each in (corpus, foreign) if each.name]
    record = replace(model.record, files=files, notes=notes + model.notes)
    model = replace(model, name=name or model.name, record=record)
    if given.texts:
        model = model.relearn(texts, given, part(progress, 0.95, 1), documents)
    progress("Done", 1)
    return model


def learn_source(english: English, documents: Documents, seed: int, progress: Progress) -> Model:
    """The stages that follow the English one, on the unlabelled `documents`."""
    known, settings, classes = english.known, english.settings, english.classes
    # The classifier's traits are sparse products, which release the GIL.
    with ThreadPoolExecutor(1) as beside:
        beside.submit(lambda: known.english_traits)
        corpora = Corpora(english.texts, documents, part(progress, 0, 0.3))
        learn_translations(known, settings, corpora)
    progress("Translating the unlabelled documents", 0.3)
    unlabelled = None
    if settings.classifier.can_adapt(documents, len(classes)):
        translator = translator_of(settings.methods[DEFAULT_METHOD], known)
        unlabelled = translated(translator, usable_sample(documents, seed))
    held_out = sample(english.labels, MOST_HELD_OUT, seed) if english.texts else np.zeros(0, int)
    classifiers, scores = learn_classifiers(
        english, unlabelled, held_out, seed, part(progress, 0.45, 1)
    )

    shares: list[float] = []
    notes = [FEW_UNLABELLED.format(settings.classifier) if len(documents) else NO_UNLABELLED]
    if unlabelled is not None:
        shares = classifiers["adapted"].shares(unlabelled)
        empty = [f"“{name}”" for name, share in zip(classes, shares, strict=True) if not share]
        notes = [f"{', '.join(empty)} found none of the unlabelled documents."] * bool(empty)
    record = replace(
        english.record,
        seed=int(seed),
        unlabelled_documents=len(documents),
        coverage=documents.overall_coverage,
        source_shares=shares,
        english_scores=scores.astype(np.float32),
        english_labels=english.labels[held_out],
        notes=english.record.notes + notes,
    )
    name = _default_name(known.lexicon.language, classes)
    parts = (known.lexicon, known.vocabulary, known.topics, known.word_vectors, known.learned)
    return Model(*parts, name, classes, settings, classifiers, record)


def learn_translations(known: Knowledge, settings: Settings, corpora: Corpora) -> None:
    """Fill `known.learned` with what every method's factors store."""
    counts = np.bincount(corpora.unlabelled.source, minlength=len(known.pairs.sizes))
    known.learned["source_counts"] = counts.astype(np.float32)
    learners = [
        (factor, factors[:place])
        for factors in settings.methods.values()
        for place, factor in enumerate(factors)
        if not factor.stores.keys() <= known.learned.keys()
    ]
    for done, (factor, before) in enumerate(learners):
        progress = part(corpora.progress, done / len(learners), (done + 1) / len(learners))
        own = corpora._replace(progress=progress)
        known.learned.update(factor.fit(known, translator_of(before, known), own))


def learn_classifiers(
    english: English, unlabelled: Sparse | None, held_out: Ints, seed: int, progress: Progress
) -> tuple[dict[str, Classifier], Floats]:
    """Both classifiers, and the SVM's cross-validated scores for the documents `held_out`."""
    known, counts, labels = english.known, english.counts, english.labels
    settings, real = english.settings.classifier, bool(english.texts)
    features = rennie(counts[:, : known.vocabulary.content], known.vocabulary.idf)
    # The slow import of scikit-learn hides behind matrix products, which release the GIL.
    with ThreadPoolExecutor(1) as beside:
        paper = beside.submit(fit_paper_classifier, known, features, labels, held_out, seed)
        adapted = fit_adapted(known, settings, counts, labels, unlabelled, real, seed, progress)
    svm, scores = paper.result()
    return {"svm": svm, "adapted": adapted}, scores


def _default_name(language: str, classes: list[str]) -> str:
    listed = ", ".join(classes)
    return f"{language_name(language)}: {listed if len(listed) < 50 else f'{len(classes)} classes'}"
