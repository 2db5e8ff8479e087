"""Classify foreign-language text with English labels and a dictionary. See docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cltc.analysis.diagnosis.diagnosis import diagnose as diagnose
    from cltc.analysis.diagnosis.disagreement import disagreements as disagreements
    from cltc.analysis.diagnosis.trial import try_edits as try_edits
    from cltc.analysis.document.explanation import Explanation as Explanation
    from cltc.analysis.document.explanation import explain as explain
    from cltc.analysis.evaluation.scoring import Evaluation as Evaluation
    from cltc.analysis.evaluation.scoring import evaluate as evaluate
    from cltc.analysis.evaluation.sorting import sort_documents as sort_documents
    from cltc.analysis.inspection.topics import topic_names as topic_names
    from cltc.errors import InputError as InputError
    from cltc.estimators import ExpectedCounts as ExpectedCounts
    from cltc.model.edits import Edit as Edit
    from cltc.model.methods import METHODS as METHODS
    from cltc.model.model import Model as Model
    from cltc.model.model import Prediction as Prediction
    from cltc.model.storage.file import load as load
    from cltc.model.training.stages import train as train
    from cltc.readers import Corpus as Corpus
    from cltc.readers import Dictionary as Dictionary
    from cltc.readers import Entry as Entry
    from cltc.readers import read_corpus as read_corpus
    from cltc.readers import read_dictionary as read_dictionary

# A name's module is imported on first use, so that `import cltc` and `cltc --help` are instant.
_EXPORTS = {
    "analysis.diagnosis.diagnosis": ("diagnose",),
    "analysis.diagnosis.disagreement": ("disagreements",),
    "analysis.evaluation.scoring": ("Evaluation", "evaluate"),
    "analysis.diagnosis.trial": ("try_edits",),
    "analysis.document.explanation": ("Explanation", "explain"),
    "analysis.evaluation.sorting": ("sort_documents",),
    "analysis.inspection.topics": ("topic_names",),
    "errors": ("InputError",),
    "model.edits": ("Edit",),
    "model.storage.file": ("load",),
    "model.methods": ("METHODS",),
    "model.model": ("Model", "Prediction"),
    "model.training.stages": ("train",),
    "estimators": ("ExpectedCounts",),
    "readers": ("Corpus", "Dictionary", "Entry", "read_corpus", "read_dictionary"),
}
_MODULE_OF = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'cltc' has no attribute {name!r}")
    return getattr(import_module(f"cltc.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
