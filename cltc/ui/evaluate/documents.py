"""Lists of glossed documents, which keep their order and their place, and open in Explore."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import streamlit as st

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.passages import Piece, passage
from cltc.analysis.evaluation.review import Order, Review
from cltc.analysis.evaluation.scoring import Evaluation, collection_of
from cltc.analysis.evaluation.translations import english_of
from cltc.render import document_list
from cltc.render.palette import class_colours
from cltc.ui.session import corrections, reading_list, view
from cltc.ui.session.latest import latest
from cltc.ui.widgets.components import mount
from cltc.ui.widgets.literal import literal

_PAGE = 10
_AS_GIVEN = Order("")


class DocumentList(NamedTuple):
    """A list's rows. The callables take a place in `numbers`, and run only for the rows shown."""

    title: str
    numbers: Sequence[int]
    passage: Callable[[int], list[Piece]]
    facts: Callable[[int], list[document_list.Fact]] = lambda place: []
    heading: Callable[[int], str] = lambda place: ""
    word: str | None = None  # The headword to select in Explore.


def show_list(
    source: Evaluation | Collection,
    method: str,
    title: str,
    numbers: Sequence[int],
    extra: Mapping[str, Sequence[str]] | None = None,
) -> None:
    """Some documents to read, with a choice of order. `extra` has a value for each, by name."""
    collection = collection_of(source)
    review, named = Review(collection, method, {}), extra or {}
    with st.container(horizontal=True, vertical_alignment="center"):
        heading = st.container(width="stretch")
        order = (
            order_picker([_AS_GIVEN, *review.orders], f"evaluate order {title}")
            if len(numbers) > 1
            else _AS_GIVEN
        )
    title = ", ".join(filter(None, [title, order.words]))
    heading.markdown(f"**{literal(title)}**")
    places = (
        range(len(numbers))
        if order == _AS_GIVEN
        else review.places(np.array(numbers), order).tolist()
    )
    listed = [numbers[place] for place in places]
    listing = DocumentList(
        title,
        listed,
        lambda at: passage(collection, method, listed[at]),
        lambda at: [(f"{name}:", values[places[at]]) for name, values in named.items()],
    )
    show_rows(source, review, listing, hash((collection.serial, method, title, *listed)))


def order_picker(orders: Sequence[Order], key: str) -> Order:
    names = {
        order.words.capitalize()[:1] + order.words[1:] or "As suggested": order for order in orders
    }
    if view.state().get(key) not in names:
        view.state().pop(key, None)
    kept = view.kept(key, next(iter(names)))
    return names[st.selectbox("Order", names, width=205, label_visibility="collapsed", **kept)]


def show_rows(
    source: Evaluation | Collection,
    review: Review,
    listing: DocumentList,
    identity: int,
    correcting: bool = False,
) -> None:
    """One page of a list. A list that has been shown before opens where it was left."""
    if not listing.numbers:
        return
    state, model, texts = view.state(), review.collection.model, source.corpus.texts
    cursors: dict[int, int] = state.setdefault("evaluate cursors", {})
    returned = state.pop("evaluate reading", None) == identity
    if returned and (read_so_far := reading_list.current()):
        cursors[identity] = read_so_far.position
    cursor = min(cursors.get(identity, 0), len(listing.numbers) - 1)
    if st.session_state.pop("open_document", None) == identity:
        state["evaluate reading"] = identity
        read(source, listing.title, listing.numbers, cursor, listing.word)

    def receive(event: dict[str, Any]) -> None:
        for number, label in event["corrections"]:
            corrections.record(
                model, texts[number], None if label is None else model.classes[label]
            )
        st.session_state.list_received = event["time"]
        if event["list"] == str(identity):
            cursors[identity] = event["cursor"]
            st.session_state.open_document = identity if event["open"] else None

    first = cursor - cursor % _PAGE
    page = range(first, min(first + _PAGE, len(listing.numbers)))
    passages = latest(
        st.session_state, "passages", (identity, page), lambda: [*map(listing.passage, page)]
    )
    rows = []
    for at, pieces in zip(page, passages, strict=True):
        number = listing.numbers[at]
        label = source.matched_class(number) if isinstance(source, Evaluation) else None
        row = document_list.row(review, number, pieces, label, listing.facts(at))
        rows.append(row | {"heading": listing.heading(at)})
    data = {
        "list": str(identity),
        "rows": rows,
        "first": first,
        "size": _PAGE,
        "total": len(listing.numbers),
        "cursor": cursor,
        "returned": returned,
        "received": st.session_state.get("list_received", 0),
        "classes": list(class_colours(model.classes).items()),
        "language": model.language,
        "correcting": correcting,
    }
    # Under a key of its own, a late event from another file's list cannot arrive here.
    mount("document_list", f"documents-{review.collection.serial}", data, "event", receive)


def read(
    source: Evaluation | Collection,
    title: str,
    numbers: Sequence[int],
    at: int = 0,
    word: str | None = None,
) -> None:
    truth = [source.matched_class(n) for n in numbers] if isinstance(source, Evaluation) else None
    texts = [source.corpus.texts[number] for number in numbers]
    every = english_of(source.corpus)
    english = None if every is None else [every[number] for number in numbers]
    reading_list.open_in_explore(title, texts, at, truth, english, word)
