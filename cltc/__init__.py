"""Classify foreign-language text with English labels and a dictionary. See docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cltc.analysis.evaluation.diagnosis import diagnose as diagnose
    from cltc.analysis.evaluation.disagreement import disagreements as disagreements
    from cltc.analysis.evaluation.scoring import Evaluation as Evaluation
    from cltc.analysis.evaluation.scoring import evaluate as evaluate
    from cltc.analysis.evaluation.trial import try_edits as try_edits
    from cltc.analysis.explanation import Explanation as Explanation
    from cltc.analysis.explanation import explain as explain
    from cltc.analysis.sorting import sort_documents as sort_documents
    from cltc.analysis.topics import topic_names as topic_names
    from cltc.errors import InputError as InputError
    from cltc.model.edits import Edit as Edit
    from cltc.model.file import load as load
    from cltc.model.methods import METHODS as METHODS
    from cltc.model.model import Model as Model
    from cltc.model.model import Prediction as Prediction
    from cltc.model.training import train as train
    from cltc.model.transformer import ExpectedCounts as ExpectedCounts
    from cltc.readers import Corpus as Corpus
    from cltc.readers import Dictionary as Dictionary
    from cltc.readers import Entry as Entry
    from cltc.readers import read_corpus as read_corpus
    from cltc.readers import read_dictionary as read_dictionary

# A name's module is imported on first use, so that `import cltc` and `cltc --help` are instant.
_EXPORTS = {
    "analysis.evaluation.diagnosis": ("diagnose",),
    "analysis.evaluation.disagreement": ("disagreements",),
    "analysis.evaluation.scoring": ("Evaluation", "evaluate"),
    "analysis.evaluation.trial": ("try_edits",),
    "analysis.explanation": ("Explanation", "explain"),
    "analysis.sorting": ("sort_documents",),
    "analysis.topics": ("topic_names",),
    "errors": ("InputError",),
    "model.edits": ("Edit",),
    "model.file": ("load",),
    "model.methods": ("METHODS",),
    "model.model": ("Model", "Prediction"),
    "model.training": ("train",),
    "model.transformer": ("ExpectedCounts",),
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
