"""Choosing the document: an example, a pasted text, or the next on a reading list."""

import streamlit as st

from cltc.lang.languages import language_name
from cltc.render.markup import tag
from cltc.ui import shell
from cltc.ui.explore import place as places
from cltc.ui.explore.place import Place
from cltc.ui.session import reading_list
from cltc.ui.widgets import panels
from cltc.ui.widgets.components import paste_box
from cltc.ui.widgets.literal import literal

_OWN = "Your document"


def example_picker(place: Place) -> None:
    examples = {f"{e.title} ({e.word})": e for e in places.examples(place.chosen).values()}
    shown = next((title for title, each in examples.items() if each == place.example), None)
    own = places.own_text()

    def picked() -> None:
        if st.session_state.example == _OWN:
            places.open_text(place.chosen, own)
        else:
            places.open_example(place.chosen, examples.get(st.session_state.example))

    st.session_state.example = _OWN if own and place.text == own and not shown else shown
    st.selectbox(
        "Example",
        [_OWN, *examples] if own else list(examples),
        key="example",
        on_change=picked,
        placeholder="Choose an example" if examples else "None in this language",
        width=260,
    )


def own_document(place: Place) -> None:
    with st.container(key="paste_row"):
        paste_box(
            "Or your own document",
            "" if place.example else place.text,
            place.chosen.model.language,
            key="paste",
            visit=place.visit,
            on_text=lambda text: places.open_text(place.chosen, text),
        )


def list_controls() -> None:
    documents = reading_list.current()
    if documents is None:
        return
    position, last = documents.position, len(documents.texts) - 1

    def move(step: int) -> None:
        documents.position = min(max(documents.position + step, 0), last)

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if st.button("Back", icon=":material/arrow_back:"):
            st.switch_page(shell.page("evaluate"))
        st.button("Previous", on_click=move, args=(-1,), disabled=position == 0)
        st.button("Next", on_click=move, args=(1,), disabled=position == last)
        panels.show(tag("b", f"{position + 1:,} of {last + 1:,}"), f" · {documents.title}")


def no_class(place: Place, reason: str) -> None:
    """What to do when there is nothing to show."""
    language = language_name(place.chosen.model.language)
    advice = f"Paste {language} text in the box above, to see its class and what its words mean."
    if place.text.strip():
        st.warning(literal(f"No class. {reason} Paste {language} text, or choose another model."))
        if place.true_class is not None:
            panels.show(tag("b", f"True class: {place.true_class}."))
        st.text(place.text[:500] + "…" * (len(place.text) > 500))
    else:
        st.info(advice)
    if places.examples(place.chosen):
        st.button("Show an example", on_click=places.open_example, args=(place.chosen,))
