"""Uploading a corpus or dictionaries, with a preview of what was read and ways to correct it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import streamlit as st

from cltc.analysis.wording import counted
from cltc.errors import InputError
from cltc.model.copies import count_copies
from cltc.readers import (
    CORPUS_FORMATS,
    DICTIONARY_FORMATS,
    AmbiguousChoice,
    Corpus,
    Dictionary,
    read_corpus,
    read_dictionary,
)
from cltc.readers.language import spread
from cltc.ui.session import visitor
from cltc.ui.session.latest import latest
from cltc.ui.widgets.files import Reading, file_row, upload_box
from cltc.ui.widgets.literal import literal, refuse
from cltc.ui.widgets.pickers import show_credits

_LABELS = {
    "format": "Format",
    "encoding": "Encoding",
    "text_column": "Text column",
    "label_column": "Label column",
    "english_first": "English is in the",
}
_ENCODINGS = ("utf-8", "utf-16", "cp932", "euc-jp", "gb18030", "big5", "cp949", "cp1251", "cp1252")
_TEXT_FORMATS = {
    "lines": "lines (a document a line)",
    "text": "text (of several files, a document a file)",
}
_NO_LABELS = ""
_PREVIEW_ROWS = 3
_PREVIEW_CHARACTERS = 300
_FILES_LISTED = 4
_SKIPPED_LISTED = 10_000


class UploadedCorpus(NamedTuple):
    id: str  # Changes whenever `corpus` does, so it can key a cache.
    corpus: Corpus


class UploadedDictionary(NamedTuple):
    id: str
    dictionary: Dictionary


def corpus_upload(
    key: str,
    label: str,
    *,
    labelled: bool | None,
    keep_empty: bool = False,
    hint: str = "",
    show_copies: bool = False,
) -> UploadedCorpus | None:
    """None until there are files that can be read. `files.offer(key, path)` fills the box."""
    with st.container(key=key, gap="xsmall"):
        box = upload_box(key, label, hint)
        files = list(box.files.values())
        if not files:
            return None
        names = [file.name for file in files]
        reading = box.reading_of_all()
        if len(names) > _FILES_LISTED:
            file_row(key, *names)
        else:
            for name in names:
                file_row(key, name)
        corpus = reading.read(partial(read_corpus, files, labelled=labelled, keep_empty=keep_empty))
        if isinstance(corpus, InputError):
            _show_problem(reading, corpus)
        else:
            reading.columns = [] if corpus.format in _TEXT_FORMATS else list(corpus.columns)
            count = partial(count_copies, corpus.texts)
            copies = (
                latest(visitor.memory(), f"copies {key}", reading.id, count) if show_copies else 0
            )
            _show_corpus(corpus, copies)
        choices = {
            "format": CORPUS_FORMATS,
            "encoding": _ENCODINGS,
            "text_column": reading.columns,
            "label_column": () if labelled is False else reading.columns,
        }
        if labelled is None and reading.columns:
            choices["label_column"] = [_NO_LABELS, *reading.columns]
        _show_options(reading, corpus, choices)
        return None if isinstance(corpus, InputError) else UploadedCorpus(reading.id, corpus)


def dictionary_upload(key: str, label: str, hint: str) -> list[UploadedDictionary] | None:
    """The uploaded dictionaries, or None while one of them cannot be read."""
    choices: dict[str, Sequence[Any]] = {
        "format": DICTIONARY_FORMATS,
        "encoding": _ENCODINGS,
        "english_first": (True, False),
    }
    with st.container(key=key, gap="xsmall"):
        box = upload_box(key, label, hint)
        files = list(box.files.values())
        uploaded = []
        for file in files:
            file_row(key, file.name)
            reading = box.reading(file.name)
            dictionary = reading.read(partial(read_dictionary, file))
            if isinstance(dictionary, InputError):
                _show_problem(reading, dictionary)
            else:
                _show_dictionary(dictionary)
                uploaded.append(UploadedDictionary(reading.id, dictionary))
            _show_options(reading, dictionary, choices)
        return uploaded if len(uploaded) == len(files) else None


def _show_corpus(corpus: Corpus, copies: int) -> None:
    summary = counted(len(corpus.texts), "document")
    rows = _preview_rows(corpus)
    table = {"Text": [corpus.texts[row][:_PREVIEW_CHARACTERS] for row in rows]}
    if corpus.labels is not None:
        sizes = Counter(filter(None, corpus.labels))
        largest = ", ".join(f"{label[:100]} ({size:,})" for label, size in sizes.most_common(8))
        more = ", …" if len(sizes) > 8 else ""
        summary += f" in {counted(len(sizes), 'class', 'classes')}: {largest}{more}"
        table = {"Label": [corpus.labels[row] for row in rows], **table}
    st.markdown(literal(summary))
    if copies:
        repeated = counted(copies, "copy or near-copy", "copies or near-copies")
        st.caption(f"{repeated} will not count.")
    st.dataframe(table, hide_index=True, row_height=28)
    _show_left_out(corpus)


def _show_dictionary(dictionary: Dictionary) -> None:
    st.markdown(counted(len(dictionary.entries), "entry", "entries"))
    entries = spread(dictionary.entries, _PREVIEW_ROWS)[:_PREVIEW_ROWS]
    table = {
        "Word": [entry.headword for entry in entries],
        "English": ["; ".join(entry.glosses)[:_PREVIEW_CHARACTERS] for entry in entries],
    }
    st.dataframe(table, hide_index=True, row_height=28)
    if dictionary.credit != dictionary.name:
        show_credits([dictionary.credit])
    _show_left_out(dictionary)


def _preview_rows(corpus: Corpus) -> list[int]:
    """The first documents, and among them as many classes as fit."""
    labels = corpus.labels or []
    firsts = [labels.index(label) for label in islice(dict.fromkeys(labels), _PREVIEW_ROWS)]
    rows = dict.fromkeys([*firsts, *range(min(_PREVIEW_ROWS, len(corpus.texts)))])
    return sorted(islice(rows, _PREVIEW_ROWS))


def _show_left_out(read: Corpus | Dictionary) -> None:
    for note in read.notes:
        st.warning(literal(note))
    if read.skipped:
        with st.expander(f"{counted(len(read.skipped), 'row')} not used", type="compact"):
            files, lines, reasons = zip(*read.skipped[:_SKIPPED_LISTED], strict=True)
            st.dataframe({"Line": lines, "Reason": reasons, "File": files}, hide_index=True)


def _show_problem(reading: Reading, error: InputError) -> None:
    if isinstance(error, AmbiguousChoice):
        st.warning(literal(error), icon=":material/help:")
        _choice(reading, error.option, error.choices, None)
    else:
        refuse(error)


def _show_options(reading: Reading, outcome: object, choices: Mapping[str, Sequence[Any]]) -> None:
    choices = {name: options for name, options in choices.items() if options}
    used = {name: reading.options.get(name, getattr(outcome, name, None)) for name in choices}
    asked = outcome.option if isinstance(outcome, AmbiguousChoice) else None
    with st.expander(literal(_describe(used)), bool(reading.options), type="compact"):
        for name, options in choices.items():
            if name != asked:
                _choice(reading, name, options, used[name])
        if reading.options:
            st.button(
                "Use the suggestions",
                key=f"reset-{reading.id}",
                on_click=reading.choose,
                args=({},),
            )


def _describe(used: Mapping[str, Any]) -> str:
    phrases = {
        "format": "{}",
        "encoding": "{}",
        "text_column": "text in “{}”",
        "label_column": "labels in “{}”",
        "english_first": "English first",
    }
    parts = [phrases[name].format(str(value)[:100]) for name, value in used.items() if value]
    return f"Read as {', '.join(parts)}" if parts else "Choose how it is read"


def _choice(reading: Reading, name: str, options: Sequence[Any], value: Any) -> None:
    key = f"{name}-{reading.id}"

    def apply() -> None:
        chosen = {**reading.options, name: st.session_state[key]}
        if name in ("format", "encoding"):
            # Read another way, the file has other columns.
            chosen = {n: v for n, v in chosen.items() if not n.endswith("_column")}
        reading.choose({n: v for n, v in chosen.items() if v is not None})

    listed = list(options) if value is None or value in options else [value, *options]
    st.selectbox(
        _LABELS.get(name, literal(name.replace("_", " ").capitalize())),
        listed,
        index=None if value is None else listed.index(value),
        format_func=partial(_option_name, name),
        key=key,
        on_change=apply,
        accept_new_options=name == "encoding",
    )


def _option_name(name: str, value: Any) -> str:
    if name == "english_first":
        return "first column" if value else "second column"
    if name == "label_column" and value == _NO_LABELS:
        return "(no labels)"
    return _TEXT_FORMATS.get(value, value) if name == "format" else str(value)
