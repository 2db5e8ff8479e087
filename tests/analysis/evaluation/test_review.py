import csv
import io

import numpy as np
import pytest

from cltc.analysis.evaluation import review as reviews
from cltc.analysis.evaluation.collection import collect
from cltc.analysis.evaluation.review import Group, Order, Review
from cltc.analysis.evaluation.scoring import evaluate
from cltc.readers import Corpus
from cltc.render.exports import documents_csv, reviewed_csv
from cltc.render.spreadsheet import as_bytes
from tests.analysis.evaluation import planted

TEXTS = [
    "Geld Kredit Zins",
    "Geld Kredit Baum xylo",
    "",
    "Fluss Baum Vogel",
    "Geld Kredit Baum xylo",
]
MONEY, NATURE = Group("money", True), Group("nature", True)


def reviewed(corrections):
    corpus = Corpus(TEXTS, columns={"text": TEXTS, "id": ["10", "9", "b", "A", "-1"]})
    return Review(collect(planted.model(), corpus), "co", corrections)


def read_back(lines):
    return list(csv.DictReader(io.StringIO(as_bytes(lines).decode("utf-8-sig"), newline="")))


def test_a_correction_moves_a_document_and_its_copies_to_their_class():
    assert reviewed({}).select(MONEY).tolist() == [0, 1, 4]
    review = reviewed({TEXTS[1]: "nature", "Not in this file": "money"})
    assert review.select(NATURE).tolist() == [1, 3, 4]
    assert review.select(reviews.CORRECTED).tolist() == [1, 4]
    assert review.select(reviews.UNREAD).tolist() == [2]


def test_the_surest_of_a_class_can_be_chosen_alone():
    review = reviewed({})
    sure, doubtful = (p.probabilities["money"] for p in planted.model().classify(TEXTS[:2], "co"))
    assert review.select(MONEY, (sure + doubtful) / 2).tolist() == [0]


@pytest.mark.parametrize(
    ("order", "corrections", "expected"),
    [
        (reviews.LEAST_CERTAIN, {}, [1, 4, 0, 2]),
        (reviews.LEAST_CERTAIN, {TEXTS[1]: "money"}, [0, 2, 1, 4]),
        (reviews.SUREST, {}, [0, 1, 4, 2]),
        (reviews.FILE_ORDER, {}, [0, 1, 2, 4]),
        (reviews.LEAST_KNOWN, {}, [2, 1, 4, 0]),
        (Order("by id", "id"), {}, [4, 1, 0, 2]),
    ],
)
def test_orders(order, corrections, expected):
    numbers = np.array([2, 1, 4, 0])
    assert numbers[reviewed(corrections).places(numbers, order)].tolist() == expected


def test_a_document_that_fits_no_class_is_described_and_waits_behind_the_others():
    review = reviewed({})
    assert review.misfit_note == ""
    review = reviewed({})
    review.collection.readings("co")
    review.outcome.fits[[1, 4]] = False
    assert review.select(MONEY).tolist() == [0]
    assert review.misfit_note.startswith("2 documents fit no class. They seem to be about: ")
    numbers = np.array([2, 1, 4, 0])
    assert numbers[review.places(numbers, reviews.LEAST_CERTAIN)].tolist() == [0, 1, 4, 2]
    fits = [row["fits"] for row in read_back(documents_csv(review.collection, "co"))]
    assert fits == ["true", "false", "false", "true", "false"]


def test_an_export_has_the_listed_documents_in_order_with_their_corrections():
    review = reviewed({TEXTS[3]: "money"})
    rows = read_back(reviewed_csv(review.collection, review, [3, 0]))
    cells = [(row["id"], row["predicted_class"], row["corrected_class"]) for row in rows]
    assert cells == [("A", "nature", "money"), ("10", "money", "")]


def test_an_export_agrees_with_the_scores_under_a_matching_of_labels():
    corpus = Corpus(
        ["Geld", "Zins", "Baum", "Fluss", "Vogel", "Wiese"], [*"aabc", "money", "nature"]
    )
    matching = {"a": "money", "b": "money", "money": "nature", "nature": None}
    evaluation = evaluate(planted.model(), corpus, label_map=matching)
    rows = read_back(documents_csv(evaluation, "co"))
    assert [row["matched_class"] for row in rows] == ["money"] * 3 + ["c", "nature", ""]
    results = [row["result"] for row in rows]
    assert results == ["right", "right", "wrong", "wrong", "right", "left out"]
    assert "gets 3 of 5" in evaluation.headline("co")
