"""An upload box whose files outlive page switches and a reload, which Streamlit's own do not."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.typing import UploadedFile

from cltc import limits
from cltc.errors import InputError
from cltc.readers import AmbiguousChoice, Upload
from cltc.ui.session import visitor
from cltc.ui.widgets.literal import refuse


def _new_id() -> str:
    return secrets.token_hex(8)


@dataclass
class Reading:
    """The user's choices of how to read some files, and what came of them."""

    options: dict[str, Any] = field(default_factory=dict)
    id: str = field(default_factory=_new_id)  # Changes with the files and the options.
    outcome: Any = None  # What was read, or the InputError.
    columns: list[str] = field(default_factory=list)  # As last seen, to offer after an error.

    def read(self, reader: Callable[..., Any]) -> Any:
        if self.outcome is None:
            with st.spinner("Reading"):
                options = self.options
                try:
                    outcome = reader(**options)
                except InputError as error:
                    outcome = error.with_traceback(None)
                # The user may have chosen again while this was reading.
                if options is self.options:
                    self.outcome = outcome
            return outcome
        return self.outcome

    def choose(self, options: dict[str, Any]) -> None:
        self.options, self.id, self.outcome = options, _new_id(), None

    def afresh(self) -> "Reading":
        """The same choices, for other files."""
        return Reading(self.options, columns=self.columns)


@dataclass
class Box:
    files: dict[str, Upload] = field(default_factory=dict)
    readings: dict[tuple[str, ...], Reading] = field(default_factory=dict)
    offered: bool = False  # The files are the app's own, which an upload replaces.
    accepted: frozenset[str] = frozenset()  # The files when they last passed the page's checks.
    refused: frozenset[str] = frozenset()

    def reading(self, name: str) -> Reading:
        return self.readings.setdefault((name,), Reading())

    def reading_of_all(self) -> Reading:
        """Read all the files as one corpus, keeping the options while any of them remains."""
        names = tuple(self.files)
        if names not in self.readings:
            earlier = next(iter(self.readings.values()), Reading())
            self.readings = {names: earlier.afresh()}
        return self.readings[names]

    def add(self, file: Upload) -> None:
        """A file replaces an earlier one of the same name."""
        if file.name in self.files:
            self.remove(file.name)
        self.files[file.name] = file

    def remove(self, *names: str) -> None:
        for name in names:
            self.files.pop(name, None)
        self.readings = {
            left: reading if left == read else reading.afresh()
            for read, reading in self.readings.items()
            if (left := tuple(name for name in read if name in self.files))
        }

    def judge(self, refused: bool) -> None:
        """A refusal falls on the files added since the box last passed, or else on all."""
        names = frozenset(self.files)
        self.refused = (names - self.accepted or names) if refused else frozenset()
        self.accepted = (self.accepted & names) if refused else names

    def drop_unusable(self) -> None:
        """Before an upload, drop sample files and refused ones, but not one awaiting a choice."""
        if self.offered:
            self.files, self.readings, self.offered = {}, {}, False
        self.remove(*self.refused)
        self.refused = frozenset()
        for names, reading in self.readings.items():
            refused = isinstance(reading.outcome, InputError)
            if len(names) == 1 and refused and not isinstance(reading.outcome, AmbiguousChoice):
                self.remove(*names)


def box(key: str) -> Box:
    return visitor.memory().setdefault(f"files {key}", Box())


def offer(key: str, *paths: Path) -> None:
    """Put the app's own files, such as the teaching corpus, in place of a box's contents."""
    files = {path.name: Upload(path.name, path.read_bytes()) for path in paths}
    visitor.memory()[f"files {key}"] = Box(files, offered=True)


def copy(key: str, to: str, **options: Any) -> None:
    """Put one box's files in place of another's, to be read as before but for `options`."""
    reading = Reading(box(key).reading_of_all().options | options)
    visitor.memory()[f"files {to}"] = Box(dict(box(key).files), {tuple(box(key).files): reading})


def uploader(key: str, label: str, on_upload: Callable[[list[Upload]], None]) -> None:
    """Hand over each upload once, and start empty again under a new widget key."""
    widget = st.session_state.setdefault(f"uploader {key}", f"uploader-{_new_id()}")

    def take() -> None:
        if st.session_state.get(f"uploader {key}") == widget:
            del st.session_state[f"uploader {key}"]
            on_upload([*map(_take_over, st.session_state[widget])])

    st.file_uploader(
        label, accept_multiple_files=True, key=widget, on_change=take, label_visibility="collapsed"
    )


def _take_over(file: UploadedFile) -> Upload:
    """Streamlit would hold its copy until the tab closes, past the quota and the time limit.

    It has no public way to let one go.
    """
    context: Any = get_script_run_ctx()
    context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)
    return Upload(file.name, file.getvalue())


def upload_box(key: str, label: str, hint: str = "") -> Box:
    """`hint` says what to upload, until something is."""

    def keep(files: list[Upload]) -> None:
        if _held_bytes(key, files) > limits.VISITOR_UPLOAD_BYTES:
            st.session_state[f"over quota {key}"] = True
            return
        box(key).drop_unusable()
        for file in _with_distinct_names(files):
            box(key).add(file)

    if hint and not box(key).files:
        st.caption(hint)
    uploader(key, label, keep)
    if st.session_state.pop(f"over quota {key}", False):
        refuse(
            f"With this, your uploads would be over the limit of "
            f"{limits.VISITOR_UPLOAD_BYTES >> 20:,} MB in all. Remove some here, on Train or on "
            "Evaluate."
        )
    return box(key)


def _held_bytes(key: str, arriving: list[Upload]) -> int:
    """What all this visitor's boxes would hold once `arriving` is in the box `key`."""
    replaced = box(key).refused | {file.name for file in arriving}
    staying = [
        file
        for each in list(visitor.memory().values())
        if isinstance(each, Box)
        for file in each.files.values()
        if each is not box(key) or file.name not in replaced
    ]
    # Two boxes may share one file.
    return sum({id(file.data): len(file.data) for file in [*staying, *arriving]}.values())


def file_row(key: str, *names: str) -> None:
    def remove() -> None:
        box(key).remove(*names)

    shown = names[0] if len(names) == 1 else f"{names[0]} and {len(names) - 1:,} more files"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.text(shown, width="stretch")
        st.button("Remove", key=f"remove-{key}-{names[0]}", on_click=remove, size="small")


def _with_distinct_names(files: list[Upload]) -> list[Upload]:
    """Files that arrive together under one name came from different folders: keep them all."""
    distinct: dict[str, Upload] = {}
    for file in files:
        name, copy = file.name, 1
        while name in distinct:
            copy += 1
            name = f"({copy}) {file.name}"
        distinct[name] = Upload(name, file.data)
    return list(distinct.values())
