"""Looking up a word, and the words whose meaning depends most on the topic."""

import streamlit as st

from cltc import samples
from cltc.analysis.inspection import lookup
from cltc.analysis.inspection.topic_translations import TopicSense, topic_dependent
from cltc.analysis.inspection.topics import english_words, topic_names
from cltc.analysis.top_n import top_and_rest
from cltc.analysis.wording import counted
from cltc.lang.languages import language_name
from cltc.model.arrays import Floats
from cltc.model.methods import DEFAULT_METHOD, METHODS
from cltc.model.model import Model
from cltc.render import markup
from cltc.ui.session import view
from cltc.ui.session.library import Listed
from cltc.ui.widgets import panels
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.pickers import method_picker

_COLUMNS = 5
_TOPIC_ROWS = 9
_MOST_MATCHES = 30
_SUGGESTIONS = 4
_LONGEST_QUERY = 100


def show_lookup(chosen: Listed) -> None:
    model = chosen.model
    language = language_name(model.language)
    left, right = st.columns([3, 2], vertical_alignment="bottom")
    with right:
        method = method_picker()
    key, suggestions = f"lookup_{chosen.id}", _suggestions(chosen)
    if (word := view.opened_with("word").get("word")) and not view.is_private(word):
        view.state()[key] = word[:_LONGEST_QUERY]
    query = left.text_input(
        f"A word in {language} or in English",
        max_chars=_LONGEST_QUERY,
        **view.kept(key, next(iter(suggestions), "")),
    ).strip()
    if suggestions:
        st.session_state.suggestion = query if query in suggestions else None
        st.pills(
            "Words to try",
            suggestions,
            format_func=literal,
            key="suggestion",
            on_change=lambda: view.state().update({key: st.session_state.suggestion or query}),
            label_visibility="collapsed",
        )
    sources = lookup.find_sources(model, query)[:_MOST_MATCHES]
    english = lookup.english_word(model, query, method)
    # Only a word of a sample's dictionary goes into the URL.
    listed = query in map(model.headword, sources) or (english and english.counterparts)
    view.link(word=query if listed and chosen.origin == "sample" else view.private())
    if not query:
        st.info(f"Type a {language} or an English word to see its translations in each topic.")
    elif not sources and not english:
        st.info(
            "Neither the dictionary nor the English documents have this word. "
            "Try another spelling, or a single word."
        )
    else:
        st.caption(
            "These figures are for a word on its own. In a document, co-plus also weighs the words "
            "around it, so Explore can differ even when it is given the topic."
            if METHODS[method].uses_topics
            else f"`{method}` ignores topics, so every topic gives the same figures."
        )
    if sources:
        source = sources[0]
        if len(sources) > 1:
            label = f"{counted(len(sources), 'word')} match"
            source = st.selectbox(label, sources, format_func=model.headword)
        _show_source_word(model, source, method)
    if english:
        _show_english_word(model, english)


def show_topic_dependent(model: Model) -> None:
    left, right = st.columns([3, 2], vertical_alignment="bottom")
    left.caption(
        "Common words, ranked by how much the topic tells about their translation (mutual "
        "information, in bits)."
    )
    with right:
        method = method_picker()
    if not METHODS[method].uses_topics:
        st.info(f"`{method}` ignores topics, so no word changes. Choose `co-plus` or `co`.")
        return
    if not (contrasts := topic_dependent(model, method)):
        st.info(
            "No common word changes its likeliest translation with the topic. That takes several "
            "topics, and a dictionary that gives words several translations."
        )
        return
    names = topic_names(model)

    def cell(meaning: TopicSense) -> str:
        label = markup.joined(f"{meaning.probability:.2f} ", markup.strong(meaning.translation))
        topic = markup.topic(meaning.topic, names[meaning.topic])
        return markup.glossed(markup.bar(meaning.probability, label), topic)

    rows = [
        (markup.foreign(word, model.language), *map(cell, meanings), f"{bits:.2f}")
        for word, bits, meanings in contrasts
    ]
    header = ("Word", "In the topic that uses it most", "But in this one", "Bits")
    panels.show_table("", header, rows, figures=range(3, 4))


def _suggestions(chosen: Listed) -> list[str]:
    """Words that change meaning, and one English word to show that those work too."""
    examples = [pair.word for pair in samples.examples(chosen.id)]
    contrasts = [] if examples else topic_dependent(chosen.model, DEFAULT_METHOD)
    words = list(dict.fromkeys(examples + [each.headword for each in contrasts]))
    return [*words[:_SUGGESTIONS], *english_words(chosen.model)[0][:1]]


def _show_source_word(model: Model, source: int, method: str) -> None:
    found = lookup.source_word(model, source, method)
    word = markup.foreign(found.word, model.language)
    reading = markup.foreign(", ".join(lookup.readings(model, source)), model.language)
    title = markup.joined("What ", word, " ", markup.faint(reading), " means in each topic")
    shown, rest = top_and_rest(found.counterparts, _COLUMNS)
    columns = shown + [f"{len(rest)} more"] * bool(rest)
    _show_across_topics(model, found, title, columns, found.folded(len(shown)))
    if rest:
        panels.show_note(f"The other translations: {'; '.join(rest)}.")
    for note in found.notes:
        panels.show_note(note)


def _show_english_word(model: Model, found: lookup.AcrossTopics) -> None:
    language = language_name(model.language)
    title = f"How likely each {language} word is to mean “{found.word}” in each topic"
    if not found.counterparts:
        title = f"No {language} word in the dictionary means “{found.word}”. Its topics in English:"
    columns = [markup.foreign(word, model.language) for word in found.counterparts[:_COLUMNS]]
    _show_across_topics(model, found, title, list(columns), found.leading(_COLUMNS))
    if rest := found.counterparts[_COLUMNS:]:
        listed, more = top_and_rest(rest, _MOST_MATCHES)
        words = markup.foreign(", ".join(listed), model.language)
        panels.show_note("Less usual: ", words, f", and {len(more)} more." if more else ".")


def _show_across_topics(
    model: Model, found: lookup.AcrossTopics, title: str, columns: list[str], table: Floats
) -> None:
    """`table` has a row for each of `columns`: its figure over all topics, then in each one."""
    names, most = topic_names(model), found.uses.max()
    overall, *by_topic = (markup.probabilities(row) for row in table.T.tolist())
    header = ["Topic", "Share of the word's uses", *columns]

    def row(topic: int) -> list[str]:
        uses = markup.bar(found.uses[topic] / most, f"{found.uses[topic]:.1%}")
        return [markup.topic(topic, names[topic]), uses, *by_topic[topic]]

    telling, others = found.telling_topics(_TOPIC_ROWS)
    figures, total = range(2, len(header)), ["All topics", "", *overall]
    panels.show_table(title, header, map(row, telling), figures, total)
    if others:
        with st.expander(counted(len(others), "more topic")):
            panels.show_table("", header, map(row, others), figures)
