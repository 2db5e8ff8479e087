from types import SimpleNamespace

import pytest

from cltc import samples
from cltc.analysis.diagnosis.trial import try_edits
from cltc.analysis.evaluation.scoring import evaluate
from cltc.errors import InputError
from cltc.model.edits import Edit, edited
from cltc.model.lexicon.compiled import compile_lexicon
from cltc.model.training.stages import train
from cltc.readers import Corpus, Dictionary, Entry, Upload, read_dictionary
from cltc.readers.dictionary.edits import read_edits
from cltc.render.exports import dictionary_tsv
from tests.analysis.evaluation import planted
from tests.analysis.evaluation.planted import evaluated

DOCUMENTS = [
    ("Vogel", ""),
    ("Eule", "nature"),
    ("Geld Bank Bank Bank", "nature"),
    ("Bank Bank Bank Geld", "money"),
    ("Kredit", "money"),
]


@pytest.mark.parametrize(
    ("edit", "fixed", "broken"),
    [(Edit("Eule", "bird"), [1], []), (Edit("Bank", "bank", remove=True), [2], [3])],
)
def test_a_trial_counts_the_fixed_and_the_broken(edit, fixed, broken):
    evaluation = evaluated(*DOCUMENTS)
    trial = try_edits(evaluation, [edit], "co")
    assert (trial.fixed, trial.broken) == (fixed, broken)
    assert trial.before["accuracy"] == 0.5
    afresh = evaluate(trial.model, evaluation.corpus).table().rows["co"]
    assert trial.after == {name: each.value for name, each in afresh._asdict().items()}
    of_nature = try_edits(evaluation, [edit], "co", positive="nature").after["f1"]
    assert of_nature == evaluate(trial.model, evaluation.corpus).table("nature").rows["co"].f1.value
    assert evaluated(*DOCUMENTS).table().rows["co"].accuracy.value == 0.5


def test_a_trial_reads_a_redefined_grammar_word_as_the_new_model_does():
    english = Corpus(["money loan", "tree river"], ["money", "nature"])
    model = train(english, None, {"Geld": "money", "Baum": "tree", "und": "and"}, language="de")
    evaluation = evaluate(model, Corpus(["Geld", "und"], ["money", "nature"]))
    assert try_edits(evaluation, [Edit("und", "", True), Edit("und", "tree")]).fixed == [1]


def test_the_dictionary_file_reads_back_and_holds_no_formula():
    edits = [Edit("=Eule", "-owl"), Edit("Uhu", 'owl, "eagle" (big)'), Edit("Bank", "bank", True)]
    content = dictionary_tsv(edited(planted.model(), edits))
    dictionary = read_dictionary(Upload("dictionary.tsv", content))
    read = {entry.headword: list(entry.glosses) for entry in dictionary.entries}
    before = {
        e.headword: list(e.glosses) for e in planted.model().lexicon.dictionaries()[0].entries
    }
    assert read == before | {"=Eule": ["-owl"], "Uhu": ["owl", '"eagle"'], "Bank": ["shore"]}
    assert not dictionary.skipped
    assert not [
        cell
        for cell in content.decode().replace("\n", "\t").split("\t")
        if cell.startswith(("=", "-"))
    ]


@pytest.mark.parametrize(
    "content",
    [
        "word,translation,action\nEule,barn owl\nBank,bank,Remove\nMoos,,remove\n".encode("utf-16"),
        b"Eule\tbarn owl\tadd\r\n\r\nBank\tbank\tremove\r\nMoos\t\tremove\r\n",
    ],
)
def test_edits_are_read_from_a_table(content):
    expected = [Edit("Eule", "barn owl"), Edit("Bank", "bank", True), Edit("Moos", "", True)]
    assert read_edits(Upload("edits.csv", content)) == expected


def test_an_unclear_or_empty_change_is_refused():
    with pytest.raises(InputError, match="line 2: the third column is 'delete'"):
        read_edits(Upload("edits.csv", b"Eule,owl,add\nBank,bank,delete\n"))
    with pytest.raises(InputError, match="no changes"):
        try_edits(evaluated(*DOCUMENTS), [])


def test_the_guides_code_runs_and_its_fix_works(monkeypatch):
    monkeypatch.chdir(samples.HOME)
    guide = (samples.HOME / "docs" / "error-analysis.md").read_text(encoding="utf-8")
    names = {}
    exec(guide.split("```python")[1].split("```")[0], names)
    fixed = [names["evaluation"].corpus.texts[number] for number in names["trial"].fixed]
    assert any("大使館" in text for text in fixed)


def test_a_saved_dictionary_keeps_its_credit_and_common_words():
    credit = 'The "Owl" Group (2021), CC BY-SA; https://example.org/licence'
    entries = [Entry("Eule", ("owl",), common=True), Entry("Uhu", ("eagle owl", "owl"), weight=2)]
    lexicon = compile_lexicon([Dictionary(entries, "owls", credit)], "de")
    saved = dictionary_tsv(SimpleNamespace(lexicon=lexicon, credits=lexicon.credits))
    again = read_dictionary(Upload("saved.tsv", saved), english_first=False)
    assert (again.credit, again.entries, again.skipped) == (credit, entries, [])
