"""What context did to a word, how a document is laid out, and how two are compared."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cltc import samples
from cltc.analysis.document import glossing, sources, word_detail
from cltc.analysis.document.comparison import Comparison, printed
from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.document_topics import ranked_topics
from cltc.analysis.document.explanation import explain
from cltc.analysis.document.what_if import changed_words, outcome
from cltc.analysis.wording import chance, percent
from cltc.model.methods import METHODS
from cltc.model.storage.file import load
from tests.odd_models import MARKUP, marked_up, teaching

CRIME = "警察は強盗の容疑者を拘束し、男の車から盗まれた現金を押収した。"
TREATY = "両国の政府は軍事活動を拘束する条約に署名した。警察は議会を保護する。"
every_method = pytest.mark.parametrize("method", METHODS)


def senses_of(text, method="co", **what_if):
    effects = ContextEffects(explain(teaching(), text, method, **what_if))
    return effects, effects.explanation.find("拘束")


def probabilities(text, method="co", **what_if):
    explanation = explain(teaching(), text, method, **what_if)
    return dict(explanation.words[explanation.find("拘束")].translations)


@every_method
def test_out_of_context_is_the_word_alone_whatever_the_what_if(method):
    for what_if in ({}, {"topic": 1}, {"pins": {"拘束": "restrain"}}):
        effects, word = senses_of(CRIME, method, **what_if)
        here, alone = probabilities(CRIME, method, **what_if), probabilities("拘束", method)
        assert {s.text: s.alone for s in effects.of(word)} == pytest.approx(alone, abs=1e-6)
        moved = sum(max(here[gloss] - alone[gloss], 0) for gloss in here)
        assert effects.shifts[word] == pytest.approx(moved, abs=1e-6)


def test_the_words_moved_most_are_distinct_and_never_pinned():
    effects, _ = senses_of(TREATY * 2)
    moved = effects.moved_most(5)
    headwords = [effects.headword(word) for word in moved]

    assert "拘束" in headwords and len(set(headwords)) == len(headwords)
    assert effects.shifts[moved[0]] == effects.shifts.max()
    pinned, _ = senses_of(TREATY, pins={"拘束": "restrain"})
    assert "拘束" not in [pinned.headword(word) for word in pinned.moved_most(5)]
    assert senses_of(TREATY, "freq")[0].moved_most(5) == []


@pytest.mark.parametrize(
    ("text", "method", "what_if", "phrase"),
    [
        (TREATY, "co", {}, "this document lifts “restr"),
        ("拘束", "co", {}, "hardly moves"),
        (CRIME, "uniform", {}, "each of the 3 translations 33%"),
        (CRIME, "freq", {}, "ignores context"),
        (CRIME, "co", {"pins": {"拘束": "restrain"}}, "You pinned 拘束 to “restrain”"),
        (CRIME, "co", {"topic": 0}, "forced topic"),
    ],
)
def test_the_sentence_says_what_happened(text, method, what_if, phrase):
    assert phrase in word_detail.story(*senses_of(text, method, **what_if))


def test_a_topics_column_is_what_forcing_that_topic_gives():
    effects, word = senses_of(CRIME)
    glosses = [sense.text for sense in effects.of(word)]
    columns = word_detail.across_topics(effects, word)

    assert len(columns) == 4
    for name, column in columns:
        forced = probabilities(CRIME, topic=int(name.split()[0]) - 1)
        assert dict(zip(glosses, column, strict=True)) == pytest.approx(forced, abs=1e-6)


@every_method
def test_the_factors_multiply_to_the_odds(method):
    effects, word = senses_of(CRIME, method)
    first, second, _ = effects.of(word)
    product = math.prod(word_detail.factor_ratios(effects, word).values())
    assert product == pytest.approx(first.probability / second.probability, rel=1e-5)


def test_the_one_other_word_is_what_pushes():
    effects, word = senses_of("条約が拘束")
    (push,) = word_detail.pushes(effects, word)
    here, alone = (probabilities(text)[effects.gloss(word)] for text in ("条約が拘束", "拘束"))

    assert (push.headword, push.gloss) == ("条約", "treaty")
    assert push.log_odds == pytest.approx(math.log(here / (1 - here) * (1 - alone) / alone), 1e-3)


def test_a_second_dictionarys_translations_are_credited_to_it():
    effects = ContextEffects(explain(marked_up(), "拘束"))
    glosses = {sense.pair: sense.text for sense in effects.of(0)}
    assert sources.word_notes(marked_up(), glosses) == [f"From {MARKUP}: {MARKUP}."]


def test_a_note_on_one_word_is_shown_with_that_word_alone():
    model = load(samples.MODELS["wikinews-ja"])
    effects = ContextEffects(explain(model, "警察が拘束"))
    police, custody = (
        " ".join(sources.word_notes(model, {sense.pair: sense.text for sense in effects.of(word)}))
        for word in (0, 1)
    )
    everywhere = " ".join(sources.credit_sentences(model))
    assert "Andrade" in custody and "Andrade" not in police + everywhere and "EDICT" in everywhere


def test_a_forced_topics_own_figure_is_told_apart_from_the_neighbours():
    effects, word = senses_of(CRIME, "co-plus", topic=0)
    best = effects.of(word)[0]
    own = word_detail.across_topics(effects, word)[0].probabilities[0]
    story = word_detail.story(effects, word)
    assert f"{percent(own)} in the forced topic" in story
    assert f"The words around it make that {percent(best.probability)}" in story


def test_a_mean_is_called_a_mean_and_highlights_an_occurrence_that_agrees():
    mixed = senses_of(f"{TREATY}{'。。。' + CRIME * 3}", "co-plus")[0]
    comparison = Comparison((mixed, senses_of(TREATY, "co-plus")[0]))
    places = mixed.by_headword["拘束"]
    custody = [{s.text: s.probability for s in mixed.of(word)}["custody"] for word in places]

    row = next(row for row in comparison.table("拘束") if row.text == "custody")
    assert row.probabilities[0] == pytest.approx(np.mean(custody))
    assert "(4 in document 1)" in comparison.averaging("拘束") and not comparison.averaging("条約")
    assert mixed.gloss(comparison.occurrence(0, "拘束", None)) == "custody"
    assert comparison.occurrence(0, "拘束", places[0]) == places[0]


@pytest.mark.parametrize("method", ["co", "co-plus"])
def test_topics_keep_their_order_where_their_probabilities_underflow(method):
    topics = ranked_topics(explain(teaching(), CRIME, method))
    assert [10**t.log10 for t in topics] == pytest.approx([t.probability for t in topics], 1e-4)
    logs = [topic.log10 for topic in ranked_topics(explain(teaching(), CRIME * 2000, method))]
    assert np.isfinite(logs).all() and (np.diff(logs) < 0).all()


def test_a_method_that_ignores_topics_has_none():
    assert ranked_topics(explain(teaching(), CRIME, "freq")) == []


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from(["警察", "容疑者", "を", "😀", "𠮷田", "\n", "ﾃﾛ", " x ", "。", "㍿"])
    ),
    st.integers(1, 12),
)
def test_the_parts_of_a_document_join_up_to_its_text(pieces, size):
    text = "".join(pieces)
    effects = ContextEffects(explain(teaching(), text))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(glossing, "PART_CHARACTERS", size)
        parts = [glossing.glossed(effects, n) for n in range(glossing.parts(effects.explanation))]
        expected = [(span.start // size, w) for w, span in enumerate(effects.explanation.spans)]

    assert "".join(each.before + each.text for part in parts for each in part) == text
    placed = [(n, e.word) for n, part in enumerate(parts) for e in part if e.word is not None]
    assert placed == expected


def test_before_and_after_a_pin():
    before, after = (
        senses_of("警察が拘束、拘束")[0],
        senses_of("警察が拘束、拘束", pins={"拘束": "restrain"})[0],
    )
    assert changed_words(before, after) == [("拘束", "custody", "restrain", 2)]
    lead = f"from {before.explanation.score:.2f} to {after.explanation.score:.2f}"
    assert lead in outcome(before, after)


def test_shared_words_are_ranked_by_how_differently_they_translate():
    comparison = Comparison((senses_of(CRIME)[0], senses_of(TREATY)[0]))
    first, last = comparison.shared
    crime, treaty = probabilities(CRIME), probabilities(TREATY)
    table = comparison.table("拘束")

    assert (first.headword, first.glosses) == ("拘束", ("custody", max(treaty, key=treaty.get)))
    assert first.difference == pytest.approx(sum(abs(crime[e] - treaty[e]) for e in crime) / 2)
    assert (last.headword, last.difference) == ("警察", pytest.approx(0))
    assert {row.text: row.probabilities for row in table} == {
        gloss: pytest.approx((crime[gloss], treaty[gloss])) for gloss in crime
    }
    assert "“custody” in document 1" in comparison.story("拘束")
    assert {row.text: printed(teaching(), row.pair) for row in table}["custody"] == (0.57, 0.98)


def test_a_word_of_one_document_has_nothing_in_the_other():
    crime, treaty = senses_of(CRIME)[0], senses_of(TREATY)[0]
    comparison = Comparison((crime, treaty))
    assert comparison.table("条約")[0].probabilities[0] is None
    assert comparison.story("条約").startswith("Document 1 does not have 条約")


def test_rounding_never_claims_certainty():
    shown = [percent(p) for p in (0, 1e-9, 0.004, 0.5, 0.996, 0.9999, 1)]
    assert shown == ["0%", "<0.1%", "0.4%", "50%", "99.6%", ">99.9%", "100%"]
    assert [chance(log) for log in (0, -3.5, -412.2)] == [">99.9%", "1 in 3,000", "1 in 10⁴¹²"]
