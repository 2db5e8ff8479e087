"""This browser's models: open, download, delete, or bring back a saved one."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

import streamlit as st

from cltc.errors import InputError
from cltc.model.storage.file import load
from cltc.readers import Upload
from cltc.ui import shell
from cltc.ui.session import library
from cltc.ui.widgets import files
from cltc.ui.widgets.literal import literal, refuse


def manage() -> None:
    # The container keeps the uploader in its place as the first model arrives.
    with st.container():
        if models := library.own_models():
            st.subheader("Your models", anchor=False)
            st.caption("Only this browser can see them. Download one to share it or keep it safe.")
        for listed in reversed(models):
            _show(listed)
    saved = st.expander("Open a downloaded model (.cltc)", type="compact")
    with saved.container(key="saved_model", width=400):
        files.uploader("saved_model", "A saved model", _add_saved)
    for refused, message in st.session_state.pop("saved_model_messages", ()):
        if refused:
            refuse(message)
        else:
            st.success(literal(message))


def _show(listed: library.Listed) -> None:
    with st.container(horizontal=True, vertical_alignment="center", border=True):
        st.text(listed.name, width="stretch")
        st.caption(_details(listed), width="content")
        with st.container(horizontal=True, width="content"):
            explore_button(listed, "Explore", key=f"explore-{listed.id}")
            download_button(
                listed.name, listed.path.read_bytes, "Download", f"download-{listed.id}"
            )
            if st.button("Delete", key=f"delete-{listed.id}"):
                _confirm_deletion(listed)


@st.dialog("Delete this model?")
def _confirm_deletion(listed: library.Listed) -> None:
    st.text(listed.name)
    st.caption("This cannot be undone.")
    with st.container(horizontal=True):
        if st.button("Delete this model", type="primary", key=f"confirm-{listed.id}"):
            library.delete(listed)
            st.rerun()
        if st.button("Keep it"):
            st.rerun()


def explore_button(listed: library.Listed, label: str, key: str, primary: bool = False) -> None:
    if st.button(label, key=key, type="primary" if primary else "secondary"):
        library.select(listed.id)
        st.switch_page(shell.page("explore"))


def download_button(name: str, content: Callable[[], bytes], label: str, key: str) -> None:
    stem = "".join(c if c.isalnum() else "-" for c in name[:80]).strip("-") or "model"
    st.download_button(label, content, f"{stem}.cltc", key=key, on_click="ignore")


def _details(listed: library.Listed) -> str:
    stat = listed.path.stat()
    behind_utc = timedelta(minutes=st.context.timezone_offset or 0)
    saved = datetime.fromtimestamp(stat.st_mtime, UTC) - behind_utc
    return f"{saved:%Y-%m-%d %H:%M} · {max(stat.st_size / 2**20, 0.1):.1f} MB"


def _add_saved(uploads: list[Upload]) -> None:
    messages = st.session_state.saved_model_messages = []
    for upload in uploads:
        try:
            library.select(library.add(load(upload)))
            messages.append((False, f"{upload.name} is now among your models."))
        except InputError as error:
            messages.append((True, str(error)))
