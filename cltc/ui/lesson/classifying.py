"""From the translations to expected counts, and on to the class."""

from markupsafe import Markup

from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import PAPER, Worked
from cltc.analysis.top_n import top_and_rest
from cltc.analysis.wording import counted, percent, signed
from cltc.render import markup
from cltc.render.palette import AGAINST, FOR, class_colours
from cltc.ui.lesson.layout import step
from cltc.ui.widgets import panels

SOFTMAX = r"p(c \mid F) \propto \exp(s \cdot \mathrm{score}_c)"
_COUNT_ROWS = 13
_TERM_ROWS = 7
_CLASS_ROWS = 3


def show_counts(steps: WordSteps) -> None:
    right = step(
        "Count the English words, in fractions",
        "We never commit to one translation. Each word has **one vote, and splits it** among its "
        "translations by their probabilities. Adding up the votes gives an English document in "
        "which a word can occur 0.7 times.",
        r"\mathbb{E}[\mathrm{count}(e) \mid F] = \sum_{j=1}^{k} p(e \mid f_j, F) \quad (2)",
        symbols="This is the average count over every possible translation of the sentence. "
        "Equation 1 is the same sum without the document: $p(e \\mid f_j)$. A phrase shares its "
        "part equally among its words.",
    )
    language, counts = steps.worked.model.language, steps.worked.counts
    largest = max(counts[0].expected, 1)

    def vote(headword: str, share: float) -> Markup:
        word = markup.foreign(headword, language)
        word = markup.marked(word) if headword == steps.headword else word
        return markup.joined(word, f" {share:.2f}")

    top, rest = top_and_rest(counts, _COUNT_ROWS)
    rows = [
        [
            term.english,
            markup.in_a_row(vote(*giver) for giver in term.givers),
            markup.bar(term.expected / largest, f"{term.expected:.2f}"),
        ]
        for term in top
    ]
    if rest:
        count = sum(term.expected for term in rest)
        label = markup.faint(counted(len(rest), "other word"))
        rows.append([label, "", markup.bar(count / largest, f"{count:.2f}")])
    with right:
        panels.show_table(
            "The sentence as the classifier sees it",
            ["English word", "Votes from", "Expected count"],
            rows,
            total=["Total", "one vote a word", f"{sum(term.expected for term in counts):.2f}"],
        )


def show_class(steps: WordSteps) -> None:
    worked, idf = steps.worked, steps.worked.idf
    right = step(
        "An English classifier does the rest",
        "Any classifier trained on the English documents can read these counts. The paper's is a "
        "linear SVM.\n\n"
        "Each count becomes a **feature**: repeats are damped, and rare words stressed. Each class "
        "has a **weight** for every word, and the class with the highest score wins.",
        r"x_e = \ln(1 + \mathrm{count}_e) \cdot \mathrm{idf}_e \,/\, L",
        r"\mathrm{score}_c = b_c + \sum_e w_{c,e} \, x_e",
        SOFTMAX,
        symbols="$\\mathrm{idf}$ is larger for words in fewer English documents, and "
        f"$L = {worked.length:.2f}$ scales $x$ to length one. The table subtracts the runner-up's "
        "weights and bias $b$ from the winner's. "
        f"The scale $s = {worked.scale()[0]:.2f}$ sets how sure the model is.",
    )
    explanation = worked.explanation
    ranked = sorted(worked.counts, key=lambda term: -abs(term.contribution))
    largest = max(abs(ranked[0].contribution), 1e-9)

    def pull(value: float) -> Markup:
        return markup.shaded(abs(value) / largest, signed(value), FOR if value > 0 else AGAINST)

    top, rest = top_and_rest(ranked, _TERM_ROWS)
    blank = [""] * 4
    rows = [
        [
            e.english,
            *(f"{n:.2f}" for n in (e.expected, idf[e.english], e.feature)),
            signed(e.weight),
            pull(e.contribution),
        ]
        for e in top
    ]
    if rest:
        others = sum(term.contribution for term in rest)
        rows.append([markup.faint(counted(len(rest), "other word")), *blank, pull(others)])
    rows.append([markup.faint("bias"), *blank, pull(explanation.bias or 0)])
    with right:
        panels.show_table(
            f"Why “{explanation.target}”, and not “{explanation.rival}”",
            ["English word", "Count", "idf", "Feature x", "× weight w", "= for or against"],
            rows,
            range(1, 6),
            total=["Lead in score", *blank, signed(explanation.score or 0)],
        )
        show_probabilities(worked, PAPER)
        if worked.model.record.borrowed_from:
            panels.show_note(
                "This model has no English documents. Its SVM learned from words that stand for "
                "each class."
            )


def show_probabilities(worked: Worked, method: str) -> None:
    model, explanation = worked.model, worked.under(method).explanation
    colours = class_colours(model.classes)
    scores = dict(zip(model.classes, explanation.inference.scores[0].tolist(), strict=True))
    ranked = sorted(explanation.probabilities.items(), key=lambda item: -item[1])
    top, rest = top_and_rest(ranked, _CLASS_ROWS)
    rows = [[c, signed(scores[c]), markup.bar(p, percent(p), colours[c])] for c, p in top]
    if rest:
        others = markup.faint(counted(len(rest), "other class", "other classes"))
        rows.append([others, "", percent(sum(p for _, p in rest))])
    panels.show_table("", ["Class", "Score", "Probability"], rows, range(1, 2))
    if not explanation.fits:
        panels.show_note("The sentence fits none of the classes. The first is only the nearest.")
