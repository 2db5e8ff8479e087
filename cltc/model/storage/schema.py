"""What the current version of the model file holds. A change here needs a migration."""

from dataclasses import fields
from typing import Any, NamedTuple

import numpy as np

from cltc.model.arrays import Shape
from cltc.model.classifier import Classifier
from cltc.model.coplus.classifier_settings import ClassifierSettings
from cltc.model.coplus.word_vectors import WordVectors
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.lexicon.strings import Strings
from cltc.model.lexicon.vocabulary import Vocabulary
from cltc.model.paper.topic_choice import TopicTrial
from cltc.model.paper.topics import Topics
from cltc.model.record import Record
from cltc.model.settings import FACTORS, Settings

FORMAT = "cltc-model"
VERSION = 2
MANIFEST = "model.json"
_POSITIVE = 1e-300


class Part(NamedTuple):
    """Named values, given to `build` as keywords. Each is a Part, Items, Shape or JSON type."""

    build: Any
    layout: dict[str, Any]


class Items(NamedTuple):
    """A list, whose length is that of `axis` if it names one."""

    item: Any
    axis: str | None = None


def _floats(*axes: str, least: float = -np.inf) -> Shape:
    return Shape(np.floating, axes, least)


def _sizes(axis: str, least: int = 1) -> Shape:
    return Shape(np.integer, (axis,), least)


def _indices(axis: str, into: str) -> Shape:
    return Shape(np.integer, (axis,), 0, into)


def _strings(axis: str, name: str) -> Part:
    return Part(Strings, {"utf8": Shape(np.uint8, (f"{name} bytes",)), "sizes": _sizes(axis, 0)})


_LEXICON = {
    "language": str,
    "names": Items(str, "dictionaries"),
    "credits": Items(str, "dictionaries"),
    "ranked": Shape(np.bool_, ("dictionaries",)),
    "headwords": Items(str, "headwords"),
    "entry_headword": _indices("entries", "headwords"),
    "entry_spelling": _strings("entries", "spelling"),
    "entry_reading": _strings("entries", "reading"),
    "entry_lemma": _strings("entries", "lemma"),
    "entry_common": Shape(np.bool_, ("entries",)),
    "entry_weight": _floats("entries"),
    "entry_dictionary": _indices("entries", "dictionaries"),
    "entry_size": _sizes("entries"),
    "glosses": _strings("glosses", "gloss"),
    "listed_gloss": _indices("listings", "glosses"),
    "listed_marks": _sizes("listings", 0),
    "stems": Items(str, "stems"),
    "stem_spellings": Items(str, "stems"),
    "translation_length": _sizes("translations"),
    "translation_size": _sizes("translations"),
    "translation_stem": _indices("translation words", "stems"),
    "gloss_translation": _indices("glosses", "translations"),
}
_VOCABULARY = {
    "stems": Items(str, "seen words"),
    "spellings": Items(str, "seen words"),
    "counts": _floats("seen words", least=_POSITIVE),
    "idf": _floats("content words"),
    "names": Items(str, "names"),
    "name_counts": _floats("names", least=1),
}
_TOPICS = {
    "class_shares": _floats("topic classes", least=_POSITIVE),
    "topic_given_class": _floats("topic classes", "topics", least=_POSITIVE),
    "word_counts": _floats("content words", "topics", least=0),
}
_WORD_VECTORS = {"packed": Shape(np.int8, ("words with vectors", "dimensions")), "length": float}
_CLASSIFIER = {
    "idf": _floats("english"),
    "packed_weights": _floats("english", "classes"),
    "bias": _floats("classes"),
    "inverse_temperature": float,
    "centroids": _floats("english", "classes", least=0),
    "least_resemblance": float,
    "count_power": float,
    "coverage_power": float,
}
_RECORD = {
    "seed": int,
    "topic_classes": Items(str, "topic classes"),
    "english_documents": Items(int, "topic classes"),
    "borrowed_from": str,
    "source_shares": Items(float),
    "corrected": Shape(np.uint64, ("corrections",)),
    "unlabelled_documents": int,
    "coverage": float | None,
    "files": Items(str),
    "topic_trials": Items(Part(TopicTrial, {"topics": int, "f1": float, "error": float})),
    "topic_curve": Items(float),
    "english_scores": _floats("held out", "classes"),
    "english_labels": _indices("held out", "classes"),
    "notes": Items(str),
    "data_credits": Items(str),
}


def model_layout(settings: Settings) -> Part:
    """The fields of `Model` apart from its settings, whose factors say what else is stored."""
    classifiers = dict.fromkeys(("svm", "adapted"), Part(Classifier, _CLASSIFIER))
    layout = {
        "name": str,
        "classes": Items(str, "classes"),
        "lexicon": Part(Lexicon, _LEXICON),
        "vocabulary": Part(Vocabulary, _VOCABULARY),
        "topics": Part(Topics, _TOPICS),
        "word_vectors": Part(WordVectors, _WORD_VECTORS),
        "learned": Part(dict, settings.stores),
        "classifiers": Part(dict, classifiers),
        "record": Part(Record, _RECORD),
    }
    return Part(dict, layout)


def settings_as_json(settings: Settings) -> dict[str, Any]:
    factors = {factor.name: vars(factor) for factor in settings.factors}
    return vars(settings) | {"factors": factors, "classifier": vars(settings.classifier)}


def settings_from_json(stored: dict[str, Any]) -> Settings:
    """No constant may be missing: today's default would change an older model's results."""
    defaults = {factor.name: factor for factor in FACTORS}
    factors = tuple(_like(defaults[name], each) for name, each in stored["factors"].items())
    classifier = _like(ClassifierSettings(), stored["classifier"])
    return Settings(factors, int(stored["dimensions"]), classifier)


def _like(default: Any, stored: dict[str, Any]) -> Any:
    names = [field.name for field in fields(default)]
    return type(default)(**{name: type(getattr(default, name))(stored[name]) for name in names})
