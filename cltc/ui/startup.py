"""What the server does when it starts, and while it runs, for no visitor in particular."""

import asyncio
import pkgutil
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

import streamlit as st

from cltc import samples, ui
from cltc.readers import suggest_language
from cltc.ui import shell
from cltc.ui.session import library, visitor

_SWEEP_SECONDS = 60.0


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    threading.Thread(target=_warm, daemon=True).start()
    print(f"cltc is running at {address()}. Press Ctrl+C to stop it.", flush=True)
    if not st.get_option("server.headless"):
        # Streamlit does this for a plain script, but not for an `st.App`.
        threading.Thread(target=webbrowser.open, args=(address(),), daemon=True).start()
    sweeping = asyncio.create_task(_sweep())
    yield
    sweeping.cancel()


def address() -> str:
    """What a visitor types."""
    host, listening = st.get_option("browser.serverAddress"), st.get_option("server.address")
    if host == "localhost" and listening not in (None, "127.0.0.1", "0.0.0.0", "::"):
        host = f"[{listening}]" if ":" in listening else listening
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    path = st.get_option("server.baseUrlPath").strip("/")
    return f"{scheme}://{host}:{st.get_option('browser.serverPort')}/{path}".rstrip("/")


async def _sweep() -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        visitor.forget_idle()


def _warm() -> None:
    """Load the first screen's needs while the browser fetches its scripts, then other pages'."""
    shell.import_libraries()
    for listed in library.sample_models():
        if listed.id == library.DEFAULT_MODEL:
            listed.model.classify(samples.examples(listed.id)[0].documents[0].text)
    for module in pkgutil.walk_packages(ui.__path__, "cltc.ui."):
        import_module(module.name)
    suggest_language(["Checking an upload's language needs a model too."])
