from types import SimpleNamespace

from cltc.ui.session import corrections, visitor


def model(language, classes):
    return SimpleNamespace(language=language, classes=list(classes))


def test_corrections_go_to_models_of_the_same_task_and_to_those_with_more_classes(monkeypatch):
    memory = {}
    monkeypatch.setattr(visitor, "memory", lambda: memory)
    corrections.record(model("ja", "ab"), "text", "a")
    assert corrections.of(model("ja", "ba")) == {"text": "a"}
    assert corrections.of(model("zh", "ab")) == corrections.of(model("ja", "ac")) == {}

    assert corrections.of(model("ja", "abd")) == {"text": "a"}
    corrections.record(model("ja", "abd"), "text", None)
    assert corrections.of(model("ja", "abd")) == {}
    assert corrections.of(model("ja", "ab")) == {"text": "a"}
