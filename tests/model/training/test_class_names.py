import pytest

import cltc
from cltc import Corpus, Dictionary, Entry, InputError
from cltc.model.training.class_names import parse_classes
from tests import planted

SUBJECTS = {"trial": "law", "flood": "weather"}


@pytest.fixture(scope="module")
def named():
    unlabelled = planted.source([*SUBJECTS] * 60)
    lines = ["law", "weather: storm, blorptz", "sport: football"]
    return cltc.train(None, unlabelled, planted.dictionary(), classes=lines, language="und")


def test_names_that_no_document_holds_find_their_documents_by_related_words(named):
    test = planted.source([*SUBJECTS] * 20, seed=9)
    predictions = named.classify(test.texts)
    assert [each.label for each in predictions] == [*SUBJECTS.values()] * 20
    assert min(max(each.probabilities.values()) for each in predictions) > 0.7
    assert {"court", "judge"} < set(named.class_words["law"])


def test_the_notes_name_the_loan_an_unknown_word_and_an_empty_class(named):
    notes = " ".join(named.notes)
    assert "borrowed" in notes and "“blorptz”" in notes and "“sport” found none" in notes


def test_a_model_lends_its_classes_to_another_language(model):
    entries = [Entry(f"q{entry.headword}", entry.glosses) for entry in planted.dictionary().entries]
    source = planted.source(seed=9)
    texts = [" ".join(f"q{word}" for word in text.split()) for text in source.texts]
    other = cltc.train(None, Corpus(texts), Dictionary(entries), classes=model, language="und")
    assert [each.label for each in other.classify(texts)] == source.labels


def test_a_model_file_with_typed_classes_lends_those_and_not_its_own_lenders(named, tmp_path):
    named.save(tmp_path / "named.cltc")
    source = planted.source([*SUBJECTS] * 60, seed=9)
    other = cltc.train(None, source, named, classes=tmp_path / "named.cltc")
    assert other.classes == ["law", "sport", "weather"]
    assert [each.label for each in other.classify(source.texts)] == [*SUBJECTS.values()] * 60


def test_lines_are_read_as_people_type_them():
    assert parse_classes({"law": None, "sea": ["ship"]}) == {"law": "law, ", "sea": "sea, ship"}
    typed = parse_classes("- Sport：football\n\n2. law\nsport: coach ")
    assert (
        list(typed) == ["Sport", "law"]
        and "football" in typed["Sport"]
        and "coach" in typed["Sport"]
    )


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["law"], "at least two"),
        (["law", ": ball"], "no class"),
        (["law", "xqzv"], "'xqzv' is known"),
    ],
)
def test_bad_lines_are_refused(lines, message):
    with pytest.raises(InputError, match=message):
        cltc.train(None, None, planted.dictionary(), classes=lines, language="und")
