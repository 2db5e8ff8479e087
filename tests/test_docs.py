import re
import shlex
import shutil
from pathlib import Path

import pytest

import cltc
from cltc.cli.main import main
from cltc.samples import TEACHING

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "sample_models/README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)


@pytest.mark.parametrize(
    ("page", "number", "printed"),
    [
        ("README.md", 0, "拘束 custody"),
        ("docs/api.md", 0, "diplomatic"),
        ("docs/api.md", 1, "crime"),
        ("docs/api.md", 2, "['crime']"),
        ("docs/api.md", 3, "p(crime)"),
    ],
)
def test_the_python_examples_run(page, number, printed, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "sample_models", tmp_path / "sample_models")
    monkeypatch.chdir(tmp_path)
    exec(blocks(page, "python")[number], {})
    assert printed in capsys.readouterr().out


def test_the_readmes_commands_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for file, name in zip(
        TEACHING, ["english.csv", "japanese.txt", "labelled.csv", "edict.gz"], strict=True
    ):
        shutil.copy(file, name)
    shutil.copy(TEACHING.japanese_labelled, "reports.csv")
    Path("classes.txt").write_text("crime\ndiplomacy\n")
    for line in filter(None, blocks("README.md", "sh")[1].splitlines()):
        assert main(shlex.split(line.partition(">")[0])[1:]) == 0
    assert "documents right" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(
        r"\]\((?!https?:)([^)#\s]+)", re.sub("`.*?`", "", page.read_text("utf-8"))
    ):
        assert (page.parent / target).exists(), target


def test_every_public_name_exists_and_is_documented():
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    for name in cltc.__all__:
        assert getattr(cltc, name) and name in manual
