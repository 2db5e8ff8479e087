"""The right of Explore's first screen: the selected word."""

import math

import streamlit as st
from markupsafe import Markup

from cltc.analysis.document import sources, word_detail
from cltc.analysis.document.context_effects import ContextEffects, Sense
from cltc.analysis.document.glossing import span_at, word_at
from cltc.analysis.wording import counted, percent, signed
from cltc.model.methods import METHODS
from cltc.render.charts import word as charts
from cltc.render.markup import faint, meter, note, side_by_side, tag
from cltc.render.palette import AGAINST, FOR
from cltc.ui.evaluate import entry
from cltc.ui.explore import fixing
from cltc.ui.explore.place import Place
from cltc.ui.widgets import panels
from cltc.ui.widgets.drawing import draw
from cltc.ui.widgets.lazy_tabs import show_open_tab
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.panels import show_table

FRAGMENT = "word_panel"
PUSHES = 4
_PINNED = "The translation is pinned, so nothing else has a say."


@st.fragment(key=FRAGMENT)
def show(place: Place, effects: ContextEffects) -> None:
    explanation = effects.explanation
    place.write_link(effects)
    word, span = word_at(explanation, place.offset), span_at(explanation, place.offset)
    if word is not None:
        headword, options = effects.headword(word), effects.of(word)
        _translated(effects, word, options)
    elif span is not None:
        headword, options = span.key, []
        story = word_detail.untranslated_story(span)
        panels.show(*_heading(effects, explanation.text[span.start : span.end], "", story))
    else:
        return
    fixing.translation_box(place, headword, [sense.text for sense in options])
    if options and entry.has_documents():
        label = f"See {literal(headword)} in all your documents"
        if st.button(label, type="tertiary", icon=":material/search:"):
            entry.follow(headword)


def _translated(effects: ContextEffects, word: int, options: list[Sense]) -> None:
    explanation, headword = effects.explanation, effects.headword(word)
    share = float(explanation.contributions[word])
    favoured = explanation.target if share >= 0 else explanation.rival
    notes = [f"Evidence for {favoured}: {signed(abs(share))}."] if abs(share) >= 0.005 else []
    notes += sources.word_notes(explanation.model, {each.pair: each.text for each in options})
    span = explanation.spans[word]
    if span.negated:
        notes.append("It is negated here, which the classifier does not see.")
    # A name's or a number's headword is only its folded spelling.
    title = headword if effects.kind(word) == "word" else explanation.text[span.start : span.end]
    panels.show(
        *_heading(effects, title, effects.reading(word), word_detail.story(effects, word)),
        note(" ".join(notes) or "\N{NO-BREAK SPACE}"),
    )
    if len(options) == 1:
        return
    draw(charts.translations(headword, options), f"Translations of {headword}")
    views = {
        "Pushed by": lambda: panels.show(*_pushes(effects, word)),
        "By topic": lambda: _by_topic(effects, word, options),
        "Factors": lambda: panels.show(*_factors(effects, word, options)),
        "Dictionary": lambda: _dictionary(effects, options),
    }
    show_open_tab(views, "detail")


def _heading(effects: ContextEffects, word: str, reading: str, story: str) -> list[Markup]:
    title = tag("span", word, tag("small", reading))
    return [
        note("Selected word. Click any other in the document."),
        tag("div", title, class_="headline", lang=effects.explanation.model.language),
        tag("p", story, class_="story"),
    ]


def _pushes(effects: ContextEffects, word: int) -> list[Markup]:
    explanation, gloss = effects.explanation, effects.gloss(word)
    pushes = word_detail.pushes(effects, word)
    if not pushes:
        if effects.headword(word) in explanation.pins:
            reason = _PINNED
        elif not METHODS[explanation.method].uses_topics:
            reason = "This method does not look at the other words."
        elif explanation.topic is not None:
            reason = "The topic is forced, so the other words have no say."
        else:
            reason = "No single word decides: without any one of them, the translation stays put."
        return [note(reason)]
    towards = [push for push in pushes if push.log_odds > 0][:PUSHES]
    away = [push for push in reversed(pushes) if push.log_odds < 0][:PUSHES]
    weaker = len(pushes) - len(towards) - len(away)
    rest = f" Not shown: {counted(weaker, 'weaker push', 'weaker pushes')}." if weaker else ""
    if not towards:
        rest += f" No one word is needed for “{gloss}”: without it, the rest would do."
    return _tug(
        (f"Towards “{gloss}”", "Away from it"),
        [(push.label, push.log_odds, signed(push.log_odds)) for push in towards + away],
        f"How hard the document's other words push, in log-odds.{rest}",
    )


def _by_topic(effects: ContextEffects, word: int, options: list[Sense]) -> None:
    topics = word_detail.across_topics(effects, word)
    if not topics:
        panels.show(note("This method ignores topics."))
        return
    headword = effects.headword(word)
    draw(charts.by_topic(headword, options, topics), f"Translations of {headword} by topic")
    contrast = ", then in the one that differs most" * (len(topics) > word_detail.LEADING_TOPICS)
    panels.show(note(f"p(e|f,z) in this document's leading topics{contrast}."))


def _factors(effects: ContextEffects, word: int, options: list[Sense]) -> list[Markup]:
    if effects.headword(word) in effects.explanation.pins:
        return [note(_PINNED)]
    ratios = word_detail.factor_ratios(effects, word)
    weighed = [(name, math.log(r), f"×{max(r, 1 / r):,.1f}") for name, r in ratios.items()]
    return _tug(
        (f"For “{options[0].text}”", f"For “{options[1].text}”"),
        [row for row in weighed if row[2] != "×1.0"],
        "How each factor of this method multiplies the odds of the two likeliest translations.",
    )


def _tug(titles: tuple[str, str], pulls: list[tuple[str, float, str]], legend: str) -> list[Markup]:
    """Labelled pulls with their texts: the positive ones on the left, the negative on the right."""
    pulls = sorted(pulls, key=lambda pull: -abs(pull[1]))
    sides = []
    for title, sign, colour in zip(titles, (1, -1), (FOR, AGAINST), strict=True):
        meters = [
            meter(label, abs(size / pulls[0][1]), text, colour)
            for label, size, text in pulls
            if size * sign > 0
        ]
        sides.append([note(title), *(meters or [note("None")])])
    return [side_by_side(*sides), tag("div", note(legend), class_="spaced")]


def _dictionary(effects: ContextEffects, options: list[Sense]) -> None:
    rows = []
    for sense in options:
        forms, readings, names = sources.listing(effects.explanation.model, sense.pair)
        source = faint(" · ".join(readings + names))
        words = tag("span", "; ".join(forms) or sense.text, "\N{EM SPACE}", source)
        rows.append([words, percent(sense.probability), percent(sense.alone)])
    show_table("", ["Translation, reading and source", "Here", "Alone"], rows, range(1, 3))
