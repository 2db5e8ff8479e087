"""Starting the app."""

import os
import runpy
import sys
from pathlib import Path

from cltc import samples
from cltc.errors import InputError
from cltc.ui.session.store import SHARED_VARIABLE


def start(streamlit_options: list[str], models: Path | None) -> None:
    """Serve the app until it is interrupted. `models` is a folder to offer to every visitor."""
    if models is not None:
        if not models.is_dir():
            raise InputError(f"{models} is not a folder. Give --models a folder of .cltc files.")
        os.environ[SHARED_VARIABLE] = str(models.resolve())
    sys.argv = ["streamlit", "run", str(samples.HOME / "app.py"), *streamlit_options]
    runpy.run_module("streamlit", run_name="__main__")
