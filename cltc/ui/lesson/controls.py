"""The model and the sentence that a step works on, and the word that it follows."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from cltc.analysis.document.sources import credit_sentences
from cltc.analysis.lesson.sentences import Sentence, sentences
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import MOST_WORDS, Worked, work
from cltc.lang.languages import language_name
from cltc.model.model import Model
from cltc.ui.session import view
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.pickers import credit_line, model_picker, show_credits

_COLUMNS = [3, 6, 3]


@dataclass
class _Choice:
    text: str
    word: str


def on_model(show: Callable[[Model], None]) -> Callable[[], None]:
    """A tab with the model picker above it."""

    def tab() -> None:
        with st.columns(_COLUMNS)[0]:
            model = model_picker().model
        show(model)
        credit_line(model)

    return tab


def on_sentence(show: Callable[[WordSteps], None]) -> Callable[[], None]:
    """A tab with the model, the sentence and the word to follow above it."""

    def tab() -> None:
        model_column, sentence_column, word_column = st.columns(_COLUMNS)
        with model_column:
            chosen = model_picker()
        model, examples = chosen.model, sentences(chosen.model)
        choice = _choice(chosen.id, examples)
        with sentence_column:
            _sentence_input(model, choice)
        worked = work(model, choice.text)
        with word_column:
            steps = _word_picker(worked, choice, examples[0].word)
        number = _example_picker(choice, examples)
        if steps and number is not None and chosen.origin == "sample":
            view.link(sentence=str(number + 1), word=steps.headword)
        else:
            view.link(sentence=view.private(), word=None)
        if worked.shortened:
            st.caption(f"Only the first {MOST_WORDS} words are used. Explore reads whole texts.")
        if steps:
            show(steps)
        else:
            st.info(
                f"{literal(worked.explanation.reason)} Edit the sentence, or choose an example."
            )
        show_credits([*credit_sentences(model), *(steps.notes if steps else [])])

    return tab


def _choice(model_id: str, examples: list[Sentence]) -> _Choice:
    key, state = f"lesson_{model_id}", view.state()
    link = view.opened_with("sentence")
    for number, example in enumerate(examples, 1):
        if link.get("sentence") == str(number):
            state[key] = _Choice(example.text, link.get("word", ""))
    return state.setdefault(key, _Choice(examples[0].text, ""))


def _sentence_input(model: Model, choice: _Choice) -> None:
    st.session_state.lesson_sentence = choice.text
    st.text_input(
        f"A short {language_name(model.language)} sentence: edit it and press Enter",
        key="lesson_sentence",
        on_change=lambda: setattr(choice, "text", st.session_state.lesson_sentence),
    )


def _example_picker(choice: _Choice, examples: list[Sentence]) -> int | None:
    """Returns which example the sentence is."""

    def load() -> None:
        if (number := st.session_state.lesson_example) is not None:
            choice.text, choice.word = examples[number].text, examples[number].word

    current = (number for number, example in enumerate(examples) if example.text == choice.text)
    st.session_state.lesson_example = next(current, None)
    return st.pills(
        "Example sentences",
        range(len(examples)),
        format_func=lambda number: literal(examples[number].english),
        key="lesson_example",
        on_change=load,
        label_visibility="collapsed",
    )


def _word_picker(worked: Worked, choice: _Choice, usual: str) -> WordSteps | None:
    """None if the sentence has no word that the model can use."""
    if worked.explanation.reason:
        st.selectbox("Word to follow", [], disabled=True)
        return None
    headwords, effects = worked.headwords, worked.under()
    word = worked.word_to_follow(choice.word, usual)
    st.session_state.lesson_word = headwords[word]
    st.selectbox(
        "Word to follow",
        list(dict.fromkeys(headwords)),
        format_func=lambda headword: f"{headword} ({effects.gloss(headwords.index(headword))})",
        key="lesson_word",
        on_change=lambda: setattr(choice, "word", st.session_state.lesson_word),
    )
    return WordSteps(worked, word)
