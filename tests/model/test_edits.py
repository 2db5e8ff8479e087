import pytest

import cltc
from cltc import Edit, InputError
from cltc.model.edits import edited
from cltc.readers import Upload
from tests import planted

TEXT = planted.translated("bank vault week thief")


def test_an_added_word_is_found_and_classifies(model):
    fixed = edited(model, [Edit("Xyxy", "river"), Edit("xuxu", "a wholly novel phrase")])
    assert model.classify("xyxy")[0].label is None
    assert cltc.load(Upload("m.cltc", fixed.to_bytes())).classify("xyxy")[0].label == "politics"


def test_a_translation_or_a_whole_word_can_be_removed(model):
    fixed = edited(model, [Edit(planted.KOUSOKU, "Custody", True), Edit(planted.BANK, "", True)])
    (word,) = cltc.explain(fixed, f"{planted.KOUSOKU} {planted.BANK}").words
    assert word.translations == [("restrict", 1.0)]


@pytest.mark.parametrize("method", ["co-plus", "co", "co-freq", "context-free"])
def test_what_was_learned_about_other_words_is_kept(model, method):
    # Removing the first headword renumbers all the others.
    fixed = edited(model, [Edit(planted.SOURCE["report"], "", True), Edit("xyxy", "aardvark")])
    before, after = (each.infer(each.encode([TEXT]), method) for each in (model, fixed))
    assert after.translations.probability == pytest.approx(
        before.translations.probability, abs=1e-3
    )
    assert after.scores == pytest.approx(before.scores, abs=1e-3)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (Edit("xyxy", ""), "needs both"),
        (Edit("xyxy", "river", True), "not in the dictionary"),
        (Edit(planted.BANK, "river", True), "It has: bank, shore"),
    ],
)
def test_an_impossible_edit_is_named(model, edit, message):
    with pytest.raises(InputError, match=message):
        edited(model, [edit])
