"""What `co-plus` changes, and where the paper misprints or is silent."""

import math

import numpy as np
import streamlit as st
from markupsafe import Markup

from cltc.analysis.lesson.topic_steps import doubt_when_repeated
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import PAPER, Worked
from cltc.analysis.wording import chance
from cltc.model.methods import DEFAULT_METHOD
from cltc.render import markup
from cltc.ui.lesson.classifying import SOFTMAX, show_probabilities
from cltc.ui.lesson.layout import followed, note_on_columns, small, step, with_equations
from cltc.ui.widgets import panels

_REPEATS = (1, 5, 25)
_CLASSIFIER = (
    "**A classifier fit for translated text.** It finds how common each class is among the "
    "unlabelled documents, from which of them resemble each other. Then it learns from its own "
    "surest guesses, and from any corrections.\n\n"
    "**Confidence that follows the evidence.** It is lower when the dictionary lacks many of the "
    "words, and low when the text resembles none of the classes."
)
_MISPRINTS = r"""
| Where | As printed | As meant | Why |
|---|---|---|---|
| Eq. 4 | $\pi_{z \mid c_i} \prod_j \sum_{e_j} \vartheta_{e_j \mid z}$ \
| $\pi_{z \mid c_i} \prod_j \vartheta_{e_j \mid z}$ \
| The English words are observed. Summed over, each factor is 1, and the words would tell nothing. |
| Eq. 6 | $\dfrac{\sum_i 1_c(c_i)\, q(z_i = z)}{\sum_i q(z_i = z)}$ \
| $\dfrac{\sum_i 1_c(c_i)\, q(z_i = z)}{\sum_i 1_c(c_i)}$ \
| As printed it is $p(c \mid z)$. To get $p(z \mid c)$, divide by the class's documents. |
| Section 3.2, M-step | $1_f(f_{j,i})$ | $1_f(f_{i,j})$ | Word $j$ of document $i$, as elsewhere. |
| Section 4 | “to prevent non-zero probabilities” | “to prevent zero probabilities” \
| One unseen word would otherwise rule a topic out. |
| Section 4 | “four different baselines” | three | Table 1 has Wu et al., Freq and Uniform. |
""".replace("\\\n", "")
_SILENCES = r"""
- **Classes.** The paper has two. Here there can be any number.
- **Phrases.** A translation of several words takes the geometric mean of their $\vartheta$, made
  rarer by a constant.
- **Words outside the dictionary.** A name or number stands for its own English. Any other word
  with no translation is left out, and $\vartheta$ is rescaled over the English words that the
  dictionary can reach.
- **Starting EM.** Random starts do poorly, so each class's documents are clustered first.
- **Wu et al. (2008).** Its formula could not be obtained, so `context-free` stands in for it.
"""


def show_co_plus(steps: WordSteps) -> None:
    right = step(
        "co-plus: what this app adds to the paper",
        "**More evidence for each translation.** Each kind of evidence is a factor $g$. The "
        "translations start equal, and the factors are multiplied in, one after another.",
        r"p(e \mid f, F) \propto \prod_m g_m(e, f, F)",
        symbols=_CLASSIFIER,
    )
    every = steps.factor_by_factor(DEFAULT_METHOD)
    idle = [row.factor.label for row in every if np.allclose(row.multipliers, 1)]
    rows = [
        [markup.glossed(factor.label, factor.reason), *map(_multiplied, multipliers, after)]
        for factor, multipliers, after in every
        if factor.label not in idle
    ]
    with right:
        if rows:
            header = ["Factor, and the shares after it", *steps.columns]
            title = ", factor by factor: the last row is what Explore shows"
            panels.show_table(
                markup.joined(followed(steps), title), header, rows, range(1, len(header))
            )
        note_on_columns(steps)
        if idle:
            panels.show_note(f"No say on this word: {'; '.join(idle)}.")
        with st.expander("How sure it is of the class"):
            _show_confidence(steps.worked)
        if topics := steps.worked.model.factors(DEFAULT_METHOD).get("topic"):
            with st.expander("How its topics differ from the paper's"):
                _show_tempering(steps, vars(topics)["power"], vars(topics)["most_words"])


def _show_confidence(worked: Worked) -> None:
    here, usual = worked.scale(DEFAULT_METHOD)
    st.markdown(
        with_equations(
            f"As in step 6, but the scale depends on the text. It starts from {usual:.2f}, and "
            f"the evidence in this sentence leaves $s = {here:.2f}$.",
            SOFTMAX,
        )
    )
    show_probabilities(worked, DEFAULT_METHOD)


def _multiplied(multiplier: float, probability: float) -> Markup:
    times = markup.tag("span", f"× {small(multiplier)}", class_="cltc-times")
    return markup.joined(times, *markup.probabilities([probability]))


def _show_tempering(steps: WordSteps, power: float, most_words: float) -> None:
    st.markdown(
        with_equations(
            "The **lift** $\\lambda_{e|z}$ takes the place of $\\vartheta$. It is how many times "
            "more topic $z$ uses $e$ than the whole corpus does, smoothed, and raised to the power "
            f"{power:g}. In place of $\\theta$ stands $q$, the product of the factors that ignore "
            "the other words, rescaled to sum to one.",
            r"\ell(f, z) = \textstyle\sum_e q(e \mid f) \, \lambda_{e|z}",
            r"p(z \mid F) \propto p(z) \textstyle\prod_j \ell(f_j, z)^"
            rf"{{\min(1,\ {most_words:g}/k)}}",
            r"g_\text{topics} = \textstyle\sum_z p(z \mid F) \, \lambda_{e|z} \,/\, \ell(f, z)",
            symbols="The paper takes every word as a fresh clue, so a long document is far too "
            f"sure of its topic. Here its $k$ words weigh as {most_words:g} at most.",
        )
    )
    panels.show_table(
        "The chance left for any topic but the likeliest",
        ["If the sentence is said", *(f"{n} times" if n > 1 else "once" for n in _REPEATS)],
        [[name, *(_doubt(steps, name, n) for n in _REPEATS)] for name in (PAPER, DEFAULT_METHOD)],
        range(1, len(_REPEATS) + 1),
    )


def _doubt(steps: WordSteps, method: str, times: int) -> str:
    doubt = doubt_when_repeated(steps.worked, method, times)
    return chance(math.log10(doubt)) if doubt else "0%"


def show_misprints() -> None:
    st.subheader("Where the paper misprints", anchor=False)
    st.markdown(_MISPRINTS)
    st.subheader("Where it is silent, and what this app does", anchor=False)
    st.markdown(_SILENCES)
