"""The topics: their words, and their share in each class."""

import streamlit as st

from cltc.analysis.inspection.topics import (
    class_shares,
    english_words,
    source_words,
    topic_names,
    topics_by_class,
)
from cltc.analysis.training_summary import class_summaries
from cltc.analysis.wording import percent
from cltc.lang.languages import language_name
from cltc.model.model import Model
from cltc.render import markup
from cltc.render.class_table import class_table
from cltc.render.palette import class_colours
from cltc.ui.widgets import panels
from cltc.ui.widgets.literal import literal

_ENGLISH_WORDS = 8
_SOURCE_WORDS = 5


def show_topics(model: Model) -> None:
    st.caption(
        "A topic is a group of English documents that use the same words. Its telling words are "
        "those that it uses often, and more than other topics do." + _lent_classes(model)
    )
    colours = class_colours(model.record.topic_classes)
    rows = [
        (
            markup.strong(markup.topic(topic, str(topic + 1))),
            ", ".join(english[:_ENGLISH_WORDS]),
            markup.in_a_row(
                markup.glossed(markup.foreign(word, model.language), meaning)
                for word, meaning in source[:_SOURCE_WORDS]
            ),
            markup.joined(
                *(
                    markup.bar(share, f"{percent(share)} of {name}", colours[name])
                    for name, share in class_shares(model, topic)
                )
            ),
        )
        for topic, (english, source) in enumerate(
            zip(english_words(model), source_words(model), strict=True)
        )
    ]
    header = (
        "Topic",
        "Most telling English words",
        f"Most telling {language_name(model.language)} words",
        "Share of each class",
    )
    panels.show_table("", header, rows)


def show_classes(model: Model) -> None:
    panels.show(class_table(class_summaries(model), source="the unlabelled documents"))
    st.caption(
        "The shares among the unlabelled documents are those that co-plus found, with no labels."
        if model.record.source_shares
        else "This model has no record of the classes' shares among its unlabelled documents."
        if model.record.unlabelled_documents
        else "Train with unlabelled documents to see how common each class is among them."
    )
    with st.expander("How each class divides among the topics"):
        _show_topics_by_class(model)


def _lent_classes(model: Model) -> str:
    if model.record.topic_classes == model.classes:
        return ""
    return f" The classes named here are those of “{literal(model.record.borrowed_from)}”."


def _show_topics_by_class(model: Model) -> None:
    classes = model.record.topic_classes
    st.caption(
        "The paper's π, p(z|c). Each column sums to 100%; a dot is under 0.5%."
        + _lent_classes(model)
    )
    rows = [
        [
            markup.topic(topic, topic_names(model)[topic]),
            *(
                markup.shaded(share**0.5, f"{share:.0%}") if share >= 0.005 else markup.faint("·")
                for share in shares
            ),
        ]
        for topic, shares in enumerate(topics_by_class(model))
    ]
    panels.show_table(
        "",
        ["Topic", *classes],
        rows,
        figures=range(1, len(classes) + 1),
        total=["English documents", *(f"{n:,}" for n in model.record.english_documents)],
    )
