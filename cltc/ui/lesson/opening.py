"""The problem, the generative story, and the sentence's words."""

import streamlit as st
from markupsafe import Markup

from cltc.analysis.lesson.sentences import sentences
from cltc.analysis.lesson.story import tell
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import FoundWord, Worked, work
from cltc.analysis.top_n import top_and_rest
from cltc.analysis.wording import chance
from cltc.lang.languages import language_name
from cltc.model.model import Model
from cltc.render import markup
from cltc.ui.lesson.layout import followed, note_on_columns, small, step, topic_cell
from cltc.ui.widgets import panels

_TRANSLATIONS_LISTED = 8


def show_idea(steps: WordSteps) -> None:
    model = steps.worked.model
    language = language_name(model.language)
    right = step(
        "Let the whole document choose each word's translation",
        f"We have English labels, {language} documents and a dictionary. It gives a word "
        "**several translations**, and the wrong one points to the wrong class.\n\n"
        "So first guess **what the document is about**, then favour the translations that "
        "English writers use on that topic.",
        # No LaTeX on the first tab: the browser would have to fetch its renderer first.
        symbols=f"We are after **p(*e* | *f*, *F*)**: how likely the {language} word *f* is to "
        "mean the English word *e* in the document *F*.\n\n"
        "These steps follow `co`, the method of *Cross-lingual Text Classification Using "
        "Topic-Dependent Word Probabilities* (Andrade, Tamura, Tsuchida and Sadamasa, NAACL 2015).",
    )
    others = [work(model, example.text) for example in sentences(model)]
    if all(other.text != steps.worked.text for other in others):
        others.insert(0, steps.worked)
    having = [other for other in others if steps.headword in other.headwords]
    lettered = dict(zip("ABC", having, strict=False))
    columns = [steps.under("uniform"), *map(steps.elsewhere, having)]
    with right:
        panels.show_table(
            markup.joined("What does ", followed(steps), " mean here?"),
            (),
            [[markup.strong(letter), _glossed(each, steps)] for letter, each in lettered.items()],
        )
        panels.show_table(
            "",
            ["Translation", "By the dictionary alone", *(f"In sentence {x}" for x in lettered)],
            [
                [markup.strong(name), *(markup.bar(p, f"{p:.2f}") for p in row)]
                for name, *row in zip(steps.columns, *columns, strict=True)
            ],
        )
        note_on_columns(steps)


def _glossed(worked: Worked, steps: WordSteps) -> Markup:
    effects, spans, words = worked.under(), worked.explanation.spans, []
    for place, headword in enumerate(worked.headwords):
        word = markup.foreign(headword, worked.model.language)
        in_question = headword == steps.headword
        words.append(
            markup.glossed(markup.marked(word), "?")
            if in_question
            else markup.glossed(word, "not " * spans[place].negated + effects.gloss(place))
        )
    return markup.in_a_row(words)


def show_story(model: Model) -> None:
    language = language_name(model.language)
    right = step(
        "Pretend that documents are written by rolling dice",
        "1. Roll for a **class** $c$.\n"
        "2. Roll for a **topic** $z$ of that class.\n"
        "3. Roll for each **English word** $e$ from that topic.\n"
        f"4. Roll for each one's **{language} translation** $f$.\n\n"
        "We only ever see the last roll. The next steps run the story backwards.",
        r"p(c, z, E, F) = \upsilon_c \, \pi_{z|c} \prod_{j=1}^{k} "
        r"\vartheta_{e_j|z} \, \theta_{f_j|e_j}",
        symbols=r"The four dice are $\upsilon$ for classes, $\pi$ for topics, $\vartheta$ for "
        r"English words and $\theta$ for translations. Word order plays no part.",
    )
    with right:
        rolled = st.container()
        if st.button("Roll again", icon=":material/casino:"):
            st.session_state.lesson_rolls = st.session_state.get("lesson_rolls", 0) + 1
    story = tell(model, st.session_state.get("lesson_rolls", 0))
    with rolled:
        panels.show_table(
            "One document, rolled with this model's dice",
            (),
            [
                ["1. Class", markup.strong(story.label), f"υ = {small(story.label_probability)}"],
                [
                    "2. Topic",
                    markup.strong(topic_cell(model, story.topic)),
                    f"π = {small(story.topic_probability)}",
                ],
            ],
            range(2, 3),
        )
        panels.show_table(
            "",
            ["3. English word", "ϑ(e|z)", f"4. {language} word", "θ(f|e)"],
            [
                [english, small(in_topic), markup.foreign(source, model.language), small(theta)]
                for english, in_topic, source, theta in story.words
            ],
            range(1, 4, 2),
            total=["All multiplied", "", "", chance(story.log10)],
        )
        if lender := model.record.borrowed_from:
            panels.show_note(f"The first three dice are borrowed from “{lender}”, classes and all.")


def show_words(steps: WordSteps) -> None:
    worked, language = steps.worked, steps.worked.model.language
    right = step(
        "Cut the sentence into words, and look them up",
        "Each word is looked up by its dictionary form. The dictionary says which translations are "
        "**possible**, but not which is right here. A word that it lacks plays no further part, "
        "and neither do **grammar** words.\n\n"
        "**Names and numbers** get their English on the spot. They are a clue only where the "
        "English documents have that name or unit. Negation does not turn a clue round.",
        r"F = (f_1, f_2, \dots, f_k)",
        r"\theta_{f|e} > 0 \;\text{ only for these pairs}",
    )
    words = worked.found_words()
    rows = [_entry(word, language) for word in words if word.kind != "grammar"]
    grammar = [
        markup.glossed(markup.foreign(word.written, language), "".join(word.translations))
        for word in words
        if word.kind == "grammar"
    ]
    with right:
        title = f"This sentence has k = {len(worked.headwords)} words to go by"
        panels.show_table(title, ["As written", "Entry", "Possible translations"], rows)
        if grammar:
            panels.show_table("Left out as grammar", (), [[markup.in_a_row(grammar)]])


def _entry(word: FoundWord, language: str) -> list[Markup]:
    listed, rest = top_and_rest(word.translations, _TRANSLATIONS_LISTED)
    remarks = [f"a {word.kind}"] * (word.kind != "word") + ["negated"] * word.negated
    entry = markup.glossed(
        *(markup.foreign(text, language) for text in (word.headword, word.reading))
    )
    return [
        markup.glossed(markup.foreign(word.written, language), ", ".join(remarks)),
        entry if word.headword else markup.faint("not in the dictionary"),
        markup.joined("; ".join(listed), markup.faint(f"; and {len(rest)} more" * bool(rest))),
    ]
