"""Pinning one of a word's translations, or typing a better one into the list of edits."""

import streamlit as st

from cltc.analysis.document.what_if import fixing
from cltc.analysis.wording import counted
from cltc.render.markup import note, tag
from cltc.ui.explore.place import Place
from cltc.ui.session import edits, library
from cltc.ui.widgets import panels
from cltc.ui.widgets.literal import literal

_LONGEST = 100


def translation_box(place: Place, headword: str, glosses: list[str]) -> None:
    """One of `glosses` is a what-if for this document. Anything else changes the dictionary."""
    key = f"pin {headword}"

    def entered() -> None:
        gloss = " ".join((st.session_state[key] or "").split())[:_LONGEST]
        place.pin(headword, gloss if gloss in glosses and len(glosses) > 1 else None)
        if gloss and gloss not in glosses:
            _fix(place, headword, gloss)
        st.rerun()

    if len(glosses) > 1:
        pinned = place.pins.get(headword)
        st.session_state[key] = pinned if pinned in glosses else None
        label = "Pin a translation, or type your own"
        st.selectbox(
            label,
            glosses,
            index=None,
            key=key,
            on_change=entered,
            placeholder=label,
            label_visibility="collapsed",
            accept_new_options=True,
        )
    else:
        key = f"gloss {headword}"
        label = f"Type {'a better' if glosses else 'its'} translation"
        # In a form, leaving the box does not send half a word.
        form = st.form(f"form {headword}", clear_on_submit=True, border=False)
        with form, st.container(horizontal=True, gap="xsmall", wrap=False):
            st.text_input(label, key=key, placeholder=label, label_visibility="collapsed")
            st.form_submit_button("Use it", on_click=entered)
    _next_steps(place, headword, glosses)


def _next_steps(place: Place, headword: str, glosses: list[str]) -> None:
    model_id = place.chosen.id
    own = [edit for edit in edits.of(model_id) if edit.headword == headword]
    removal = next((edit for edit in own if edit.remove and not edit.translation), None)
    pinned = place.pins.get(headword) in glosses
    if not own and not pinned:
        return
    with st.container(horizontal=True, gap="small"):
        if pinned and st.button("Use it in every document", type="tertiary"):
            _fix(place, headword, place.pins[headword])
            st.rerun()
        if removal and glosses and st.button("Keep its other translations too", type="tertiary"):
            edits.put(model_id, (edit for edit in edits.of(model_id) if edit != removal))
            place.pin(headword, glosses[0])
            st.rerun()
        if own and st.button("Undo my change", type="tertiary"):
            _undo(place, headword)


def _fix(place: Place, headword: str, gloss: str) -> None:
    place.pin(headword, None)
    edits.drop(place.chosen.id, headword)
    for edit in fixing(place.chosen.model, headword, gloss):
        edits.add(place.chosen.id, edit)


def _undo(place: Place, headword: str) -> None:
    place.pin(headword, None)
    edits.drop(place.chosen.id, headword)
    st.rerun()


def banner(place: Place) -> None:
    """Says that the dictionary is changed, lists the changes, and offers to save them."""
    own = edits.of(place.chosen.id)
    if not own:
        return
    headwords = list(dict.fromkeys(edit.headword for edit in own))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="edits"):
        panels.show(tag("b", f"You changed {counted(len(headwords), 'word')} in the dictionary."))
        with st.popover("Review"):
            for headword in headwords:
                changes = ", ".join(
                    f"{'−' if edit.remove else '+'} {edit.translation or 'its translations'}"
                    for edit in own
                    if edit.headword == headword
                )
                if st.button(literal(f"Undo {headword}: {changes}"), key=f"undo {headword}"):
                    _undo(place, headword)
            panels.show(note("What to fix, on Evaluate, has the same list and can score it."))
        if st.button("Save as a new model", icon=":material/save:"):
            with st.spinner("Saving"):
                library.select(edits.save(place.chosen))
            edits.put(place.chosen.id, ())
            place.stay_under(library.current())
            st.rerun()
