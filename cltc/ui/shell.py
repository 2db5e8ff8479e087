"""What surrounds every page: navigation, the error boundary and the warm start."""

import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from cltc import samples
from cltc.errors import InputError
from cltc.render import markup
from cltc.ui.session import library, visitor
from cltc.ui.widgets.literal import refuse

MIDDLEWARE = [Middleware(visitor.with_cookie)]

_TITLES = {
    "explore": "Explore",
    "compare": "Compare",
    "evaluate": "Evaluate",
    "model": "Model",
    "train": "Train",
    "how_it_works": "How it works",
}
_STYLE = """<style>
[data-testid="stMainBlockContainer"] { padding-inline: 2rem; max-width: 110rem; }
[data-testid="stCaptionContainer"] { opacity: 0.78; }
/* Streamlit's own table export would let users' text run as a formula in Excel. */
button[aria-label="Download as CSV"] { display: none; }
[data-testid="stElementContainer"]:has(#one-entry-a-page) { display: none; }
</style>"""
# Streamlit adds a history entry whenever the link changes, so Back would seem to do nothing.
_ONE_ENTRY_A_PAGE = """<span id="one-entry-a-page"></span><script>
history.pushState = (state, title, url) => {
    const samePage = new URL(url, location).pathname === location.pathname;
    History.prototype[samePage ? "replaceState" : "pushState"].call(history, state, title, url);
};
</script>"""
_LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 46 24" width="46" height="24">
<text y="19" font-family="sans-serif" font-size="21" font-weight="700" fill="#2b82c2">cltc</text>
</svg>"""


def page(name: str) -> Path:
    """The script of a page, for `st.switch_page` and `st.page_link`."""
    return samples.HOME / "pages" / f"{name}.py"


def main() -> None:
    st.set_page_config(layout="wide", page_icon="🔤")
    st.html(_STYLE + str(markup.STYLE))
    st.html(_ONE_ENTRY_A_PAGE, unsafe_allow_javascript=True)
    st.logo(_LOGO)
    pages = [
        st.Page(page(name), title=title, url_path=name.replace("_", "-"))
        for name, title in _TITLES.items()
    ]
    chosen = st.navigation(pages, position="top")
    _import_libraries()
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


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    threading.Thread(target=_warm, daemon=True).start()
    if not st.get_option("server.headless"):
        # Streamlit does this for a plain script, but not for an `st.App`.
        threading.Thread(target=webbrowser.open, args=(_address(),), daemon=True).start()
    yield


def _address() -> str:
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    host, port = st.get_option("browser.serverAddress"), st.get_option("browser.serverPort")
    return f"{scheme}://{host}:{port}/{st.get_option('server.baseUrlPath').strip('/')}"


def _warm() -> None:
    """Load what the first screen needs while the browser is still fetching its scripts."""
    _import_libraries()
    for listed in library.sample_models():
        if listed.id == library.DEFAULT_MODEL:
            listed.model.classify(samples.examples(listed.id)[0].documents[0].text)


def _import_libraries() -> None:
    """Every page needs these, and must wait while another thread imports them.

    Altair takes pandas from `sys.modules`, where it would find it half imported.
    """
    import altair  # noqa: F401
    import pandas  # noqa: F401
