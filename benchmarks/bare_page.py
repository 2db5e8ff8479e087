"""The yardstick for the app: a Streamlit page with one Altair chart."""

import altair as alt
import pandas as pd
import streamlit as st

st.button("Rerun")
turn = st.session_state.turn = st.session_state.get("turn", 0) + 1
rows = pd.DataFrame({"word": [f"{turn}-{n}" for n in range(6)], "share": range(1, 7)})
st.altair_chart(alt.Chart(rows).mark_bar().encode(y="word", x="share"))
