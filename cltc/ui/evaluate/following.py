"""What a search shows: the source words that can mean an English one, or a source word's uses."""

import streamlit as st

from cltc.analysis.evaluation.concordance import Concordance, concordance
from cltc.analysis.evaluation.passages import Piece, passage
from cltc.analysis.evaluation.review import Order, Review
from cltc.analysis.evaluation.search import Matches, counterparts
from cltc.analysis.wording import counted
from cltc.model.arrays import Ints
from cltc.render.concordance import concordance_table
from cltc.ui.evaluate.documents import DocumentList
from cltc.ui.evaluate.entry import QUERY
from cltc.ui.evaluate.study import Study
from cltc.ui.session import view
from cltc.ui.session.latest import latest
from cltc.ui.widgets.literal import literal

_COUNTERPARTS = 6
_USES_OF_EACH = 3


def narrow(study: Study, review: Review, matches: Matches, query: str) -> bool:
    """Offer the matching words to follow. True if only their likeliest translations count."""
    collection, method = review.collection, review.method
    if not matches.documents.any():
        st.info(literal(f"No document has “{query[:100]}”, or a word that can mean it."))
        return False
    wanted = collection.serial, method, query
    found = latest(
        st.session_state,
        "counterparts",
        wanted,
        lambda: counterparts(collection, method, matches, _COUNTERPARTS),
    )
    if found:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.caption("Follow a word:", width="content")
            for place, (headword, gloss, documents) in enumerate(found):
                st.button(
                    f"**{literal(headword)}** {literal(gloss[:40])} ({documents:,})",
                    f"follow {place}",
                    on_click=view.state().__setitem__,
                    args=(QUERY, headword),
                    size="small",
                )
    if not matches.has_second_choices:
        return False
    label = f"Only where it was read as “{query[:100]}” ({matches.likeliest.sum():,})"
    return st.toggle(literal(label), **study.kept("strictly", False))


def listing(
    study: Study,
    review: Review,
    matches: Matches | None,
    query: str,
    numbers: Ints,
    title: str,
    order: Order,
) -> tuple[DocumentList, object]:
    """The rows for these documents, and what else they depend on. A source word gets its table."""
    collection, method = review.collection, review.method
    if matches and (found := concordance(review, matches, numbers)):
        return _uses(study, review, found, query, order)
    listed = (matches.likeliest_first(numbers) if matches else numbers).tolist()

    def opening(at: int) -> list[Piece]:
        uses = matches.within(collection, listed[at]) if matches else []
        return passage(collection, method, listed[at], uses, query)

    scope = f" with “{query[:100]}”" if query else ""
    last = "; other readings last" if matches and not matches.likeliest[numbers].all() else ""
    return DocumentList(f"{title}{scope}, {order.words}{last}", listed, opening), None


def _uses(
    study: Study, review: Review, found: Concordance, query: str, order: Order
) -> tuple[DocumentList, object]:
    readings = {f"“{each.gloss}”": each for each in found.readings}
    chosen, most = "", None
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        st.html(concordance_table(found, review.collection.model), width=640)
        if len(readings) > 1 and len(found.readings[0].uses) > _USES_OF_EACH:
            chosen = st.selectbox(
                "Uses to list",
                ["", *readings],
                format_func=lambda name: f"All read as {name}" if name else "A few of each",
                width=260,
                **study.kept(f"reading {hash(frozenset(readings))}", ""),
            )
            most = None if chosen else _USES_OF_EACH
    rows = found.lines(readings.get(chosen), most)

    def context(at: int) -> list[Piece]:
        return passage(review.collection, review.method, rows[at].document, rows[at].uses, query)

    def heading(at: int) -> str:
        if reading := rows[at].reading:
            return f"Read as “{reading.gloss}”: {counted(len(reading.uses), 'use')}"
        return f"Inside a longer word, or elsewhere: {counted(len(found.others), 'document')}"

    title = f"Uses of {found.headword}{f' read as {chosen}' if chosen else ''}, {order.words}"
    numbers = [row.document for row in rows]
    return DocumentList(title, numbers, context, heading=heading, word=found.headword), chosen
