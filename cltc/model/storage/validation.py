"""Checking that a loaded model's parts agree, before any of them is used as an index."""

from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from cltc import limits
from cltc.lang.languages import LANGUAGES
from cltc.model.arrays import Ints
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.lexicon.strings import Strings
from cltc.model.model import Model


def validate(model: Model) -> None:
    """Raises ValueError, naming the part that is wrong."""
    _require(_finite(model), "numbers")
    _validate_lexicon(model.lexicon)
    classes, vocabulary, topics = len(model.classes), model.vocabulary, model.topics
    _require(2 <= len(set(model.classes)) == classes <= limits.CLASSES, "classes")
    seen = len(vocabulary.stems)
    _require(
        len(set(vocabulary.stems)) == len(vocabulary.spellings) == seen
        and vocabulary.counts.shape == (seen,)
        and vocabulary.counts.min() > 0
        and vocabulary.idf.ndim == 1
        and 0 < vocabulary.content <= seen
        and model.word_vectors.ndim == 2
        and len(model.word_vectors) <= vocabulary.content,
        "English words",
    )
    _require(
        topics.word_counts.shape == (vocabulary.content, len(topics))
        and 1 <= len(topics) <= limits.TOPICS
        and topics.class_shares.shape == (classes,)
        and topics.topic_given_class.shape == (classes, len(topics))
        and topics.word_counts.min() >= 0
        and min(topics.class_shares.min(), topics.topic_given_class.min()) > 0,
        "topics",
    )
    pairs, statistics = model.pairs, model.statistics
    counts = (statistics.pair_counts, statistics.one_topic_pair_counts)
    _require(
        statistics.word_counts.shape == pairs.sizes.shape
        and all(values.shape == pairs.source.shape for values in (*counts, statistics.log_usage))
        and all(values.min() >= 0 for values in (*counts, statistics.word_counts)),
        "translation tables",
    )
    for classifier in (model.svm, model.adapted):
        _require(
            classifier.idf.shape == (len(pairs.stems),)
            and classifier.packed_weights.shape == (len(pairs.stems), classes)
            and classifier.bias.shape == (classes,)
            and classifier.sharpness > 0,
            "classifiers",
        )
    record = model.record
    _require(
        len(record.english_documents) == classes
        and _within(record.english_labels, classes)
        and record.english_scores.shape == (len(record.english_labels), classes),
        "training records",
    )


def _validate_lexicon(lexicon: Lexicon) -> None:
    headword = lexicon.entry_headword
    by_entry = (lexicon.entry_spelling, lexicon.entry_reading)
    arrays = (lexicon.entry_common, lexicon.entry_weight, lexicon.entry_dictionary)
    _require(
        lexicon.language in LANGUAGES
        and all(map(_whole, (*by_entry, lexicon.glosses)))
        and lexicon.ranked.shape == (len(lexicon.names),) == (len(lexicon.credits),)
        and _within(headword, len(lexicon.headwords))
        and bool(
            np.isin(np.diff(headword, prepend=-1, append=len(lexicon.headwords)), (0, 1)).all()
        )
        and (headword[0], headword[-1]) == (0, len(lexicon.headwords) - 1)
        and all(len(values) == len(headword) for values in by_entry)
        and all(values.shape == headword.shape for values in (*arrays, lexicon.entry_size))
        and _within(lexicon.entry_dictionary, len(lexicon.names))
        and _runs(lexicon.entry_size, lexicon.listed_gloss, len(lexicon.glosses))
        and len(lexicon.gloss_translation) == len(lexicon.glosses)
        and _within(lexicon.gloss_translation, len(lexicon.translation_size))
        and lexicon.translation_length.shape == lexicon.translation_size.shape
        and lexicon.translation_length.min() > 0
        and _runs(lexicon.translation_size, lexicon.translation_stem, len(lexicon.stems))
        and len(set(lexicon.stems)) == len(lexicon.stem_spellings) == len(lexicon.stems),
        "dictionary",
    )


def _whole(strings: Strings) -> bool:
    utf8, sizes = strings.utf8, strings.sizes
    return (
        utf8.dtype == np.uint8
        and utf8.shape == (sizes.sum(),)
        and sizes.ndim == 1
        and sizes.min() >= 0
    )


def _within(numbers: Ints, count: int) -> bool:
    return numbers.ndim == 1 and len(numbers) > 0 and numbers.min() >= 0 and numbers.max() < count


def _runs(sizes: Ints, numbers: Ints, count: int) -> bool:
    return (
        sizes.ndim == 1
        and sizes.min() > 0
        and sizes.sum() == len(numbers)
        and _within(numbers, count)
    )


def _finite(value: Any) -> bool:
    if is_dataclass(value):
        return all(_finite(getattr(value, field.name)) for field in fields(value))
    return not isinstance(value, np.ndarray | float) or bool(np.isfinite(value).all())


def _require(holds: object, part: str) -> None:
    if not holds:
        raise ValueError(f"the arrays of its {part} disagree")
