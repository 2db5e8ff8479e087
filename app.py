"""The entry point for `streamlit run app.py`. The `cltc` command starts the same app."""

import streamlit as st

from cltc.ui import middleware, shell, startup

app = st.App(
    shell.main,
    lifespan=startup.lifespan,
    middleware=middleware.MIDDLEWARE,
    on_script_error=shell.show_error,
)
