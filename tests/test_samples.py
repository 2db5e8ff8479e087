import pytest

import cltc
from cltc import samples

# Model-written, and not the examples that the app shows.
CRIMES = [
    "警察は殺人の疑いで男を拘束した。容疑者は取り調べに対し、容疑を否認している。",
    "麻薬密輸の容疑で、空港で外国籍の女が当局に拘束された。裁判所は勾留を認めた。",
]
TREATIES = [
    "両国は停戦条約に署名した。この条約は両国を法的に拘束し、軍の撤退と国境の監視を定めている。",
    "貿易協定は締約国を拘束するもので、関税の引き下げを義務づける。首相は条約の承認を国会に求めた。",
]


@pytest.fixture(scope="module")
def models():
    return {name: cltc.load(path) for name, path in samples.MODELS.items()}


def translations(model, text, headword, method="co-plus"):
    explanation = cltc.explain(model, text, method)
    return explanation.words[explanation.find(headword)].translations


@pytest.mark.parametrize(("crime", "treaty"), list(zip(CRIMES, TREATIES, strict=True)))
def test_custody_depends_on_the_report(models, crime, treaty):
    def custody(text, method):
        return dict(translations(models["wikinews-ja"], text, "拘束", method))["custody"]

    assert custody(crime, "co") > max(0.5, custody(treaty, "co") + 0.3)
    assert custody(crime, "co-plus") > max(0.5, 3 * custody(treaty, "co-plus"))


@pytest.mark.parametrize("name", ["wikinews-ja", "wikinews-zh"])
def test_each_example_pair_changes_its_words_likeliest_meaning(models, name):
    assert len(samples.examples(name)) >= 3
    for pair in samples.examples(name):
        first, second = (translations(models[name], d.text, pair.word)[0] for d in pair.documents)
        assert first.text != second.text, pair.id


@pytest.mark.parametrize(("name", "owner"), [("wikinews-ja", "edrdg"), ("wikinews-zh", "MDBG")])
def test_the_samples_are_small_and_credited(models, name, owner):
    assert samples.MODELS[name].stat().st_size < 15e6
    assert owner in models[name].credits[0] and "Wikinews" in models[name].record.data_credits[0]


def test_traditional_chinese_gives_the_same_result(models):
    simplified, traditional = models["wikinews-zh"].classify(
        ["警方调查这起银行抢劫案，并逮捕两名嫌疑人。", "警方調查這起銀行搶劫案，並逮捕兩名嫌疑人。"]
    )
    assert simplified.label == traditional.label == "crime"
    assert simplified.probabilities == pytest.approx(traditional.probabilities)


def test_everyday_japanese(models):
    assert translations(models["wikinews-ja"], "今日は宿題が無い", "今日")[0].text == "today"
    assert "return" in translations(models["wikinews-ja"], "私は家に帰る", "帰る")[0].text


@pytest.mark.parametrize("name", ["wikinews-ja", "wikinews-zh"])
@pytest.mark.parametrize("text", ["The police have news of it on TV.", "Полиция задержала вора."])
def test_the_wrong_script_gets_no_class(models, name, text):
    assert models[name].classify(text)[0].label is None
