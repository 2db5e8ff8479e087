"""The left of Explore's first screen: the verdict and the glossed document."""

import streamlit as st

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.glossing import parts
from cltc.render.document import by_context, by_evidence, content
from cltc.render.markup import note, tag
from cltc.render.verdict import verdict
from cltc.ui.explore import word_panel
from cltc.ui.explore.place import Place
from cltc.ui.widgets import panels
from cltc.ui.widgets.components import document

OFFERS = 5


def summary(place: Place, effects: ContextEffects) -> None:
    label = effects.explanation.label
    lines = [verdict(effects.explanation, aside=tag("a", "Why? ↓", href="#why", kind="aside"))]
    if place.true_class is not None:
        outcome = "right" if place.true_class == label else "wrong"
        truth = tag("b", f"True class: {place.true_class}.")
        lines.append(tag("p", truth, f" The prediction is {outcome}.", kind="spaced"))
    if place.example:
        gist = note(tag("b", "Summary: "), place.example.summary)
        lines.append(tag("div", gist, kind="spaced"))
    panels.show(*lines)


@st.fragment
def text(place: Place, effects: ContextEffects) -> None:
    def select(word: int) -> None:
        part = place.part
        place.select(effects, word)
        st.rerun(word_panel.FRAGMENT if place.part == part else "app")

    total = parts(effects.explanation)
    drawn = content(
        effects,
        [by_evidence(effects), by_context(effects)],
        height=f"max(18rem, 100vh - {29.5 if total == 1 else 33}rem)",
        part=place.part,
        offers=effects.moved_most(OFFERS),
    )
    visit = place.visit, place.part
    document(drawn, key="document", selected=place.word, on_word=select, visit=visit)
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
