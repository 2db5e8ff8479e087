import pytest

import cltc
from cltc import samples
from cltc.analysis.lesson.sentences import WRITTEN, sentences

# Model-written, and not the examples that the app shows.
CRIMES = [
    "警察は殺人の疑いで男を拘束した。容疑者は取り調べに対し、容疑を否認している。",
    "麻薬密輸の容疑で、空港で外国籍の女が当局に拘束された。裁判所は勾留を認めた。",
]
TREATIES = [
    "両国は停戦条約に署名した。この条約は両国を法的に拘束し、軍の撤退と国境の監視を定めている。",
    "貿易協定は締約国を拘束するもので、関税の引き下げを義務づける。首相は条約の承認を国会に求めた。",
]
BOUND = "restriction/restrict/restraint/restrain/binding"
# What a reader takes each pair's word to mean in its two documents. A slash parts synonyms.
MEANINGS = {
    "custody": ("custody", BOUND),
    "paper": (BOUND, "custody"),
    "protection": ("custody", "protection/conservation"),
    "director": ("director", "coach/manager"),
    "crash": ("crash/collision", "conflict/clash"),
    "investigation": ("investigation", "poll/survey"),
    "launch": ("to launch", "to fire/to shoot"),
    "referee": ("referee/to referee", "judgment/to judge/judge"),
    "party": ("party", "game/match"),
    "share": ("share", "action"),
    "career": ("career", "race"),
    "voice": ("voice", "vote"),
    "bullet": ("bullet", "ball"),
    "channel": ("channel", "chain"),
}
OWNERS = {"ja": "edrdg", "zh": "MDBG", "es": "Wiktionary", "fr": "Wiktionary"}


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


@pytest.mark.parametrize("name", samples.NEWS.values())
def test_each_example_gives_its_word_the_meaning_that_its_title_names(models, name):
    assert len(samples.examples(name)) >= 3
    for pair in samples.examples(name):
        for document, meaning in zip(pair.documents, MEANINGS[pair.id], strict=True):
            words = cltc.explain(models[name], document.text).words
            found = {word.translations[0].text for word in words if word.headword == pair.word}
            assert found and found <= set(meaning.split("/")), document.id


@pytest.mark.parametrize("name", samples.MODELS)
def test_the_lessons_sentences_get_their_two_meanings_from_the_papers_method(models, name):
    written = WRITTEN[models[name].language]
    assert sentences(models[name]) == written
    meanings = MEANINGS[samples.examples(name)[0].id]
    for (text, _, word), meaning in zip(written, meanings, strict=True):
        assert translations(models[name], text, word, "co")[0].text in meaning.split("/")


@pytest.mark.parametrize(("language", "name"), samples.NEWS.items())
def test_the_samples_are_small_and_credited(models, language, name):
    assert samples.MODELS[name].stat().st_size < 20e6
    assert models[name].language == language
    assert OWNERS[language] in models[name].credits[0]
    assert "Wikinews" in models[name].record.data_credits[0]


def test_traditional_chinese_gives_the_same_result(models):
    simplified, traditional = models["wikinews-zh"].classify(
        ["警方调查这起银行抢劫案，并逮捕两名嫌疑人。", "警方調查這起銀行搶劫案，並逮捕兩名嫌疑人。"]
    )
    assert simplified.label == traditional.label == "crime"
    assert simplified.probabilities == pytest.approx(traditional.probabilities)


def test_everyday_japanese(models):
    assert translations(models["wikinews-ja"], "今日は宿題が無い", "今日")[0].text == "today"
    going = translations(models["wikinews-ja"], "私は家に帰る", "帰る")[0].text
    assert "return" in going or "home" in going


@pytest.mark.parametrize("name", ["wikinews-ja", "wikinews-zh"])
@pytest.mark.parametrize("text", ["The police have news of it on TV.", "Полиция задержала вора."])
def test_the_wrong_script_gets_no_class(models, name, text):
    assert models[name].classify(text)[0].label is None
