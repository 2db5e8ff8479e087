"""Lists of documents that open in Explore, and the view of all of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import pyarrow as pa
import streamlit as st
from streamlit import column_config as columns

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import counted
from cltc.render.exports import sorted_csv
from cltc.render.spreadsheet import as_bytes
from cltc.ui.evaluate.study import Study
from cltc.ui.session.reading_list import open_in_explore
from cltc.ui.widgets.literal import literal

NO_CLASS_NAME = "(no class)"
ARROW = "→"  # Marks a cell that opens documents in Explore.
ROW_HEIGHT = 30
_SHOWN_CHARACTERS = 100
_OWN_COLUMNS = 8
_CONFIG = {
    "Number": columns.NumberColumn("#", help="Its place in your file.", format="%d"),
    "Probability": columns.ProgressColumn(format="%.2f", min_value=0, max_value=1, width=110),
    "Keywords": columns.TextColumn(help="The English words that speak most for the prediction."),
    "Coverage": columns.NumberColumn(
        "In dictionary", format="%.0f%%", help="The share of its words that the model knows."
    ),
    "Text": columns.TextColumn(width="large"),
}


def show_all(study: Study, source: Evaluation | Collection, method: str) -> None:
    collection = source.collection if isinstance(source, Evaluation) else source
    sizes = collection.class_sizes(method)
    names = {name: f"{name or NO_CLASS_NAME} ({size:,})" for name, size in sizes.items()}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = "English keyword, or any text in the file"
        query = st.text_input("Search", placeholder=hint, **study.kept("query", ""))
        classes = st.multiselect(
            "Predicted class",
            list(names),
            format_func=names.__getitem__,
            placeholder=", ".join(names.values())[:80],
            **study.kept(f"classes {method}", []),
        )
        rows = collection.rows(method)
        download_csv("Download all as CSV", "classified", lambda: sorted_csv(study.corpus, rows))
    numbers = collection.find(method, classes, query).tolist()
    title = f"{counted(len(numbers), 'document')}, the least certain first"
    show_list(source, method, title, numbers, own_columns=True, rows=16)


def download_csv(label: str, name: str, lines: Callable[[], Iterable[str]]) -> None:
    """The file is made on the click, and not on every rerun."""
    icon = ":material/download:"
    st.download_button(
        label, lambda: as_bytes(lines()), f"{name}.csv", "text/csv", on_click="ignore", icon=icon
    )


def show_list(
    source: Evaluation | Collection,
    method: str,
    title: str,
    numbers: Sequence[int],
    classes: Sequence[str] = ("True", "Predicted"),
    extra: Mapping[str, Sequence[str]] | None = None,
    own_columns: bool = False,
    rows: int = 12,
) -> None:
    """`classes` names the class columns to show. `extra` columns come after them."""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{literal(title)}**", width="stretch")
        if numbers and st.button("Read them in Explore", icon=":material/arrow_forward:"):
            read(source, title, numbers)
    if not numbers:
        return
    collection = source.collection if isinstance(source, Evaluation) else source
    corpus, every = collection.corpus, collection.rows(method)
    listed = [every[number] for number in numbers]
    shown: dict[str, Any] = {"Open": [f"Open {ARROW}"] * len(numbers)}
    shown["Number"] = [number + 1 for number in numbers]
    if isinstance(source, Evaluation) and "True" in classes:
        shown["True"] = [source.label(number) or "" for number in numbers]
    if "Predicted" in classes:
        shown["Predicted"] = [row.label or NO_CLASS_NAME for row in listed]
    shown |= extra or {}
    shown["Probability"] = [row.probability for row in listed]
    shown["Keywords"] = [", ".join(row.keywords) for row in listed]
    shown["Coverage"] = [100 * row.coverage for row in listed]
    shown["Text"], config = _starts(corpus.texts, numbers), dict(_CONFIG)
    for place, name in enumerate(collection.other_columns[: _OWN_COLUMNS * own_columns]):
        key = f"own {place}"  # The user's own name could clash with one of ours.
        shown[key], config[key] = _starts(corpus.columns[name], numbers), columns.TextColumn(name)
    st.dataframe(
        pa.table(shown),
        column_config={**config, "Open": action_column("open_document")},
        hide_index=True,
        row_height=ROW_HEIGHT,
        height=table_height(len(numbers), rows),
        placeholder="",
        lazy=False,
    )
    if clicked := st.session_state.get("open_document"):
        read(source, title, numbers, clicked.row)


def read(source: Evaluation | Collection, title: str, numbers: Sequence[int], at: int = 0) -> None:
    truth = [source.label(n) for n in numbers] if isinstance(source, Evaluation) else None
    open_in_explore(title, [source.corpus.texts[n] for n in numbers], at, truth)


def action_column(key: str, on_click: Callable[[], None] | None = None, width: int = 80) -> Any:
    """A table's first column, with a button on each row."""
    return columns.ButtonColumn("", key=key, on_click=on_click, width=width, pinned=True)


def table_height(rows: int, most: int) -> int:
    return 38 + ROW_HEIGHT * min(rows, most)


def _starts(texts: Sequence[str], numbers: Sequence[int]) -> list[str]:
    most = _SHOWN_CHARACTERS
    return [texts[number][:most] + "…" * (len(texts[number]) > most) for number in numbers]
