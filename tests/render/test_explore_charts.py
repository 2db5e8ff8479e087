"""The charts of Explore and Compare are valid Vega-Lite, and folding drops nothing."""

import json

import altair as alt
import pytest

from cltc.analysis.document import word_detail
from cltc.analysis.document.comparison import ComparedTranslation, Comparison
from cltc.analysis.document.context_effects import ContextEffects, Sense
from cltc.analysis.document.document_topics import ranked_topics
from cltc.analysis.document.explanation import explain
from cltc.analysis.document.margin_breakdown import MarginBreakdown
from cltc.render.charts import document, evidence, word
from tests.odd_models import marked_up

TEXT = "警察は強盗の容疑者を拘束し、男の車から盗まれた現金を押収した。"


def total(figure, field="value"):
    return sum(row[field] for row in figure.rows)


def test_every_chart_is_valid_and_has_users_words_only_in_its_rows():
    explanation = explain(marked_up(), TEXT, target=marked_up().classes[0])
    effects, place, why = (
        ContextEffects(explanation),
        explanation.find("拘束"),
        MarginBreakdown(explanation),
    )
    topics, (words, rest) = ranked_topics(explanation), why.strongest(4)
    table = Comparison((effects, effects)).table("拘束")
    for figure in (
        word.translations("拘束", effects.of(place)),
        word.by_topic("拘束", effects.of(place), word_detail.across_topics(effects, place)),
        word.in_two_documents("拘束", table),
        document.classes(explanation, explanation),
        document.topics(topics, explanation.topics),
        document.runners_up(topics),
        evidence.contributions(explanation, words, rest),
    ):
        assert figure.rows
        alt.LayerChart.validate(figure.template.spec | {"data": {"name": "rows"}})
        assert "x.png" not in json.dumps(figure.template.spec)


def test_long_tails_are_folded_into_one_bar():
    options = [Sense(f"e{n}", 1 / 30, 1 / 30, n) for n in range(30)]
    figure = word.translations("f", options)
    assert len(figure.rows) == word.MOST_BARS and figure.rows[-1]["says"] == "24 others: 80%"
    assert (total(figure), total(figure, "mark")) == pytest.approx((1, 1))

    table = [ComparedTranslation(f"e{n}", (1 / 30, 1 / 30), n) for n in range(30)]
    assert total(word.in_two_documents("f", table)) == pytest.approx(2)


def test_the_bars_sum_to_their_wholes():
    explanation = explain(marked_up(), TEXT)
    assert total(document.topics(ranked_topics(explanation))) == pytest.approx(1)
    assert len(document.classes(explanation).rows) == 18
    bars = evidence.contributions(explanation, *MarginBreakdown(explanation).strongest(4))
    assert total(bars) == pytest.approx(explanation.score)


def test_folding_keeps_the_translation_that_context_overruled():
    options = [Sense(f"e{n}", 0.11, 0.01, n) for n in range(9)] + [Sense("usual", 0.01, 0.91, 9)]
    labels = [row["says"].partition(":")[0] for row in word.translations("f", options).rows]
    assert labels == ["e0", "e1", "e2", "e3", "e4", "usual", "4 others"]
