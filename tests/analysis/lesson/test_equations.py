"""Each equation that How it works prints, worked by hand, must give the table beside it."""

import math
import re
from collections import Counter, defaultdict

import numpy as np
import pytest
from pytest import approx
from streamlit.testing.v1 import AppTest

from cltc import samples
from cltc.analysis.lesson.learning import FOLLOWED, learning
from cltc.analysis.lesson.story import tell
from cltc.analysis.lesson.topic_steps import doubt_when_repeated, topic_path
from cltc.analysis.lesson.word_steps import WordSteps
from cltc.analysis.lesson.worked import Worked, work
from cltc.lang import english
from cltc.model.documents import count_english
from cltc.model.model import UNSEEN
from cltc.model.training.replay import replay
from cltc.readers import read_corpus
from tests import odd_models

TEXT = "警察は19日に田中容疑者を拘束し、条約で警察を保護しなかった。"
CHECKED = {r"F = (f_1, f_2, \dots, f_k)"}  # This only names symbols.


def checks(*equations):
    CHECKED.update(equations)
    return lambda test: test


def rescaled(values):
    return np.asarray(values) / np.sum(values)


@pytest.fixture(scope="module")
def model():
    return odd_models.teaching()


@pytest.fixture(scope="module")
def worked(model):
    return work(model, TEXT)


@pytest.fixture(scope="module")
def words(worked):
    return [WordSteps(worked, word) for word in range(len(worked.headwords))]


@pytest.fixture(scope="module")
def steps(worked):
    return WordSteps(worked, worked.word_to_follow("拘束"))


def test_every_printed_equation_is_checked_here(tmp_path, monkeypatch):
    monkeypatch.setenv("CLTC_STORE", str(tmp_path))

    def opened(**link):
        app = AppTest.from_file(samples.HOME / "pages" / "how_it_works.py")
        app.query_params.update(model="teaching", **link)
        assert not app.run(timeout=120).exception
        return app

    texts = [each.value for tab in opened().tabs for each in opened(step=tab.label).markdown]
    assert set(re.findall(r"\$\$\n(.*?)\n\$\$", "\n".join(texts), re.DOTALL)) == CHECKED


@checks(
    r"p(c, z, E, F) = \upsilon_c \, \pi_{z|c} \prod_{j=1}^{k} \vartheta_{e_j|z} \, \theta_{f_j|e_j}"
)
def test_the_story(model):
    story = tell(model, 0)
    label = model.topics.topic_given_class[model.classes.index(story.label)]
    each = [word.in_topic * word.translated for word in story.words]
    assert 10**story.log10 == approx(0.5 * label[story.topic] * math.prod(each), rel=1e-5, abs=0)


@checks(r"\theta_{f|e} > 0 \;\text{ only for these pairs}")
def test_the_words(worked, words):
    listed = [found.translations for found in worked.found_words() if found.headword]
    for translations, word in zip(listed, words, strict=True):
        assert {row.translation for row in word.products(0) if row.translated} == set(translations)


@checks(
    r"p(z \mid F) \propto p(z) \prod_{j=1}^{k} p(f_j \mid z)",
    r"p(f \mid z) = \sum_e \vartheta_{e|z} \, \theta_{f|e}",
    r"p(z) = \sum_c \upsilon_c \, \pi_{z|c}",
)
def test_the_topics(model, worked, words):
    path, topics = topic_path(worked), range(len(model.topics))
    product = 0.5 * model.topics.topic_given_class.sum(axis=0)
    assert path.posteriors[0] == approx(product)
    for word in words:
        likely = [sum(row.in_topic * row.translated for row in word.products(z)) for z in topics]
        product = product * likely
        assert path.likelihoods[word.word] == approx(likely, rel=1e-4)
        assert path.posteriors[word.word + 1] == approx(rescaled(product), rel=1e-4)
    for times in (1, 5):
        said = rescaled(path.posteriors[0] * path.likelihoods.prod(axis=0) ** times)
        doubt = np.sort(said)[:-1].sum()
        assert doubt_when_repeated(worked, "co", times) == approx(doubt, rel=1e-3, abs=0)


@checks(
    r"p(e \mid f, F) = \sum_z p(z \mid F) \, p(e \mid f, z)",
    r"p(e \mid f, z) \propto \vartheta_{e|z} \, \theta_{f|e}",
)
def test_the_translation(steps):
    average = 0
    for topic, weight, shown in steps.in_topics():
        rows = steps.products(topic)
        within = rescaled([row.in_topic * row.translated for row in rows])
        assert shown == approx(within, rel=1e-4) == [row.probability for row in rows]
        average += weight * within
    assert steps.under("co") == approx(average, rel=1e-4)


@checks(r"\mathbb{E}[\mathrm{count}(e) \mid F] = \sum_{j=1}^{k} p(e \mid f_j, F) \quad (2)")
def test_the_counts(worked):
    def stems(text):
        return english.stems(english.words(text))

    votes = Counter()
    for word in worked.explanation.words:
        # The teaching corpus has neither the name nor the number.
        for text, probability in word.translations if word.kind == "word" else [(UNSEEN, 1)]:
            votes[tuple(stems(text))] += probability
    shown = {tuple(stems(each.english)): each.expected for each in worked.counts}
    assert shown == approx(dict(votes), rel=1e-4)


@checks(
    r"x_e = \ln(1 + \mathrm{count}_e) \cdot \mathrm{idf}_e \,/\, L",
    r"\mathrm{score}_c = b_c + \sum_e w_{c,e} \, x_e",
)
def test_the_class(worked):
    score = worked.explanation.bias
    for row in worked.counts:
        feature = math.log(1 + row.expected) * worked.idf[row.english] / worked.length
        assert row.feature == approx(feature, rel=1e-4)
        score += feature * row.weight
    assert score == approx(worked.explanation.score, rel=1e-4)


@checks(r"p(c \mid F) \propto \exp(s \cdot \mathrm{score}_c)")
@pytest.mark.parametrize("step", ["6 Class", "co-plus"])
@pytest.mark.parametrize("text", [TEXT, "猫と犬が警察で寝た。"])
def test_the_printed_scale_and_scores_give_the_printed_probabilities(step, text):
    app = AppTest.from_file(samples.HOME / "pages" / "how_it_works.py", default_timeout=120)
    app.query_params.update(model="teaching", step=step)
    app.run().text_input("lesson_sentence").set_value(text).run()
    scale = float(re.findall(r"\$s = ([\d.]+)\$", " ".join(m.value for m in app.markdown))[-1])
    [table] = (each.proto.body for each in app.get("html") if ">Score<" in each.proto.body)
    rows = re.findall(r"([+−][\d.]+)\D+?([\d.]+)%", re.sub("<[^>]*>", " ", table))
    scores, shown = np.array([(s.replace("−", "-"), p) for s, p in rows], float).T
    assert shown / 100 == approx(rescaled(np.exp(scale * scores)), abs=0.02)


@checks(
    r"\texttt{uniform} \propto 1",
    r"\texttt{freq} \propto p(e)",
    r"\texttt{context-free} \propto p(e) \, \theta^1_{f|e}",
)
def test_the_baselines(words):
    for word in words:
        frequency = np.array(word.term("freq", "phrase", "frequency"))
        table = word.term("context-free", "table")
        assert word.under("uniform") == approx(rescaled(frequency**0))
        assert word.under("freq") == approx(rescaled(frequency), rel=1e-5)
        assert word.under("context-free") == approx(rescaled(frequency * table), rel=1e-5)


@pytest.fixture(scope="module")
def corpora():
    files = samples.TEACHING
    return read_corpus(files.english, labelled=True), read_corpus(files.japanese, labelled=False)


@checks(
    r"q_i(z) \propto \pi_{z|c_i} \textstyle\prod_j \vartheta_{e_{ij}|z} \quad (4)",
    r"\vartheta_{e|z} \propto \alpha + \textstyle\sum_i q_i(z) \, n_i(e) \quad (5)",
    r"\pi_{z|c} \propto \beta + \textstyle\sum_{i:\, c_i = c} q_i(z) \quad (6)",
    r"\upsilon_c = n_c \,/\, n \quad (3)",
)
def test_learning_the_topics(model, corpora):
    run, corpus, start = learning(model), corpora[0], replay(model, *corpora)[0].model.topics
    counts = count_english(corpus.texts)[1].toarray()
    labels = np.array([model.classes.index(label) for label in corpus.labels])
    assert start.class_shares == approx(np.bincount(labels) / len(labels))
    phi, pi = np.exp(start.log_phi), start.topic_given_class
    for shown in run.topics:
        assert shown.followed == approx(phi[model.vocabulary.spellings.index(FOLLOWED)], rel=1e-4)
        assert shown.topic_given_class == approx(pi, rel=1e-4)
        q = np.array(list(map(rescaled, pi[labels] * np.exp(counts @ np.log(phi)))))
        assert shown.posterior == approx(q[corpus.texts.index(run.document)], abs=1e-5)
        phi = np.array([rescaled(0.1 + each @ counts) for each in q.T]).T
        pi = np.array([rescaled(0.01 + q[labels == c].sum(axis=0)) for c in (0, 1)])


@checks(
    r"N(f, e) = \textstyle\sum_i \sum_{j:\, f_{ij} = f} \; p(e \mid f, F_i)",
    r"\theta_{f|e} \propto 0.1 + N(f, e)",
)
def test_learning_the_table(model, corpora):
    uniform = next(step.model for step in replay(model, *corpora) if step.section == "3.2")
    votes = defaultdict(float)
    for text in corpora[1].texts:
        effects = Worked(uniform, text, False).under()
        for word in range(len(effects)):
            for sense in effects.of(word):
                votes[effects.headword(word), sense.text] += sense.probability
    cells = [cell for cell in learning(model).table[1].cells if cell.english == FOLLOWED]
    counts = np.array([votes[cell.source, FOLLOWED] for cell in cells])
    assert [cell.expected for cell in cells] == approx(counts, rel=1e-4)
    assert [cell.theta for cell in cells] == approx(rescaled(0.1 + counts), rel=1e-4)


@checks(r"p(e \mid f, F) \propto \prod_m g_m(e, f, F)")
def test_co_plus(model, words):
    for word in words:
        rows = word.factor_by_factor("co-plus")
        assert {row.factor.name for row in rows} == set(model.factors("co-plus"))
        shares = rescaled(np.ones(len(word.columns)))
        for row in rows:
            shares = shares * row.multipliers
            assert row.probabilities == approx(shares)
        assert word.under("co-plus") == approx(shares, rel=1e-4)


@checks(
    r"\ell(f, z) = \textstyle\sum_e q(e \mid f) \, \lambda_{e|z}",
    r"p(z \mid F) \propto p(z) \textstyle\prod_j \ell(f_j, z)^{\min(1,\ 20/k)}",
    r"g_\text{topics} = \textstyle\sum_z p(z \mid F) \, \lambda_{e|z} \,/\, \ell(f, z)",
)
def test_the_topics_of_co_plus(model, worked, steps):
    effects, translator = worked.under("co-plus"), model.translators["co-plus"]
    lifts, ells = [], []
    for word in range(len(effects)):
        pairs = effects.pairs[effects.cells(word)]
        factors = effects.translations.factors(effects.cells(word))
        q = rescaled(math.prod(g for name, g in factors.items() if name not in translator.contexts))
        lifts.append(np.exp(model.pairs.words_of(pairs) @ translator.log_phi))
        ells.append(q @ lifts[-1])

    def topics(times):
        power = times * min(1, 20 / (times * len(ells)))
        return rescaled(model.topics.shares * np.prod(ells, axis=0, dtype=float) ** power)

    for times in (1, 5, 25):
        doubt = np.sort(topics(times))[:-1].sum()
        assert doubt_when_repeated(worked, "co-plus", times) == approx(doubt, rel=1e-3)
    factor = effects.translations.factors(effects.cells(steps.word))["topic"]
    assert factor == approx(lifts[steps.word] / ells[steps.word] @ topics(1), rel=1e-4)
