"""Both EMs on the teaching corpus, with a slider through their iterations."""

import streamlit as st

from cltc.analysis.lesson.learning import FOLLOWED, learning
from cltc.analysis.lesson.sentences import WRITTEN
from cltc.analysis.wording import percent
from cltc.model.model import Model
from cltc.model.paper.topics import TOPIC_PRIOR, WORD_PRIOR
from cltc.model.paper.translation_table import PAIR_PRIOR
from cltc.render import markup
from cltc.render.charts.curves import em_curve
from cltc.ui.lesson.layout import small, step
from cltc.ui.session import library
from cltc.ui.widgets import panels
from cltc.ui.widgets.drawing import draw
from cltc.ui.widgets.pickers import credit_line


def _teaching_model() -> Model:
    return next(listed for listed in library.sample_models() if listed.id == "teaching").model


def show_topic_learning() -> None:
    right = step(
        "The topics are learned from the English documents",
        "Nobody tells us a document's topic, so the EM algorithm repeats two steps.\n\n"
        "- **E:** guess each document's topic, $q$, from the dice.\n"
        "- **M:** recount the dice from those guesses.",
        r"q_i(z) \propto \pi_{z|c_i} \textstyle\prod_j \vartheta_{e_{ij}|z} \quad (4)",
        r"\vartheta_{e|z} \propto \alpha + \textstyle\sum_i q_i(z) \, n_i(e) \quad (5)",
        r"\pi_{z|c} \propto \beta + \textstyle\sum_{i:\, c_i = c} q_i(z) \quad (6)",
        r"\upsilon_c = n_c \,/\, n \quad (3)",
        symbols="$n_c$ of the $n$ documents have class $c$, and $n_i(e)$ counts $e$ in "
        rf"document $i$. $\alpha = {WORD_PRIOR}$ and $\beta = {TOPIC_PRIOR}$ keep every "
        "probability above zero.\n\n"
        "In this replay of section 3.1, a class's topics start nearly alike, nudged towards where "
        "training ended. **Drag the slider** and watch them draw apart.",
    )
    model = _teaching_model()
    run = learning(model)
    with right:
        number = _iteration("topic_iteration", [each.objective for each in run.topics], first=1)
        now = run.topics[number - 1]
        rows = [
            [
                markup.topic(topic, name),
                markup.shaded(now.posterior[topic], percent(now.posterior[topic])),
                small(now.followed[topic]),
                *markup.probabilities(now.topic_given_class[:, topic].tolist()),
            ]
            for topic, name in enumerate(now.names)
        ]
        header = ["Topic", "q(z) of the document below", f"ϑ({FOLLOWED}|z)"]
        header += [f"π(z|{name})" for name in model.classes]
        counts = model.record.english_documents
        shares = [f"{count}/{sum(counts)}" for count in counts]
        total = ["Class share υ", "", "", *shares]
        panels.show_table(f"After iteration {number}", header, rows, range(1, len(header)), total)
        panels.show_note(f"Labelled {run.label}: “{run.document}”")
    credit_line(model)


def show_table_learning() -> None:
    right = step(
        "The translation table is learned from unlabelled documents",
        "Now the topics stay fixed, and EM reads Japanese documents that have no labels and no "
        "translations.\n\n"
        "- **E:** translate every word in context, as in step 4.\n"
        "- **M:** for each English word, count which Japanese words it turned into.",
        r"N(f, e) = \textstyle\sum_i \sum_{j:\, f_{ij} = f} \; p(e \mid f, F_i)",
        rf"\theta_{{f|e}} \propto {PAIR_PRIOR} + N(f, e)",
        symbols="This is section 3.2. Each English word's θ sums to one, and starts out equal. "
        "The small count that is added keeps any pair from falling to zero.",
    )
    model = _teaching_model()
    run = learning(model)
    with right:
        number = _iteration("table_iteration", [each.objective for each in run.table], first=0)
        now = run.table[number]
        rows = [
            [
                "" if place and now.cells[place - 1].english == cell.english else cell.english,
                markup.foreign(cell.source, model.language),
                f"{cell.expected:.2f}" if number else "",
                markup.bar(cell.theta, f"{cell.theta:.2f}"),
            ]
            for place, cell in enumerate(now.cells)
        ]
        header = ["English word e", "Japanese word f", "Count N(f,e)", "θ(f|e)"]
        panels.show_table(f"After iteration {number}", header, rows, range(2, 3))
        examples = WRITTEN[model.language]
        word = markup.foreign(examples[0].word, model.language)
        panels.show_table(
            markup.joined("So how likely is ", word, f" to mean “{FOLLOWED}”?"),
            (),
            [
                [example.english, markup.bar(p, f"{p:.2f}")]
                for example, p in zip(examples, now.followed, strict=True)
            ],
        )
    credit_line(model)


def _iteration(key: str, objectives: list[float], first: int) -> int:
    left, right = st.columns(2, gap="medium", vertical_alignment="center")
    last = first + len(objectives) - 1
    number = left.slider("EM iteration, on the teaching corpus", first, last, key=key)
    left.caption(
        f"Objective: {objectives[number - first]:,.2f}. It is the log-probability of the "
        "documents, plus the smoothing prior. No iteration lowers it."
    )
    with right:
        draw(em_curve(objectives, first, number, height=150), "The objective after each iteration")
    return number
