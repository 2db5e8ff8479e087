"""Matching a file's labels to the model's classes."""

import streamlit as st

from cltc.analysis.evaluation.labels import listed
from cltc.analysis.wording import counted
from cltc.ui.evaluate.study import Study
from cltc.ui.widgets.literal import literal

_UNMATCHED = ""  # No class has an empty name.


def warn_of_unmatched(study: Study) -> None:
    """Name the labels that the model does not know, and offer its classes for them."""
    if unmatched := study.unmatched_labels:
        documents = counted(sum(unmatched.values()), "document")
        effect = (
            f"That makes {documents} wrong" if any(study.targets.values()) else "Nothing is scored"
        )
        names = listed(list(unmatched), 5)
        title = f"The model has no class {names}. {effect} until you match them here."
        with st.expander(literal(title), True, icon=":material/warning:"):
            _form(study)


def menu(study: Study) -> None:
    """Any label can be matched to another class, or left out."""
    if study.label_sizes and not study.unmatched_labels:
        changed = f" ({len(study.label_map):,} changed)" if study.label_map else ""
        opened = st.popover(
            f"Labels{changed}", icon=":material/label:", key="labels_menu", on_change="rerun"
        )
        if opened.open:
            with opened, st.container(width=480):
                st.caption(
                    "Count a label as another class, or leave its documents out of the scores."
                )
                _form(study)


def _form(study: Study) -> None:
    classes: dict[str | None, str] = {name: name for name in study.model.classes}
    targets, chosen = study.targets, {}
    with (
        st.form("labels", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        for label, size in study.label_sizes.items():
            names: dict[str | None, str] = {None: "(leave out)", **classes}
            if label not in study.own_targets:
                names = {_UNMATCHED: "(count as wrong)", **names}
            options, caption = list(names), f"{literal(label[:100])} ({size:,})"
            now = options.index(targets.get(label, _UNMATCHED))
            place = st.selectbox(
                caption, range(len(names)), now, [*names.values()].__getitem__, width=220
            )
            chosen[label] = options[place]
        if st.form_submit_button("Apply"):
            own = study.own_targets
            study.map_labels(
                {label: to for label, to in chosen.items() if to != own.get(label, _UNMATCHED)}
            )
            st.rerun()
