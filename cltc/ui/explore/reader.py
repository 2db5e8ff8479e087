"""The left of Explore's first screen: the verdict and the glossed document."""

import numpy as np
import streamlit as st

from cltc.analysis.document.context_effects import Senses
from cltc.analysis.document.glossing import parts
from cltc.render.palette import AGAINST, FOR, SHIFT
from cltc.ui.explore import word_panel
from cltc.ui.explore.place import Place
from cltc.ui.widgets import panels
from cltc.ui.widgets.document import Colouring, document
from cltc.ui.widgets.panels import note
from cltc.ui.widgets.tables import tag
from cltc.ui.widgets.verdict import verdict

OFFERS = 5
# A word that has moved this far gets the full colour.
_FULL_SHIFT = 0.6


def summary(place: Place, senses: Senses) -> None:
    label = senses.explanation.label
    lines = [verdict(senses.explanation, aside=tag("a", "Why? ↓", href="#why", kind="aside"))]
    if place.true_class is not None:
        outcome = "right" if place.true_class == label else "wrong"
        truth = tag("b", f"True class: {place.true_class}.")
        lines.append(tag("p", truth, f" The prediction is {outcome}.", kind="spaced"))
    if place.example:
        gist = note(tag("b", "Summary: "), place.example.summary)
        lines.append(tag("div", gist, kind="spaced"))
    panels.show(*lines)


@st.fragment
def text(place: Place, senses: Senses) -> None:
    def select(word: int) -> None:
        part = place.part
        place.select(senses, word)
        st.rerun(word_panel.FRAGMENT if place.part == part else "app")

    total = parts(senses.explanation)
    document(
        senses,
        _colourings(senses),
        key="document",
        selected=place.word,
        on_word=select,
        height=f"max(18rem, 100vh - {29.5 if total == 1 else 33}rem)",
        visit=(place.visit, place.part),
        part=place.part,
        offers=senses.moved_most(OFFERS),
    )
    if total > 1:
        st.session_state.part = place.part
        st.selectbox(
            "Part of the document",
            range(total),
            format_func=lambda part: f"Part {part + 1} of {total}. All are analysed together.",
            label_visibility="collapsed",
            key="part",
            on_change=lambda: setattr(place, "part", st.session_state.part),
        )


def _colourings(senses: Senses) -> list[Colouring]:
    explanation = senses.explanation
    # Not the largest, or one strong word would leave a long document almost blank.
    full = max(np.quantile(np.abs(explanation.contributions), 0.98), 1e-12)
    evidence = np.clip(explanation.contributions / full, -1, 1)
    sides = [(FOR, f"for {explanation.target}"), (AGAINST, f"for {explanation.rival}")]
    moved = "moved by context" if senses.shifts.max() > 1e-6 else "context moved no word"
    return [
        Colouring("Evidence for the class", evidence, sides),
        Colouring(
            "Effect of context", np.minimum(senses.shifts / _FULL_SHIFT, 1), [(SHIFT, moved)]
        ),
    ]
