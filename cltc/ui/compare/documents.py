"""Compare's two documents."""

from functools import partial

import streamlit as st

from cltc.analysis.document.comparison import Comparison
from cltc.analysis.document.glossing import parts, word_at
from cltc.render.charts.word import SIDE_COLOURS
from cltc.render.document import by_difference, content
from cltc.render.markup import note, tag
from cltc.render.verdict import verdict
from cltc.ui.analysing import warn_if_unsuited
from cltc.ui.compare.sides import Sides
from cltc.ui.widgets import panels
from cltc.ui.widgets.components import document, paste_box


def heading(sides: Sides, side: int) -> None:
    own = sides.pasted[side]
    title = sides.pair.documents[side].title if sides.pair and not own else "Your document"
    swatch = tag("span", "■ ", style=f"color: {SIDE_COLOURS[side]}")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        panels.show(tag("p", swatch, tag("b", f"{side + 1}. {title}")))
        with st.container(key=f"paste_row_{side}"):
            paste_box(
                f"Document {side + 1}",
                own,
                sides.language,
                key=f"paste_{side}",
                visit=hash(own),
                on_text=partial(sides.paste, side),
            )


def show(sides: Sides, side: int, comparison: Comparison) -> bool:
    """True if the model cannot read this side's text."""
    effects = comparison.documents[side]
    explanation = effects.explanation
    if not explanation.text.strip():
        st.info("Paste a document in the box above.")
        return False
    unsuited = warn_if_unsuited(explanation, f"other_model_{side}")
    if explanation.label is None:
        return unsuited

    def select(offset: int) -> None:
        if (word := word_at(explanation, offset)) is not None:
            sides.word, sides.clicked = effects.headword(word), sides.clicked | {side: offset}

    word = comparison.occurrence(side, sides.word, word_at(explanation, sides.clicked.get(side)))
    summary = sides.pair.documents[side].summary if sides.pair and not sides.pasted[side] else ""
    panels.show(verdict(explanation, rows=3), tag("div", note(summary), class_="spaced summary"))
    tint = by_difference(comparison.differences(side))
    document(
        explanation,
        content(effects, [tint], height="max(10.5rem, 100vh - 50rem)"),
        key=f"document_{side}",
        offset=None if word is None else explanation.spans[word].start,
        on_offset=select,
        visit=hash(explanation.text),
    )
    if parts(explanation) > 1:
        panels.show(note("Only the start of this long document is shown. All of it is analysed."))
    return unsuited
