"""The sentence that every step works on, and the word that they follow."""

import streamlit as st

from cltc.analysis.lesson.sentences import Sentence
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import Worked
from cltc.lang.languages import language_name
from cltc.ui.session.library import Listed
from cltc.ui.session.view import link
from cltc.ui.session.visitor import memory
from cltc.ui.widgets.literal import literal


def sentence_input(chosen: Listed, examples: list[Sentence]) -> str:
    if "lesson_word" not in st.session_state:
        _follow_link(chosen, examples)
    st.session_state.lesson_sentence = _sentence(chosen, examples)
    return st.text_input(
        f"A short {language_name(chosen.model.language)} sentence: edit it and press Enter",
        key="lesson_sentence",
        on_change=lambda: _keep(chosen, st.session_state.lesson_sentence),
    )


def example_picker(chosen: Listed, examples: list[Sentence]) -> None:
    def load() -> None:
        if (number := st.session_state.lesson_example) is not None:
            _keep(chosen, examples[number].text)
            st.session_state.lesson_word = examples[number].word

    text = _sentence(chosen, examples)
    current = (number for number, example in enumerate(examples) if example.text == text)
    st.session_state.lesson_example = next(current, None)
    st.pills(
        "Example sentences",
        range(len(examples)),
        format_func=lambda number: literal(examples[number].english),
        key="lesson_example",
        on_change=load,
        label_visibility="collapsed",
    )


def word_picker(worked: Worked, examples: list[Sentence]) -> WordSteps | None:
    """None if the sentence has no word that the model can use."""
    if worked.explanation.reason:
        st.selectbox("Word to follow", [], disabled=True)
        return None

    def remember() -> None:
        st.session_state.lesson_word = st.session_state.lesson_word_picker

    headwords, effects = worked.headwords, worked.under()
    word = worked.word_to_follow(st.session_state.lesson_word, examples[0].word)
    st.session_state.lesson_word_picker = headwords[word]
    st.selectbox(
        "Word to follow",
        list(dict.fromkeys(headwords)),
        format_func=lambda headword: f"{headword} ({effects.gloss(headwords.index(headword))})",
        key="lesson_word_picker",
        on_change=remember,
    )
    return WordSteps(worked, word)


def link_to(chosen: Listed, examples: list[Sentence], steps: WordSteps | None) -> None:
    """Only a sample's own sentences go into the URL, by number."""
    texts = [example.text for example in examples]
    if steps and chosen.origin == "sample" and steps.worked.text in texts:
        link(sentence=str(texts.index(steps.worked.text) + 1), word=steps.headword)
    else:
        link(sentence=None, word=None)


def _follow_link(chosen: Listed, examples: list[Sentence]) -> None:
    st.session_state.lesson_word = st.query_params.get("word", "")
    for number, example in enumerate(examples, 1):
        if st.query_params.get("sentence") == str(number):
            _keep(chosen, example.text)


def _sentence(chosen: Listed, examples: list[Sentence]) -> str:
    return memory().get(f"lesson_sentence_{chosen.id}", examples[0].text)


def _keep(chosen: Listed, text: str) -> None:
    memory()[f"lesson_sentence_{chosen.id}"] = text
