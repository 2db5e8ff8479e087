"""The left of Explore's first screen: the verdict and the glossed document."""

import streamlit as st

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.glossing import parts
from cltc.render.document import by_context, by_evidence, content
from cltc.render.markup import note, tag
from cltc.render.verdict import verdict
from cltc.ui.explore import word_panel
from cltc.ui.explore.place import Place
from cltc.ui.session import reading_list
from cltc.ui.widgets import panels
from cltc.ui.widgets.components import document

OFFERS = 4


def summary(place: Place, effects: ContextEffects) -> None:
    lines = [verdict(effects.explanation, aside=tag("a", "Why? ↓", href="#why", class_="aside"))]
    if place.example:
        gist = note(tag("b", "Summary: "), place.example.summary)
        lines.append(tag("div", gist, class_="spaced"))
    panels.show(*lines)


@st.fragment
def text(place: Place, effects: ContextEffects) -> None:
    def select(offset: int) -> None:
        part = place.part
        place.select(offset)
        st.rerun(word_panel.FRAGMENT if place.part == part else "app")

    explanation, documents = effects.explanation, reading_list.current()
    total = parts(explanation)
    drawn = content(
        effects,
        [by_evidence(effects), by_context(effects)],
        height=f"max(18rem, 100vh - {31 if total == 1 else 34.5}rem)",
        part=place.part,
        offers=effects.moved_most(OFFERS),
        english=documents.here(documents.english) if documents else None,
    )
    visit = place.visit, place.part
    document(explanation, drawn, key="document", offset=place.offset, on_offset=select, visit=visit)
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
