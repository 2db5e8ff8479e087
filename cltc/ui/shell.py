"""What surrounds every page: navigation and the error boundary."""

from pathlib import Path

import streamlit as st

from cltc import samples
from cltc.errors import InputError
from cltc.ui.widgets.literal import refuse

_TITLES = {
    "explore": "Explore",
    "compare": "Compare",
    "evaluate": "Evaluate",
    "model": "Model",
    "train": "Train",
    "how_it_works": "How it works",
}
_LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 46 24" width="46" height="24">
<text y="19" font-family="sans-serif" font-size="21" font-weight="700" fill="#2b82c2">cltc</text>
</svg>"""


def page(name: str) -> Path:
    """The script of a page, for `st.switch_page` and `st.page_link`."""
    return samples.HOME / "pages" / f"{name}.py"


def main() -> None:
    st.set_page_config(layout="wide", page_icon="🔤")
    st.logo(_LOGO)
    pages = [
        st.Page(page(name), title=title, url_path=name.replace("_", "-"))
        for name, title in _TITLES.items()
    ]
    chosen = st.navigation(pages, position="top")
    import_libraries()
    try:
        chosen.run()
    except InputError as error:
        show_error(error)


def show_error(error: Exception) -> bool:
    """Streamlit calls this for pages, fragments and callbacks, after it logs the traceback."""
    if isinstance(error, InputError):
        refuse(error)
    else:
        st.container(key="fault").error(
            "Something went wrong in cltc. Your files and models are kept. "
            "The server's log has the details."
        )
    return True


def import_libraries() -> None:
    """Every page needs these, and must wait while another thread imports them.

    Altair takes pandas from `sys.modules`, where it would find it half imported.
    """
    import altair  # noqa: F401
    import pandas  # noqa: F401
