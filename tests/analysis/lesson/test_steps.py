"""The numbers on How it works must add up by hand, and to what the model really predicts."""

from collections import Counter

import numpy as np
import pytest

from cltc.analysis.document.explanation import explain
from cltc.analysis.lesson import word_steps
from cltc.analysis.lesson.learning import learning
from cltc.analysis.lesson.sentences import WRITTEN, sentences
from cltc.analysis.lesson.story import tell
from cltc.analysis.lesson.topic_steps import doubt_when_repeated, topic_path
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import MOST_WORDS, work
from cltc.model.edits import Edit, edited
from cltc.model.methods import METHODS
from tests import odd_models

TEXT = "警察は猫の容疑者を拘束し、条約で警察を保護した。"


@pytest.fixture(scope="module")
def worked():
    return work(odd_models.teaching(topics=8), TEXT)


@pytest.fixture(params=[5, 2], ids=["whole", "folded"])
def steps(request, worked, monkeypatch):
    monkeypatch.setattr(word_steps, "COLUMNS", request.param)
    return WordSteps(worked, worked.word_to_follow("not there", "拘束"))


def test_unknown_words_are_listed_in_their_place(worked):
    found = [word for word in worked.found_words() if word.kind != "grammar"]
    assert [word.written for word in found[:4]] == ["警察", "猫", "容疑者", "拘束"]
    assert found[1].headword == ""
    assert found[3].translations == ["restrict", "restrain", "custody"]


def test_names_numbers_grammar_and_negation_are_told_apart(worked):
    found = work(worked.model, "田中さんは19日、男を拘束しなかった。").found_words()
    by_text = {word.written: word for word in found}
    assert (by_text["田中"].kind, by_text["田中"].translations) == ("name", ["Tanaka"])
    assert (by_text["19日"].kind, by_text["19日"].translations) == ("number", ["the 19th"])
    assert (by_text["は"].kind, by_text["は"].headword) == ("grammar", "")
    assert [word.written for word in found if word.negated] == ["拘束"]


def test_a_long_text_is_cut_and_says_so(worked):
    long = work(worked.model, TEXT * 50)
    assert long.shortened and not worked.shortened
    assert len(long.read.words) == MOST_WORDS


def test_each_word_updates_the_topics_by_bayes_rule(worked):
    path = topic_path(worked)
    assert path.posteriors[0] == pytest.approx(worked.model.topics.shares)
    assert path.posteriors[-1] == pytest.approx(explain(worked.model, TEXT, "co").topics)
    assert path.groups[0][0] == path.posteriors[-1].argmax()
    for word in range(len(worked.headwords)):
        _, before, likelihood, after = map(np.array, zip(*path.update(word), strict=True))
        assert before.sum() == pytest.approx(1)
        assert after == pytest.approx(before * likelihood / (before @ likelihood), rel=1e-4)


def test_the_products_give_the_words_likelihood_and_its_translations(worked, steps):
    path = topic_path(worked)
    for topic, _, expected in steps.in_topics()[:-1]:
        products = steps.products(topic)
        total = sum(each.product for each in products)
        assert total == pytest.approx(path.likelihoods[steps.word, topic], rel=1e-4)
        assert [each.probability for each in products] == pytest.approx(expected, rel=1e-4)
        first = products[0]
        assert first.product == pytest.approx(first.in_topic * first.translated)


def test_the_topics_average_to_the_translation_probabilities(steps):
    average = sum(weight * np.array(row) for _, weight, row in steps.in_topics())
    assert average == pytest.approx(steps.under("co"), abs=1e-5)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_matches_its_explanation_and_folding_loses_nothing(worked, steps, method):
    truth = dict(explain(worked.model, TEXT, method).words[steps.word].translations)
    shown = steps.under(method)
    assert len(shown) == len(steps.columns)
    assert sum(shown) == pytest.approx(1)
    assert shown[: steps.shown] == pytest.approx([truth[e] for e in steps.columns[: steps.shown]])


def test_only_the_papers_method_grows_ever_surer(worked):
    paper, plus = ([doubt_when_repeated(worked, m, n) for n in (9, 27)] for m in ("co", "co-plus"))
    assert paper[1] < paper[0] / 2
    assert plus[1] == pytest.approx(plus[0], rel=1e-3)


def test_each_word_has_one_vote_and_the_terms_sum_to_the_score(worked):
    votes = Counter()
    for term in worked.counts:
        assert term.expected == pytest.approx(sum(share for _, share in term.givers))
        for headword, share in term.givers:
            votes[headword] += share
    assert dict(votes) == pytest.approx(dict(Counter(worked.headwords)))
    truth = explain(worked.model, TEXT, "co")
    total = truth.bias + sum(term.contribution for term in worked.counts)
    assert total == pytest.approx(truth.score, abs=1e-6)


def test_the_story_rolls_as_often_as_it_says():
    model = odd_models.teaching()
    stories = [tell(model, seed) for seed in range(2000)]
    assert stories[0] == tell(model, 0) != stories[1]
    for _, stated, topic, _, _ in stories[:5]:
        assert stated == 0.5
        rolled = [story for story in stories if story.topic == topic]
        assert len(rolled) / 2000 == pytest.approx(model.topics.shares[topic], abs=0.04)
        words = Counter(word for story in rolled for word in story.words)
        word, count = words.most_common(1)[0]
        assert count / words.total() == pytest.approx(word.in_topic * word.translated, abs=0.02)


def test_any_model_gets_two_sentences_in_which_its_word_differs():
    written, german = odd_models.teaching(unlabelled=False), odd_models.two_meanings()
    assert sentences(written) == WRITTEN["ja"]
    for model in (written, german):
        meanings = set()
        for text, _, word in sentences(model):
            worked = work(model, text)
            meanings.add(worked.under().gloss(worked.headwords.index(word)))
        assert len(meanings) == 2


def test_written_sentences_are_left_out_where_they_teach_nothing():
    model = edited(odd_models.teaching(), [Edit("拘束", "custody", remove=True)])
    model = edited(model, [Edit("拘束", "restrain", remove=True)])
    assert sentences(model) != WRITTEN["ja"]


def test_the_replay_climbs_and_its_table_follows_its_counts():
    run = learning(odd_models.teaching())
    for stage in (run.topics, run.table):
        assert len(stage) > 2
        assert np.all(np.diff([each.objective for each in stage]) > -1e-6)
    assert run.topics[-1].posterior.max() > run.topics[0].posterior.max()
    first, last = (
        [cell for cell in run.table[n].cells if cell.english == "custody"] for n in (0, -1)
    )
    assert [cell.theta for cell in first] == pytest.approx([1 / len(first)] * len(first))
    counts = np.array([cell.expected for cell in last])
    assert [cell.theta for cell in last] == pytest.approx(counts / counts.sum(), abs=0.02)
