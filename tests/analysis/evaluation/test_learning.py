import pytest

from cltc.analysis.evaluation import review as reviews
from cltc.analysis.evaluation.collection import collect
from cltc.analysis.evaluation.learning import learn
from cltc.analysis.evaluation.review import Review
from cltc.analysis.evaluation.scoring import evaluate, score
from cltc.cli.main import main
from cltc.errors import InputError
from cltc.readers import Corpus, read_corpus
from cltc.render.exports import corrections_csv, documents_csv
from cltc.render.spreadsheet import as_bytes
from tests.analysis.evaluation import planted

# The dictionary takes Hirsch, a deer, for a dividend.
DEER = [f"Hirsch Hirsch {word}" for word in ("Hirsch", "Baum", "Vogel", "Wiese", "Fluss")]
TEXTS = [*DEER, "Hirsch", "Geld Kredit Steuer", "Fluss Baum"]
LABELS = ["nature"] * 6 + ["money", "nature"]
CORRECTIONS = dict.fromkeys(DEER, "nature")


def learned(corrections=CORRECTIONS):
    return learn(collect(planted.model(), Corpus(TEXTS, LABELS)), corrections)


def test_learning_reports_the_other_documents_that_changed():
    learning = learned()
    old, new = (model.classify(TEXTS) for model in (planted.model(), learning.collection.model))
    changed = [n for n in range(len(DEER), len(TEXTS)) if old[n].label != new[n].label]
    review = Review(learning.collection, "co-plus", CORRECTIONS, learning.before)
    assert review.select(reviews.CHANGED).tolist() == changed == [5]
    assert learning.summary(score(learning.collection, {})) == (
        "Learned from 5 checked documents. 1 other changed class: 1 from “money” to “nature”. "
        "Of the 3 scored, 2 were right before and 3 are now."
    )


def test_a_further_round_forgets_a_correction_that_was_taken_back():
    first, fewer = learned(), {DEER[0]: "nature"}
    again, direct = (
        each.collection.model for each in (learn(first.collection, fewer, first), learned(fewer))
    )
    assert again.classify(TEXTS) == direct.classify(TEXTS) and again.name == direct.name
    assert again.learned_from(TEXTS).sum() == 1


def test_no_score_counts_a_document_that_the_model_learned_from(tmp_path, capsys):
    model = learned().collection.model
    evaluation = evaluate(model, Corpus(TEXTS, LABELS))
    assert evaluation.scored.tolist() == [5, 6, 7] and evaluation.confusion().counts.sum() == 3
    assert evaluation.left_out_note == "Not scored: 5 documents that the model learned from."
    table = as_bytes(documents_csv(evaluation, "co-plus"))
    assert table.count(b",nature,left out") == 5

    model.save(tmp_path / "model.cltc")
    (tmp_path / "test.csv").write_bytes(table)
    assert main(["evaluate", str(tmp_path / "model.cltc"), str(tmp_path / "test.csv")]) == 0
    said = "".join(capsys.readouterr())
    assert "gets 3 of 3" in said and "5 documents that the model learned from" in said
    with pytest.raises(InputError, match="none is left to score"):
        evaluate(model, Corpus(DEER, LABELS[:5]))


def test_downloaded_corrections_are_known_again_whatever_their_text(tmp_path):
    texts = ['=Geld, "Zins"', " Baum\r\nVogel ", "-Kredit", "Fluss Wiese " * 4000]
    (tmp_path / "corrections.csv").write_bytes(
        as_bytes(corrections_csv(dict.fromkeys(texts, "nature")))
    )
    model = planted.model().relearn([], read_corpus(tmp_path / "corrections.csv"))
    assert model.learned_from([*texts, "Fluss Wiese"]).tolist() == [True] * 4 + [False]
