"""The entry point for `streamlit run app.py`. The `cltc` command starts the same app."""

import streamlit as st

from cltc.ui import shell

app = st.App(
    shell.main,
    lifespan=shell.lifespan,
    middleware=shell.MIDDLEWARE,
    on_script_error=shell.show_error,
)
