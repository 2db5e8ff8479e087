"""From the words to p(z|F), and on to p(e|f,F)."""

import streamlit as st

from cltc.analysis.inspection.topics import topic_names
from cltc.analysis.lesson.topic_steps import topic_path
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import PAPER
from cltc.analysis.wording import percent
from cltc.model.methods import DEFAULT_METHOD, METHODS
from cltc.render import markup
from cltc.render.charts.topic_path import topic_path_chart
from cltc.ui.lesson.layout import followed, note_on_columns, small, step, topic_cell
from cltc.ui.widgets import panels
from cltc.ui.widgets.drawing import draw


def show_topics(steps: WordSteps) -> None:
    worked = steps.worked
    right = step(
        "Each word is a clue to the topic",
        "Start from how common each topic is. Then, word by word, ask of every topic: **how likely "
        "is it to produce this word**, through any of its translations? Multiply by that, and "
        "rescale so that the topics sum to 100%.",
        r"p(z \mid F) \propto p(z) \prod_{j=1}^{k} p(f_j \mid z)",
        r"p(f \mid z) = \sum_e \vartheta_{e|z} \, \theta_{f|e}",
        r"p(z) = \sum_c \upsilon_c \, \pi_{z|c}",
        symbols="The sign $\\propto$ means “equal once rescaled”. Even an ambiguous word is a "
        "clue, and the order of the words does not change where they end up.",
    )
    model, path, effects = worked.model, topic_path(worked), worked.under()
    words = [f"{word} {effects.gloss(place)}" for place, word in enumerate(worked.headwords)]
    with right:
        read = st.slider("Words read so far", 1, len(words)) if len(words) > 1 else 1
        draw(
            topic_path_chart(path, words, topic_names(model), read),
            "The topics' probabilities after each word",
        )
        rows = [
            [
                topic_cell(model, topic),
                markup.shaded(before, percent(before)),
                f"× {small(likelihood)}",
                markup.shaded(after, percent(after)),
            ]
            for topic, before, likelihood, after in path.update(read - 1)
        ]
        word = markup.foreign(worked.headwords[read - 1], model.language)
        title = markup.joined(f"Word {read}: ", word, f" ({effects.gloss(read - 1)})")
        panels.show_table(
            title, ["Topic", "Before", "p(f|z)", "After rescaling"], rows, range(1, 4)
        )


def show_translation(steps: WordSteps) -> None:
    right = step(
        "The topics choose the translation",
        "Each topic has its own view of what the word means. We are not sure of the topic, so we "
        "**average their views**, each weighted by its probability from the last step.\n\n"
        "**Within one topic**, a translation is likely if the topic often uses that English word, "
        "and if that English word often turns into ours.",
        r"p(e \mid f, F) = \sum_z p(z \mid F) \, p(e \mid f, z)",
        r"p(e \mid f, z) \propto \vartheta_{e|z} \, \theta_{f|e}",
        symbols="The other words act on this one only through $p(z \\mid F)$. "
        "Choose the other example sentence above, and watch the weights change.",
    )
    model, topics = steps.worked.model, steps.in_topics()
    likeliest = int(steps.worked.explanation.topics.argmax())
    with right:
        header = ["Topic", "Weight p(z|F)", *steps.columns]
        panels.show_table(
            markup.joined(followed(steps), ", averaged over the topics"),
            header,
            [
                [topic_cell(model, z), percent(weight), *markup.probabilities(p)]
                for z, weight, p in topics
            ],
            range(1, len(header)),
            total=["In this sentence", "", *markup.probabilities(steps.under(PAPER))],
        )
        panels.show_table(
            markup.joined(followed(steps), " within topic ", topic_cell(model, likeliest)),
            ["Translation e", "ϑ(e|z)", "× θ(f|e)", "= product", "Rescaled: p(e|f,z)"],
            [
                [name, small(phi), small(theta), small(product), *markup.probabilities([share])]
                for name, phi, theta, product, share in steps.products(likeliest)
            ],
            range(1, 5),
        )
        note_on_columns(steps)


def show_methods(steps: WordSteps) -> None:
    right = step(
        "Other ways to weigh the same translations",
        "The paper's Table 1 takes its method apart, to see which part helps. The first three "
        "**ignore the document**: choose the other example sentence, and they stand still.",
        r"\texttt{uniform} \propto 1",
        r"\texttt{freq} \propto p(e)",
        r"\texttt{context-free} \propto p(e) \, \theta^1_{f|e}",
        symbols="$p(e)$ is the word's frequency in English. $\\theta^1$ is a table of its own, "
        "learned like $\\theta$ but with only one topic. `co` is step 4; `co-uni` and `co-freq` "
        "are step 4 with a $\\theta$ that is not learned.",
    )
    rows = [
        [
            markup.glossed(markup.strong(name), method.title),
            *markup.probabilities(steps.under(name)),
            steps.worked.under(name).explanation.label or "",
        ]
        for name, method in reversed(METHODS.items())
        if name != DEFAULT_METHOD
    ]
    terms = {
        "p(e)": steps.term("freq", "phrase", "frequency"),
        "θ¹(f|e)": steps.term("context-free", "table"),
    }
    with right:
        header = ["Method", *steps.columns, "Class"]
        title = markup.joined("p(e|f,F) for ", followed(steps), " under each method")
        panels.show_table(title, header, rows, range(1, len(header) - 1))
        panels.show_table(
            "",
            ["What goes in", *steps.columns[: steps.shown]],
            [[name, *map(small, values)] for name, values in terms.items()],
            range(1, len(header)),
        )
        note_on_columns(steps)
