"""How well the translations agree with the file's own English, and the words that do not."""

import streamlit as st
from streamlit import column_config as columns

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.translations import (
    TRANSLATION_MEASURES,
    Judgement,
    english_of,
    evaluate_translations,
)
from cltc.analysis.wording import percent
from cltc.model.methods import LEADING_METHODS, METHODS
from cltc.render import markup
from cltc.ui.evaluate.study import Study
from cltc.ui.evaluate.tables import ARROW, ROW_HEIGHT, action_column, table_height
from cltc.ui.session.reading_list import open_in_explore
from cltc.ui.widgets import panels

_LISTED = 200
_MEANINGS = {
    "first_choice": "How often the translation that your English uses is the likeliest.",
    "log_loss": "How surprised the method is by that translation. Lower is better.",
    "told_apart": "Where one word has two meanings, how often each use leans the right way.",
    "gloss_precision": "The share of the glosses that are in your English.",
    "gloss_recall": "The share of your English's content words that are among the glosses.",
    "gloss_f1": "The two together. Translators paraphrase, so 100% is far out of reach.",
}


def show_translations(study: Study, collection: Collection, method: str) -> None:
    summary, (scores, words) = st.container(), st.columns(2, gap="large")
    with scores:
        every = st.toggle("Show the baselines too", **study.kept("every translation", False))
        judged: dict[str, Judgement] = {}
        # One at a time and the chosen method first, so that its words show while the others run.
        for name in dict.fromkeys([method, *(METHODS if every else LEADING_METHODS)]):
            if not (result := _judged(study, name)):
                break
            judged |= result
        if method not in judged:
            return
        _show_scores({name: judged[name] for name in METHODS if name in judged})
    summary.markdown(f"{judged[method].summary} :gray[{judged[method].scope}]")
    with words:
        _show_wrong_words(collection, judged[method])


def _judged(study: Study, method: str) -> dict[str, Judgement] | None:
    return study.awaited(
        ("translations", method),
        lambda step: evaluate_translations(study.model, study.corpus, [method], step),
    )


def _show_scores(judged: dict[str, Judgement]) -> None:
    def cell(measure: str, value: float | None) -> str:
        if value is None:
            return "–"
        return f"{value:.2f}" if measure == "log_loss" else percent(value)

    rows = (
        [
            markup.joined(title, markup.tag("div", markup.faint(_MEANINGS[measure]))),
            *(cell(measure, getattr(each.scores, measure)) for each in judged.values()),
        ]
        for measure, title in TRANSLATION_MEASURES.items()
    )
    names = [markup.tag("span", name, style="white-space: nowrap") for name in judged]
    panels.show_table("", ["Measure", *names], rows, range(1, len(judged) + 1))


def _show_wrong_words(collection: Collection, judgement: Judgement) -> None:
    words = judgement.wrong_words[:_LISTED]
    if not words:
        return
    st.markdown(f"**The words that {judgement.method} most often gets wrong**")
    st.dataframe(
        {
            "Open": [f"Open {ARROW}"] * len(words),
            "Word": [word.headword for word in words],
            "Read as": [word.chosen for word in words],
            "Your English": [word.gold for word in words],
            "Wrong": [f"{len(word.places)} of {word.judged}" for word in words],
        },
        column_config={
            "Open": action_column("open_wrong_word"),
            "Wrong": columns.TextColumn(help="Of its uses that your English settles."),
        },
        row_height=ROW_HEIGHT,
        height=table_height(len(words), 12),
    )
    st.caption("A synonym of your translator's word counts as wrong. Open a word to check.")
    if clicked := st.session_state.get("open_wrong_word"):
        word, english = words[clicked.row], english_of(collection.corpus) or []
        open_in_explore(
            f"Where {word.headword} differs from your English",
            [collection.corpus.texts[number] for number, _ in word.places],
            english=[english[number] for number, _ in word.places],
            offsets=[offset for _, offset in word.places],
        )
