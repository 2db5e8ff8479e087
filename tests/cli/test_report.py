import pytest

from cltc import limits
from cltc.analysis.evaluation.collection import collect
from cltc.cli.main import main
from cltc.readers import Corpus
from cltc.render.exports import corrections_csv
from cltc.render.report import report
from cltc.render.spreadsheet import as_bytes
from tests.analysis.evaluation import planted


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    planted.model().save("model.cltc")

    def command(table, options="--output report.html", status=0):
        (tmp_path / "test.csv").write_text(table)
        assert main(["report", "model.cltc", "test.csv", *options.split()]) == status
        page = tmp_path / "report.html"
        return page.read_text(encoding="utf-8") if page.exists() else None, capsys.readouterr().err

    return command


def test_scores_are_included_only_for_labels_that_the_model_knows(run):
    assert "gets 1 of 2 documents right" in run("text,label\nGeld,money\nBaum,money\n")[0]
    assert "Scores" not in run("text\nGeld Kredit\nBaum Fluss\n")[0]
    table = "text,label\nGeld,finance\nBaum,outdoors\n"
    page, said = run(table)
    assert "Scores" not in page and "not scored" in said
    assert (
        "gets 1 of 1" in run(table, "--output report.html --map finance=money --map outdoors=")[0]
    )


@pytest.mark.parametrize("text", ["Baum Fluss", "@anna Baum Fluss"])
def test_corrections_are_counted_under_their_new_class(run, tmp_path, text):
    (tmp_path / "mine.csv").write_bytes(as_bytes(corrections_csv({text: "Money"})))
    page, _ = run(f"text\nGeld Kredit\n{text}\n", "--output report.html --corrections mine.csv")
    assert "Checked by hand" in page and ">100%<" in page


def test_beyond_the_limit_the_report_says_that_it_has_only_the_list(run, monkeypatch):
    table = "text\nGeld Kredit\nBaum Fluss\n"
    assert "only the list" not in run(table)[0]
    monkeypatch.setattr(limits, "REPORT_WORDS", 3)
    page, said = run(table)
    assert "only the list" in page and "only the list" in said
    assert '<div id="documents" hidden></div>' in page


def test_progress_is_reported_for_each_document():
    shares = []
    report(collect(planted.model(), Corpus(["Geld"] * 4)), progress=lambda _, s: shares.append(s))
    assert len(set(shares)) >= 4


def test_an_input_is_never_written_over(run, tmp_path):
    _, said = run("text\nGeld\n", "--output test.csv", status=1)
    assert "Choose another name" in said and (tmp_path / "test.csv").read_text() == "text\nGeld\n"
