"""Checking the Train page's inputs as they arrive, and saying so in the slot concerned."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st

from cltc.analysis import preflight
from cltc.analysis.wording import counted
from cltc.errors import InputError, WrongInput
from cltc.model.training.checks import GOOD_COVERAGE, Coverage
from cltc.model.training.class_names import parse_classes
from cltc.model.training.mixed import separate
from cltc.readers import Corpus
from cltc.ui.session import visitor
from cltc.ui.session.latest import latest
from cltc.ui.session.visitor import kept
from cltc.ui.train import steps
from cltc.ui.widgets import files
from cltc.ui.widgets.literal import literal, refuse

T = TypeVar("T")

CLASSES = "the classes"
_BOXES = {
    "labelled": steps.LABELLED,
    "unlabelled": steps.UNLABELLED,
    "dictionary": steps.DICTIONARIES,
    "corrections": steps.CORRECTIONS,
}


def check(inputs: steps.Inputs, language: str | None) -> tuple[dict[str, Any], list[str]]:
    """The inputs as keywords of `train`, and what is still needed before it can run."""
    lexicon = _once(
        "lexicon",
        (inputs.dictionary_id, language),
        lambda: preflight.merged(inputs.dictionaries, language),
    )
    labelled, english = _english(inputs, language)
    typed, sample = _typed(inputs), inputs.sample_classes and inputs.sample_classes.model
    corrections = inputs.corrections and inputs.corrections.corpus
    refusal, coverage = _once(
        "findings",
        (inputs.files_id, language),
        lambda: preflight.examine(english, inputs.source, lexicon),
    )
    if corrections and not refusal:
        names = sample.classes if sample else list(typed or english.labels or ())
        refusal = _once(
            "corrections",
            inputs.id,
            lambda: preflight.refuse_corrections(corrections, names),
        )
    _judge(inputs, refusal)
    if coverage:
        with inputs.slots["dictionary"]:
            _show_coverage(coverage)

    classes = sample or (typed and inputs.typed.splitlines())
    needs = {
        CLASSES: not (labelled or classes),
        "your documents, which typed classes learn from": inputs.typing and not inputs.unlabelled,
        "files in step 2 that can be read, or none": (
            (files.box(steps.UNLABELLED).files and not inputs.unlabelled)
            or (files.box(steps.CORRECTIONS).files and not inputs.corrections)
        ),
        "a dictionary": not inputs.dictionaries,
        "the language": inputs.dictionaries and not language,
        "the right files": refusal,
    }
    keywords = {
        "labelled": labelled,
        "classes": classes,
        "unlabelled": inputs.source,
        "corrections": corrections,
        "dictionary": lexicon,
    }
    return keywords, [need for need, unmet in needs.items() if unmet]


def _once(name: str, inputs: object, compute: Callable[[], T]) -> T:
    """Keep the latest result with this visitor's uploads, not in a cache that all share."""

    def checking() -> T:
        with st.spinner("Checking the files"):
            return compute()

    return latest(visitor.memory(), name, inputs, checking)


def _english(inputs: steps.Inputs, language: str | None) -> tuple[Corpus | None, Corpus]:
    """The labelled documents to train on, and the English ones among them."""
    upload, whole = inputs.labelled or (None, Corpus([]))
    english, foreign = _once("mixed", (upload, language), lambda: separate(whole, language))
    if not foreign.texts:
        return whole if upload else None, english
    with inputs.slots["labelled"]:
        st.warning(f"Not in English: {counted(len(foreign.texts), 'document')} here.")
        used = st.checkbox(
            "Use them as corrections",
            help="They then teach the classes in their own language. Otherwise they are left out.",
            **kept("mixed_as_corrections", True),
        )
    return whole if used else english, english


def _typed(inputs: steps.Inputs) -> list[str] | None:
    """The names of the typed classes."""
    try:
        return list(parse_classes(inputs.typed.splitlines())) if inputs.typed else None
    except InputError as error:
        with inputs.slots["labelled"]:
            refuse(error)
        return None


def _judge(inputs: steps.Inputs, refusal: WrongInput | None) -> None:
    """Show a refusal, and let the next upload replace the files that it blames."""
    blamed = refusal.inputs if refusal else ()
    for name, key in _BOXES.items():
        files.box(key).judge(refused=name in blamed)
    visitor.memory()["sample refused"] = "dictionary" in blamed and not inputs.uploaded_dictionaries
    if refusal:
        with inputs.tops[blamed[0]]:
            refuse(f"{refusal} A new upload replaces what was refused.")


def _show_coverage(found: Coverage) -> None:
    line = f"The dictionary covers **{found.share:.0%}** of your documents' words."
    missing = ", ".join(f"{word[:30]} ({count})" for word, count in found.unknown[:8])
    (st.markdown if found.share >= GOOD_COVERAGE else st.warning)(line)
    if missing:
        with st.expander("Most often missing", found.share < GOOD_COVERAGE, type="compact"):
            st.caption(literal(missing))
