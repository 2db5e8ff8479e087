"""The methods' names and descriptions. Light, so that the command line's help can list them."""

from typing import NamedTuple

from cltc.errors import InputError


class Method(NamedTuple):
    name: str
    title: str
    description: str
    uses_topics: bool
    classifier: str = "svm"


METHODS = {
    method.name: method
    for method in (
        Method(
            "co-plus",
            "Topics and context (recommended)",
            "Weighs dictionary order, word frequency, the document's topics and the words around, "
            "with a classifier adapted to the unlabelled documents.",
            True,
            "adapted",
        ),
        Method(
            "co",
            "The paper's method",
            "Topics choose the translation, with a translation table learned from the unlabelled "
            "documents.",
            True,
        ),
        Method(
            "co-freq",
            "Topics, table from frequency",
            "The paper's topics, with a translation table that follows source-word frequency.",
            True,
        ),
        Method(
            "co-uni",
            "Topics, uniform table",
            "The paper's topics, with a translation table that is not learned.",
            True,
        ),
        Method(
            "context-free",
            "No context (stand-in for Wu et al.)",
            "The paper's learned table with one topic. It stands in for Wu et al. (2008), whose "
            "formula could not be obtained.",
            False,
        ),
        Method(
            "freq",
            "English frequency",
            "The more frequent the English word, the likelier. Context is ignored.",
            False,
        ),
        Method(
            "uniform",
            "All translations equal",
            "Every translation is equally likely. Context is ignored.",
            False,
        ),
    )
}
DEFAULT_METHOD = "co-plus"
LEADING_METHODS = (DEFAULT_METHOD, "co")  # The others are baselines.


def check_method(name: str) -> str:
    if name not in METHODS:
        raise InputError(f"There is no method {name!r}. Choose one of {', '.join(METHODS)}.")
    return name
