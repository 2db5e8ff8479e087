"""Choosing the document: an example, a pasted text, or the next on a reading list."""

import streamlit as st

from cltc.analysis.wording import shortened
from cltc.lang.languages import language_name
from cltc.render.markup import tag
from cltc.ui import shell
from cltc.ui.explore import place as places
from cltc.ui.explore.place import Place
from cltc.ui.session import reading_list
from cltc.ui.widgets import panels
from cltc.ui.widgets.components import paste_box

_OWN = "Your document"
_PURPOSE = (
    "cltc sorts foreign-language documents into classes learned from English, and shows how it "
    "read every word."
)


def example_picker(place: Place) -> None:
    titles = {f"Example: {e.title}": e.id for e in places.examples(place.chosen).values()}
    shown = next((t for t in titles if place.example and titles[t] == place.example.id), None)
    own = places.own_text(place.chosen)
    if not titles:
        return

    def picked() -> None:
        if st.session_state.example == _OWN:
            places.open_text(place.chosen, own)
        else:
            places.open_example(place.chosen, titles.get(st.session_state.example, ""))

    st.session_state.example = _OWN if own and place.text == own and not shown else shown
    st.selectbox(
        "Example",
        [_OWN, *titles] if own else list(titles),
        key="example",
        on_change=picked,
        placeholder="Choose an example",
        label_visibility="collapsed",
        width=280,
    )


def own_document(place: Place) -> None:
    with st.container(key="paste_row"):
        paste_box(
            "Your own document",
            "" if place.example or place.position is not None else place.text,
            place.language,
            key="paste",
            visit=place.visit,
            on_text=lambda text: places.open_text(place.chosen, text),
        )


def purpose_or_list() -> None:
    documents = reading_list.current()
    if documents is None:
        panels.show(tag("p", _PURPOSE, class_="purpose"))
        return
    position, last = documents.position, len(documents.texts) - 1
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if st.button("Back", icon=":material/arrow_back:"):
            st.switch_page(shell.page("evaluate"))
        st.button("Previous", on_click=documents.move, args=(-1,), disabled=position == 0)
        st.button("Next", on_click=documents.move, args=(1,), disabled=position == last)
        panels.show(tag("b", f"{position + 1:,} of {last + 1:,}"), f" · {documents.title}")


def no_class(place: Place) -> None:
    """What to do when there is nothing to show."""
    if place.text.strip():
        st.text(shortened(place.text, 500))
    else:
        language = language_name(place.language)
        st.info(
            f"Paste {language} text in the box above, to see its class and what its words mean."
        )
    if places.examples(place.chosen):
        st.button("Show an example", on_click=places.open_example, args=(place.chosen,))
