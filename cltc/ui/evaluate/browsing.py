"""All of a file's documents: to search, filter, correct and export."""

from collections.abc import Mapping
from typing import NamedTuple

import streamlit as st

from cltc.analysis.evaluation import review as reviews
from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.review import Group, Order, Review
from cltc.analysis.evaluation.scoring import Evaluation, collection_of
from cltc.analysis.evaluation.search import Matches, search
from cltc.analysis.wording import counted
from cltc.model.arrays import Bools, Ints
from cltc.render.exports import corrections_csv, reviewed_csv
from cltc.ui.evaluate import changes, following, learning
from cltc.ui.evaluate.documents import order_picker, show_rows
from cltc.ui.evaluate.entry import QUERY
from cltc.ui.evaluate.study import Study
from cltc.ui.evaluate.tables import download_csv
from cltc.ui.session import library, view
from cltc.ui.session.latest import latest
from cltc.ui.widgets.literal import literal

_LEAST = (0.0, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)
_MOST_PILLS = 14
_ICONS = {
    reviews.EVERY: "list",
    reviews.MISFITS: "help",
    reviews.UNREAD: "block",
    reviews.CORRECTED: "check",
    reviews.CHANGED: "swap_horiz",
}


class _Filter(NamedTuple):
    group: Group
    least: float
    among: Bools | None
    order: Order

    def numbers(self, review: Review) -> Ints:
        chosen = review.select(self.group, self.least, self.among)
        return chosen[review.places(chosen, self.order)]

    def title(self, size: int) -> str:
        scope = {
            reviews.EVERY: "",
            reviews.MISFITS: " that fit no class" if size != 1 else " that fits no class",
            reviews.UNREAD: " with no usable word",
            reviews.CORRECTED: " that you have checked",
            reviews.CHANGED: " changed by learning",
        }.get(self.group, f" of “{self.group.name}”")
        sure = f" at {self.least:.0%} or more" if self.least else ""
        return f"{counted(size, 'document')}{scope}{sure}"


def show_all(study: Study, source: Evaluation | Collection, method: str) -> None:
    collection = collection_of(source)
    review = study.review(collection, method)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        query = st.text_input(
            "Search",
            placeholder=f"Search for a word, in English or {study.language}",
            icon=":material/search:",
            label_visibility="collapsed",
            width=340,
            **view.kept(QUERY, ""),
        ).strip()
        st.space("stretch")
        order = order_picker(review.orders, "evaluate order")
        least = st.selectbox(
            "Probability",
            _LEAST,
            format_func=lambda least: f"{least:.0%} or more" if least else "Any probability",
            label_visibility="collapsed",
            width=150,
            **study.kept("least", 0.0),
        )
        downloads = st.popover("Download", icon=":material/download:")
    groups, notes = st.container(), st.container(gap="xsmall")
    matches: Matches | None = None
    among, strictly = None, False
    if query:
        wanted = collection.serial, method, query
        matches = latest(
            st.session_state, "matches", wanted, lambda: search(collection, method, query)
        )
        with notes:
            strictly = following.narrow(study, review, matches, query)
        among = matches.likeliest if strictly else matches.documents
    with groups:
        chosen = _Filter(_group_picker(study, review.sizes(among)), least, among, order)
    with notes:
        changes.offer_pending(library.current())
    explained = not query and chosen.group in (reviews.EVERY, reviews.MISFITS)
    if explained and (misfits := review.misfit_note):
        notes.caption(literal(misfits))

    # Held while the filter is the same, so that a correction moves no row under the reader.
    identity = hash((collection.serial, method, query, strictly, chosen.group, least, order))
    numbers = latest(view.state(), "evaluate listed", identity, lambda: chosen.numbers(review))
    with notes:
        title = chosen.title(len(numbers))
        listing, variant = following.listing(study, review, matches, query, numbers, title, order)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{literal(listing.title)}**", width="stretch")
        learning.button(study, review)
    show_rows(
        source, review, listing, hash((identity, variant, numbers.tobytes())), correcting=True
    )
    with downloads:
        _downloads(source, review, chosen)


def _group_picker(study: Study, sizes: Mapping[Group, int]) -> Group:
    state, slot = view.state(), study.slot("group")
    current: Group = state[slot] if state.get(slot) in sizes else reviews.EVERY
    # A widget knows its options by their labels, so other counts make it another widget.
    key = f"group {hash((current, *sizes.items()))}"
    groups = [g for g, size in sizes.items() if size or g.is_class or g in (current, reviews.EVERY)]

    def keep() -> None:
        state[slot] = groups[st.session_state[key] or 0]

    def pill(place: int) -> str:
        icon = "" if groups[place].is_class else f":material/{_ICONS[groups[place]]}: "
        return f"{icon}{literal(groups[place].name[:60])} **{sizes[groups[place]]:,}**"

    places, shown = range(len(groups)), groups.index(current)
    if len(groups) <= _MOST_PILLS:
        st.pills(
            "Show",
            places,
            default=shown,
            format_func=pill,
            key=key,
            on_change=keep,
            label_visibility="collapsed",
            wrap=True,
        )
    else:
        names = [f"{g.name if g.is_class else f'({g.name})'}: {sizes[g]:,}" for g in groups]
        st.selectbox("Show", places, shown, names.__getitem__, key, on_change=keep, width=340)
    return current


def _downloads(source: Evaluation | Collection, review: Review, chosen: _Filter) -> None:
    download_csv(
        "This list as CSV",
        "listed",
        lambda: reviewed_csv(source, review, chosen.numbers(review).tolist()),
        type="tertiary",
    )
    download_csv(
        "All documents as CSV", "classified", lambda: reviewed_csv(source, review), type="tertiary"
    )
    download_csv(
        "My corrections as CSV",
        "corrections",
        lambda: corrections_csv(review.corrections),
        type="tertiary",
        disabled=not review.corrections,
        help="Train takes this file, and so does `cltc train --corrections`.",
    )
