import io
import json
import pickle
import zipfile
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest

import cltc
from cltc import InputError, limits
from cltc.model.settings import DEFAULTS
from cltc.model.storage import file, schema
from cltc.readers import Upload
from tests import planted


def rewritten(data, name, change):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(result, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return result.getvalue()


def changing_array(change):
    def apply(data):
        packed = io.BytesIO()
        np.save(packed, change(np.load(io.BytesIO(data))), allow_pickle=True)
        return packed.getvalue()

    return apply


def refusal(data):
    with pytest.raises(InputError) as caught:
        cltc.load(Upload("m.cltc", data))
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_a_saved_model_gives_identical_results(model, tmp_path):
    model.save(tmp_path / "m.cltc")
    loaded = cltc.load(tmp_path / "m.cltc")
    text = planted.source(length=5).texts[0]
    for method in cltc.METHODS:
        assert (
            cltc.explain(loaded, text, method).to_dict()
            == cltc.explain(model, text, method).to_dict()
        )
    assert loaded.to_bytes() == model.to_bytes()


def test_a_failed_save_leaves_the_old_file_and_no_litter(model, tmp_path, monkeypatch):
    def full_disk(model, stream):
        stream.write(b"PK half")
        raise OSError(28, "No space left on device")

    (tmp_path / "m.cltc").write_bytes(b"old")
    monkeypatch.setattr("cltc.model.model.write", full_disk)
    with pytest.raises(InputError, match="No space left"):
        model.save(tmp_path / "m.cltc")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_file_that_is_cut_short_is_refused(model):
    data = model.to_bytes()
    for size in (2, 100, len(data) // 2, len(data) - 1):
        assert "cut short" in refusal(data[:size])


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_nothing_in_a_pickle_runs(model, tmp_path):
    trap = Trap(tmp_path / "ran")
    assert "not a cltc model" in refusal(pickle.dumps(trap))
    hidden = changing_array(lambda _: np.array([trap], object))
    assert "damaged" in refusal(rewritten(model.to_bytes(), "classifiers/svm/bias.npy", hidden))
    assert not trap.path.exists()


def test_a_newer_version_is_refused(model):
    def newer(data):
        return json.dumps(json.loads(data) | {"version": file.VERSION + 1})

    assert "newer" in refusal(rewritten(model.to_bytes(), "model.json", newer))


@pytest.mark.parametrize(
    "change",
    [
        lambda array: array[:-1],
        lambda array: array[..., None],
        lambda array: array.astype(str),
        lambda array: array * np.nan,
    ],
)
def test_any_array_that_disagrees_is_refused(model, change):
    data = model.to_bytes()
    names = [name for name in zipfile.ZipFile(io.BytesIO(data)).namelist() if name.endswith(".npy")]
    assert len(names) > 20
    # Any number of words may have a vector, and these words have no readings or capitals.
    free = (
        "word_vectors",
        "learned/table_curve",
        "record/corrected",
        "vocabulary/name_counts",
        "lexicon/entry_reading/utf8",
        "lexicon/entry_lemma/utf8",
        "lexicon/entry_spelling/utf8",
    )
    names = [name for name in names if not name.startswith(free)]
    for name in names:
        assert "damaged" in refusal(rewritten(data, name, changing_array(change))), name


def test_an_index_out_of_range_is_refused(model):
    beyond = changing_array(lambda array: array + 1000)
    assert "disagree" in refusal(
        rewritten(model.to_bytes(), "lexicon/translation_stem.npy", beyond)
    )


def test_a_file_that_unpacks_too_far_is_refused(model, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    assert "limit" in refusal(model.to_bytes())


def test_the_schema_stores_every_field_of_every_part(model):
    def check(part, value):
        stored = {field.name for field in fields(value)} - {"settings"}
        assert set(part.layout) == stored, type(value)

    whole = schema.model_layout(model.settings)
    check(whole, model)
    for name in ("lexicon", "vocabulary", "topics", "word_vectors", "record"):
        check(whole.layout[name], getattr(model, name))
    check(whole.layout["classifiers"].layout["adapted"], model.classifiers["adapted"])


def test_a_file_predicts_with_its_own_settings():
    narrow = DEFAULTS.changing("context", window=1).changing("classifier", count_power=2)
    inputs = planted.english(), planted.source(), planted.dictionary()
    model = cltc.train(*inputs, language="und", topics=4, settings=narrow)
    loaded, texts = cltc.load(Upload("m.cltc", model.to_bytes())), inputs[1].texts[:5]
    assert loaded.settings == narrow and loaded.classify(texts) == model.classify(texts)
    assert replace(loaded, settings=DEFAULTS).classify(texts) != model.classify(texts)
