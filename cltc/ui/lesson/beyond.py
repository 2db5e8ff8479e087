"""What `co-plus` changes, and where the paper misprints or is silent."""

import math

import streamlit as st

from cltc.analysis.lesson.topic_steps import doubt_when_repeated
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import PAPER
from cltc.analysis.wording import chance
from cltc.render import markup
from cltc.ui.lesson.layout import followed, note_on_columns, step
from cltc.ui.widgets import panels

_REPEATS = (1, 5, 25)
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
- **Words outside the dictionary.** A source word with no translation is left out, and $\vartheta$
  is rescaled over the English words that the dictionary can reach.
- **Starting EM.** Random starts do poorly, so each class's documents are clustered first.
- **Wu et al. (2008).** Its formula could not be obtained, so `context-free` stands in for it.
"""


def show_co_plus(steps: WordSteps) -> None:
    factors = steps.worked.model.factors("co-plus")
    most_words = f"{vars(factors['topic'])['most_words']:g}"
    right = step(
        "co-plus: what this app adds to the paper",
        "1. **More evidence for each translation.** The paper ignores the dictionary's order and "
        "a word's neighbours. `co-plus` adds these and more.\n"
        "2. **Less certainty about the topic.** The paper takes every word as a fresh clue, so a "
        f"long document is far too sure. Here it weighs as {most_words} words at most.\n"
        "3. **A classifier fit for translated text**, which reads differently from native English. "
        "Words that the dictionary relates share their evidence. Given enough unlabelled "
        "documents, it estimates how common each class is among them, and learns from its own "
        "surest guesses.",
        rf"p(z \mid F) \propto p(z) \prod_j p(f_j \mid z)^{{\min(1,\ {most_words}/k)}}",
        symbols="The Evaluate page compares the methods on your own labelled documents.",
    )
    rows = [
        [
            markup.glossed(f"× {factors[name].label}", factors[name].reason),
            *markup.probabilities(running),
        ]
        for name, running in steps.factor_by_factor("co-plus").items()
    ]
    with right:
        header = ["After multiplying in", *steps.columns]
        panels.show_table(
            markup.joined(followed(steps), ", factor by factor: the last one gives p(e|f,F)"),
            header,
            rows,
            range(1, len(header)),
        )
        note_on_columns(steps)
        panels.show_table(
            "The chance left for any topic but the likeliest",
            ["If the sentence is said", *(f"{n} times" if n > 1 else "once" for n in _REPEATS)],
            [[name, *(_doubt(steps, name, n) for n in _REPEATS)] for name in (PAPER, "co-plus")],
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
