import errno
import json
import os

import pytest

from cltc.cli.main import main
from cltc.model.methods import METHODS
from cltc.model.storage.file import load
from tests.analysis.evaluation import planted

TABLE = "text,label\nGeld Kredit,Money\nZins Steuer,finance\nFluss Baum,nature\nEule Uhu,nature\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    planted.model().save("model.cltc")
    (tmp_path / "test.csv").write_text(TABLE)
    (tmp_path / "edits.csv").write_text("Eule,bird\n")

    def evaluate(options, status=0):
        assert main(["evaluate", "model.cltc", "test.csv", *options.split()]) == status
        return capsys.readouterr()

    return evaluate


def test_json_has_every_method_and_counts_no_class_as_wrong(run):
    methods = json.loads(run("--format json --map finance=money").out)["methods"]
    assert list(methods) == list(METHODS)
    for scores in methods.values():
        assert scores["accuracy"] == 3 / 4
        assert scores["macro_f1"] == pytest.approx((1 + 2 / 3) / 2)
        assert scores["break_even"] == pytest.approx((1 + 1 / 2) / 2)


def test_a_positive_class_leaves_macro_f1_alone(run):
    report = json.loads(run("--format json --map finance= --positive nature --threshold 0").out)
    scores = report["methods"]["co"]
    assert (scores["f1"], scores["macro_f1"]) == pytest.approx((2 / 3, 5 / 6))
    assert (report["left_out"], report["threshold"]["false_alarms"]) == (1, 1)


def test_the_table_names_an_unknown_label(run):
    out, err = run("--causes --disagreements co --edits edits.csv")
    assert "'finance'" in err and "--map" in err
    for expected in (*METHODS, "English only", "(no class)", "eule", "1 fixed", "optimistic"):
        assert expected in out
    assert run("--format csv").out.startswith("\ufeffmethod,break_even,")


def test_causes_and_edits_are_reported_and_saved(run, tmp_path):
    saving = "--save-causes causes.csv --save-model new.cltc --save-dictionary new.tsv"
    report = json.loads(run(f"--format json --edits edits.csv {saving}").out)
    assert {m["document"]: m["cause"] for m in report["mistakes"]} == {2: "label", 4: "coverage"}
    assert report["edits"]["fixed"] == [4]
    assert load(tmp_path / "new.cltc").classify("Eule")[0].label == "nature"
    assert "Eule\t" in (tmp_path / "new.tsv").read_text(encoding="utf-8")
    assert ",coverage," in (tmp_path / "causes.csv").read_text(encoding="utf-8").splitlines()[4]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--map finance", "LABEL=CLASS"),
        ("--positive sport", "no class 'sport'"),
        ("--threshold 0.5", "needs --positive"),
        ("--save-model new.cltc", "need --edits"),
        ("--edits edits.csv --save-model model.cltc", "Choose another name"),
        ("--save-causes missing/causes.csv", "cannot be written"),
    ],
)
def test_a_bad_option_gets_a_message_and_no_output(run, options, message):
    out, err = run(options, status=1)
    assert not out and message in err.splitlines()[-1]


def test_a_row_with_no_label_keeps_its_number(run, tmp_path):
    (tmp_path / "test.csv").write_text("text,label\nGeld,money\nZins,\nEule Uhu,nature\n")
    report = json.loads(run("--format json --causes").out)
    assert (report["documents"], report["left_out"]) == (2, 1)
    assert [mistake["document"] for mistake in report["mistakes"]] == [3]


@pytest.mark.parametrize("option", ["--save-causes", "--save-model", "--save-dictionary"])
def test_a_failed_save_leaves_the_old_file_whole(run, tmp_path, monkeypatch, option):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "old").write_bytes(planted.model().to_bytes())
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space left" in run(f"--edits edits.csv {option} old", status=1).err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("label", ["", "label"])
def test_an_english_column_is_judged_with_or_without_labels(run, tmp_path, label):
    rows = [f"text,english,{label}", *(f"Geld Kredit Bank,Shore loan {n},money" for n in "12")]
    (tmp_path / "test.csv").write_text(
        "\n".join(r if label else r.rpartition(",")[0] for r in rows)
    )
    report = json.loads(run("--format json").out)
    assert ("methods" in report) == bool(label)
    judged = report["translations"]
    assert [judged["methods"][m]["first_choice"] for m in ("co", "uniform")] == [0, 0.5]
    assert judged["wrong_words"][0]["places"][1] == {"document": 2, "start": 12}
    assert "Bank  bank     shore         2 of 2" in run("").out


def test_another_model_is_compared_by_its_file(run):
    run("--edits edits.csv --save-model new.cltc")
    (found,) = json.loads(run("--format json --disagreements new.cltc").out)["disagreements"]
    assert (found["document"], found["first"], found["second"]) == (4, None, "nature")
