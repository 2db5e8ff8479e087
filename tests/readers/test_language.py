import pytest

from cltc.readers import suggest_language


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        (["警察はNASAの男を拘束した。"], "ja"),
        (["警方拘留了嫌疑人。", "兩國簽署條約。"], "zh"),
        (["Die Polizei hat gestern einen Mann festgenommen."], "de"),
        (
            ["Полиция задержала вора.", "Страны подписали новый договор, который вступит в силу."],
            "ru",
        ),
        (["The police said that the word 拘束 was used in the report yesterday."], "en"),
        (["OK", "12345"], None),
        ([], None),
    ],
)
def test_suggest_language(texts, language):
    assert suggest_language(texts) == language
