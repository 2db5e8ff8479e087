"""The right of Explore's first screen: the selected word."""

import streamlit as st

from cltc.analysis import word_detail
from cltc.analysis.senses import Sense, Senses
from cltc.analysis.wording import percent, signed
from cltc.charts import word as charts
from cltc.charts.palette import AGAINST, FOR
from cltc.model.methods import METHODS
from cltc.ui import panels
from cltc.ui.drawing import draw
from cltc.ui.explore.place import Place
from cltc.ui.lazy_tabs import show_open_tab
from cltc.ui.literal import counted
from cltc.ui.panels import meter, note
from cltc.ui.tables import Html, faint, show_table, tag

FRAGMENT = "word_panel"
PUSHES = 4


@st.fragment(key=FRAGMENT)
def show(place: Place, senses: Senses) -> None:
    word = place.word or 0
    options, headword = senses.of(word), senses.headword(word)
    place.write_link(senses)
    panels.show(*_heading(senses, word))
    draw(charts.translations(headword, options), "Translation probabilities of the selected word")
    views = {
        "Pushed by": lambda: panels.show(*_pushes(senses, word)),
        "By topic": lambda: _by_topic(senses, word, options),
        "Factors": lambda: _factors(senses, word, options),
        "Dictionary": lambda: _dictionary(senses, options),
    }
    show_open_tab(views, "view")
    _pin(place, headword, options)


def _heading(senses: Senses, word: int) -> list[Html]:
    explanation, model = senses.explanation, senses.explanation.model
    title = tag("span", senses.headword(word), tag("small", senses.reading(word)))
    share = float(explanation.contributions[word])
    favoured = explanation.target if share >= 0 else explanation.rival
    notes = [f"Evidence for {favoured}: {signed(abs(share))}."] if abs(share) >= 0.005 else []
    for name, glosses in word_detail.supplemented(model, senses.of(word)).items():
        notes.append(f"From {name}: {', '.join(glosses)}.")
    return [
        note("Selected word. Click any other in the document."),
        tag("div", title, kind="headline", lang=model.language),
        tag("p", word_detail.story(senses, word), kind="story"),
        note(" ".join(notes) or "\N{NO-BREAK SPACE}"),
    ]


def _pushes(senses: Senses, word: int) -> list[Html]:
    explanation, gloss = senses.explanation, senses.gloss(word)
    pushes = word_detail.pushes(senses, word)
    if not pushes:
        if len(senses.of(word)) == 1 or senses.headword(word) in explanation.pins:
            reason = "There is no choice of translation here."
        elif not METHODS[explanation.method].uses_topics:
            reason = "This method does not look at the other words."
        elif explanation.topic is not None:
            reason = "The topic is forced, so the other words have no say."
        else:
            reason = "No single word decides: without any one of them, the translation stays put."
        return [note(reason)]
    towards = [push for push in pushes if push.log_odds > 0][:PUSHES]
    away = [push for push in reversed(pushes) if push.log_odds < 0][:PUSHES]
    longest = max(abs(push.log_odds) for push in pushes)

    def side(title: str, some: list[word_detail.Push], colour: str) -> list[Html]:
        meters = [
            meter(f"{headword} {english}", abs(size) / longest, signed(size), colour)
            for headword, english, size in some
        ]
        return [note(title), *(meters or [note("None")])]

    weaker = len(pushes) - len(towards) - len(away)
    rest = f" Not shown: {counted(weaker, 'weaker push', 'weaker pushes')}." if weaker else ""
    return [
        panels.side_by_side(side(f"Towards “{gloss}”", towards, FOR), side("Away", away, AGAINST)),
        tag("div", note(f"What each word adds to the log-odds.{rest}"), kind="spaced"),
    ]


def _by_topic(senses: Senses, word: int, options: list[Sense]) -> None:
    topics = word_detail.across_topics(senses, word)
    if not topics:
        panels.show(note("This method ignores topics."))
        return
    draw(charts.by_topic(options, topics), "Translation probabilities in each topic")
    contrast = ", then in the one that differs most" * (len(topics) > word_detail.LEADING_TOPICS)
    panels.show(note(f"p(e|f,z) in this document's leading topics{contrast}."))


def _factors(senses: Senses, word: int, options: list[Sense]) -> None:
    if len(options) == 1 or senses.headword(word) in senses.explanation.pins:
        panels.show(note("There is no choice of translation here."))
    elif ratios := word_detail.factor_ratios(senses, word):
        panels.show(note(f"Why “{options[0].text}” and not “{options[1].text}”?"))
        draw(charts.factors(ratios), "The factors behind the likeliest translation")
    else:
        panels.show(note("This method weighs nothing: all translations are equal."))


def _dictionary(senses: Senses, options: list[Sense]) -> None:
    rows = []
    for sense in options:
        forms, readings, names = word_detail.listing(senses.explanation.model, sense.pair)
        source = faint(" · ".join(readings + names))
        words = tag("span", "; ".join(forms) or sense.text, " ", source)
        rows.append([words, percent(sense.probability), percent(sense.alone)])
    show_table("", ["Translation, reading and source", "Here", "Alone"], rows, range(1, 3))


def _pin(place: Place, headword: str, options: list[Sense]) -> None:
    def pin() -> None:
        place.pins.pop(headword, None)
        if st.session_state.pin in glosses:
            place.pins[headword] = st.session_state.pin
        st.rerun()

    glosses = [sense.text for sense in options]
    st.session_state.pin = place.pins.get(headword)
    st.selectbox(
        "Pin a translation",
        glosses,
        index=None,
        key="pin",
        on_change=pin,
        placeholder="What if it meant…? Pin a translation",
        label_visibility="collapsed",
        disabled=len(options) == 1,
    )
