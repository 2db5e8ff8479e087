import csv
import io
import json
import os
import re
import subprocess
import sys
from functools import partial

import pytest

import cltc
from cltc import samples
from cltc.cli import main as cli
from cltc.samples import TEACHING

MODEL = samples.MODELS["teaching"]
TEXTS = ["😀𠮷田氏をﾃﾛ容疑で拘束", "", "両国は条約に\n署名した。\u2028", "hello"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return cli.main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.fixture
def documents(tmp_path):
    path = tmp_path / "documents.jsonl"
    path.write_text("".join(json.dumps({"id": n, "text": t}) + "\n" for n, t in enumerate(TEXTS)))
    return path


def training(output, *more):
    files = ("--labelled", TEACHING.english, "--dictionary", TEACHING.dictionary)
    return "train", *files, "--language", "ja", "--output", output, *more


def test_train_saves_a_model_and_reports_on_standard_error(run, tmp_path):
    output = tmp_path / "m.cltc"
    status, out, err = run(
        *training(output, "--unlabelled", TEACHING.japanese, "--topics", 6, "--seed", 5)
    )
    model = cltc.load(output)
    assert (status, out) == (0, "") and "%" in err
    assert (len(model.topics), model.record.seed, model.record.unlabelled_documents) == (6, 5, 60)
    assert "skipped" in run(*training(output))[2]


def test_classify_gives_a_line_for_each_document_in_order(run, documents):
    _, out, _ = run("classify", MODEL, documents, "--format", "jsonl", "--method", "co")
    lines = list(map(json.loads, out.splitlines()))
    assert [line["label"] for line in lines] == ["crime", None, "foreign policy", None]
    assert lines[0]["probabilities"] == pytest.approx(
        cltc.load(MODEL).classify(TEXTS[0], "co")[0].probabilities
    )
    assert lines[1]["reason"]


def test_classify_as_csv_keeps_the_users_columns(run, documents):
    rows = list(csv.DictReader(io.StringIO(run("classify", MODEL, documents)[1].lstrip("\ufeff"))))
    assert [(row["id"], row["predicted_class"]) for row in rows[:3]] == [
        ("0", "crime"),
        ("1", ""),
        ("2", "foreign policy"),
    ]


def test_explain_indexes_the_text_and_accounts_for_the_score(run, documents):
    first, empty, *_ = lines = list(
        map(json.loads, run("explain", MODEL, documents)[1].splitlines())
    )
    word = first["words"][-1]
    assert len(lines) == len(TEXTS) and empty["label"] is None and empty["words"] == []
    assert TEXTS[0][word["start"] : word["end"]] == word["headword"] == "拘束"
    assert sum(each["probability"] for each in word["translations"]) == pytest.approx(1)
    assert sum(first["topics"]) == pytest.approx(1)
    contributions = sum(word["contribution"] for word in first["words"])
    assert first["bias"] + contributions == pytest.approx(first["score"], abs=1e-6)


def test_bad_input_is_one_line_and_a_failure(run, documents, tmp_path):
    table = tmp_path / "two.csv"
    table.write_text(
        "a,b\n警察が男を拘束した。,両国は条約に署名した。\n男が逃走した。,首相が会談した。\n",
        "utf-8",
    )
    for arguments, cause in [
        (("classify", tmp_path / "none.cltc", documents), "none.cltc"),
        (("classify", documents, documents), "not a cltc model"),
        (("explain", MODEL, tmp_path / "none.csv"), "none.csv"),
        (("classify", MODEL, table), "--text-column"),
        (training(tmp_path / "missing" / "m.cltc"), "folder"),
        (training(TEACHING.english), "another name"),
        (("train", "--labelled", TEACHING.japanese, *training(tmp_path / "m.cltc")[3:]), "swapped"),
        (training(tmp_path / "m.cltc", "--topics", 0), "topics"),
        (training(tmp_path / "m.cltc", "--unlabelled", TEACHING.english), "in English"),
    ]:
        status, out, err = run(*arguments)
        assert (status, out, err.count("\n")) == (1, "", 1) and cause in err, err


def test_streamlits_options_are_passed_on(monkeypatch, tmp_path):
    started = []
    monkeypatch.setattr("cltc.launch.start", lambda *arguments: started.append(arguments))
    cli.main(["--server.port", "8600", "--models", str(tmp_path), "--server.headless=true"])
    assert started == [(["--server.port", "8600", "--server.headless=true"], tmp_path)]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("--help", 0),
        ("train --help", 0),
        ("--hlep", 2),
        ("clasify", 2),
        ("classify m f --method x", 2),
    ],
)
def test_help_and_typos_import_no_numerical_library(arguments, status):
    command = [sys.executable, "-X", "importtime", "-m", "cltc", *arguments.split()]
    result = subprocess.run(command, capture_output=True, text=True, cwd=samples.HOME)
    assert result.returncode == status and "argparse" in result.stderr
    assert not {"numpy", "scipy", "sklearn", "pandas", "streamlit"} & set(result.stderr.split())


def test_documents_in_another_language_are_pointed_out(run):
    _, _, err = run("classify", samples.MODELS["wikinews-zh"], TEACHING.japanese)
    assert "look Japanese, but the model is for Chinese" in err
    assert "look" not in run("classify", MODEL, TEACHING.japanese)[2]


def test_train_replaces_a_model_but_no_other_file(run, tmp_path):
    kept, model = tmp_path / "keep.csv", tmp_path / "m.cltc"
    kept.write_text("a year of work")
    status, _, err = run(*training(kept))
    assert (status, kept.read_text()) == (1, "a year of work") and "not a model" in err
    model.write_bytes(MODEL.read_bytes())
    assert run(*training(model, "--name", "New"))[0] == 0
    assert cltc.load(model).name == "New"


def command(*arguments):
    return [sys.executable, "-m", "cltc", *map(str, arguments)]


def test_training_is_saved_though_nobody_reads_the_progress(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    status = subprocess.call(
        command(*training(tmp_path / "m.cltc")), stdout=writer, stderr=writer, cwd=samples.HOME
    )
    os.close(writer)
    assert status == 0 and cltc.load(tmp_path / "m.cltc").classes


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_one_line_and_a_failure():
    with open("/dev/full", "wb") as full:
        result = subprocess.run(
            command("classify", MODEL, TEACHING.japanese),
            stdout=full,
            stderr=subprocess.PIPE,
            cwd=samples.HOME,
        )
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)
    assert b"No space left" in result.stderr


@pytest.mark.parametrize("format", ["csv", "jsonl"])
def test_a_large_file_is_written_part_by_part_with_the_same_result(run, monkeypatch, format):
    arguments = ("classify", MODEL, TEACHING.japanese, "--format", format, "--method", "co")
    _, whole, _ = run(*arguments)
    monkeypatch.setattr("cltc.readers.corpus.streaming.PART_SIZE", 1000)
    _, in_parts, progress = run(*arguments)
    assert progress.count("documents") > 2
    rounded = partial(re.sub, r"(\.\d{3})\d+", r"\1")
    assert rounded(in_parts) == rounded(whole)


def test_records_name_their_lines_in_a_file_with_blank_ones(run, tmp_path):
    path = tmp_path / "gaps.txt"
    path.write_text("警察が男を拘束した。\n\n\n両国は条約に署名した。\n", "utf-8")
    for arguments in ("classify", MODEL, path, "--format", "jsonl"), ("explain", MODEL, path):
        assert [json.loads(line)["line"] for line in run(*arguments)[1].splitlines()] == [1, 4]
    rows = csv.DictReader(io.StringIO(run("classify", MODEL, path)[1]))
    assert [row["line"] for row in rows] == ["1", "4"]


def test_a_long_explanation_is_the_same_when_written_in_pieces(run, documents, monkeypatch):
    whole = list(map(json.loads, run("explain", MODEL, documents)[1].splitlines()))
    monkeypatch.setattr("cltc.cli.console._WORDS_AT_ONCE", 2)
    assert max(len(line["words"]) for line in whole) > 2
    assert list(map(json.loads, run("explain", MODEL, documents)[1].splitlines())) == whole


def test_a_document_with_too_many_translations_is_refused(run, monkeypatch, tmp_path):
    path = tmp_path / "one word.txt"
    path.write_text("拘束、" * 1000, "utf-8")
    monkeypatch.setattr("cltc.limits.WEIGHED_TRANSLATIONS", 2000)
    status, out, err = run("explain", MODEL, path)
    assert (status, out) == (1, "") and "over the limit of 2,000" in err


def test_train_from_class_names_with_a_samples_dictionary(run, tmp_path):
    names, output = tmp_path / "classes.txt", tmp_path / "m.cltc"
    names.write_text("crime: police, robbery, zzyzx\ndiplomacy: treaty, minister\n")
    files = ("--classes", names, "--unlabelled", TEACHING.japanese, "--dictionary", "teaching")
    status, _, err = run("train", *files, "--output", output)
    assert status == 0 and "“zzyzx”" in err and re.search(r"(?m)^crime .*%.*police", err)
    _, out, _ = run("classify", output, TEACHING.japanese_labelled, "--format", "jsonl")
    truth = cltc.read_corpus(TEACHING.japanese_labelled).labels
    right = [
        (json.loads(line)["label"] == "crime") == (label == "crime")
        for line, label in zip(out.splitlines(), truth, strict=True)
    ]
    assert sum(right) > 0.7 * len(right)


def test_train_learns_corrections(run, tmp_path):
    given, output = tmp_path / "given.csv", tmp_path / "m.cltc"
    given.write_text("本文,mine,theirs\n警察が男を拘束した。,crime,crime\n", "utf-8")
    arguments = training(output, "--unlabelled", TEACHING.japanese, "--corrections", given)
    assert "--corrections-label-column" in run(*arguments)[2]
    status, _, err = run(*arguments, "--corrections-label-column", "mine")
    assert status == 0 and re.search(r"(?m)^crime +\d+% +\d+%", err)
    assert cltc.load(output).learned_from(["警察が男を拘束した。", "条約"]).tolist() == [
        True,
        False,
    ]


def test_train_without_a_dictionary_says_where_to_get_one(run, tmp_path):
    files = ("--labelled", TEACHING.english, "--unlabelled", TEACHING.japanese)
    status, _, err = run("train", *files, "--output", tmp_path / "m.cltc")
    assert status == 1 and "edrdg.org" in err
