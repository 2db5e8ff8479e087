from collections import Counter
from functools import cache

import numpy as np
import pytest

from cltc import samples
from cltc.analysis.document.explanation import explain
from cltc.analysis.evaluation.collection import collect
from cltc.analysis.evaluation.concordance import concordance
from cltc.analysis.evaluation.passages import passage
from cltc.analysis.evaluation.review import Review
from cltc.analysis.evaluation.search import counterparts, search
from cltc.readers import Corpus, read_corpus
from tests import odd_models
from tests.analysis.evaluation import planted

TEXTS = [
    "Geld Kredit Zins Bank",
    "Fluss Baum Vogel Bank Wiese Bank",
    "Geld Steuer",
    "Die Bankrotterklärung: Geld",
    "",
    "Baum Flugbank",
]


def collected(texts=TEXTS, **columns):
    return collect(planted.model(), Corpus(texts, columns={"text": texts, **columns}))


def found(query, collection=None):
    matches = search(collection or collected(), "co", query)
    return np.flatnonzero(matches.documents).tolist(), np.flatnonzero(matches.likeliest).tolist()


@cache
def teaching():
    return collect(odd_models.teaching(), read_corpus(samples.TEACHING.japanese))


@cache
def explanations():
    return [explain(teaching().model, text, "co") for text in teaching().corpus.texts]


@pytest.mark.parametrize(
    ("query", "documents", "likeliest"),
    [
        ("shore", [0, 1], [1]),
        (" Shores ", [0, 1], [1]),
        ("tax", [2], [2]),
        ("STEUER", [2], [2]),
        ("money loan", [0], [0]),
        ("the money and the tax", [2], [2]),
        ("Geld tax", [2], [2]),
        ("river tax", [], []),
        ("tax 地震", [], []),
        ("rotterklärung", [], []),
        ("(.*", [], []),
    ],
)
def test_either_language_finds_documents_through_every_translation(query, documents, likeliest):
    assert found(query) == (documents, likeliest)


def test_an_english_word_is_not_read_in_source_words_that_begin_like_it():
    collection = collected(["Geld Steuer", "Geld Taxameter", "Geld tax-frei"])
    assert found("tax", collection)[0] == [0, 2]
    assert found("taxa", collection) == ([1], [1])


def test_a_match_in_another_column_is_no_reading():
    collection = collected(["Geld Steuer", "Geld"], title=["", "On tax"])
    assert found("tax", collection) == ([0, 1], [0])


def test_the_users_other_columns_are_searched_but_not_the_label():
    columns = {"text": ["Geld", "Baum"], "id": ["a1", "B4"], "label": ["sport", "tech"]}
    corpus = Corpus(columns["text"], columns["label"], columns, label_column="label")
    collection = collect(planted.model(), corpus)
    assert found("b4", collection)[0] == [1]
    assert found("sport", collection)[0] == []


@pytest.mark.parametrize("query", ["custody", "police", "restrict"])
def test_an_english_search_agrees_with_explaining_each_document(query):
    def has(explanation, most):
        words = explanation.words
        return any(query in t.text.split() for word in words for t in word.translations[:most])

    expected = [[n for n, each in enumerate(explanations()) if has(each, m)] for m in (None, 1)]
    assert expected[1] and list(found(query, teaching())) == expected


def test_the_words_that_can_mean_a_query_are_offered():
    collection = collected()
    (bank,) = counterparts(collection, "co", search(collection, "co", "shore"), 5)
    assert bank == ("Bank", "shore", 2)


def test_a_concordance_counts_what_explaining_each_document_gives():
    collection, expected = teaching(), Counter()
    for each in explanations():
        uses = [word for word in each.words if word.headword == "拘束"]
        expected.update((word.translations[0].text, each.label) for word in uses)
    matches = search(collection, "co", "拘束")
    table = concordance(Review(collection, "co", {}), matches, np.flatnonzero(matches.documents))
    counts = {(r.gloss, name): n for r in table.readings for name, n in r.by_class.items()}
    assert counts == expected and len(table.readings) > 1
    for line in table.lines():
        pieces = passage(collection, "co", line.document, line.uses)
        ((text, gloss, _),) = [piece for piece in pieces if piece.marked]
        assert (text, gloss.removeprefix("not ")) == ("拘束", line.reading.gloss)


def test_a_concordance_keeps_to_the_listed_documents_their_order_and_the_corrections():
    collection = collected()
    matches, review = (
        search(collection, "co", "Bank"),
        Review(collection, "co", {TEXTS[1]: "money"}),
    )
    table = concordance(review, matches, np.array([3, 1, 0]))
    assert [(r.gloss, r.by_class) for r in table.readings] == [
        ("shore", {"money": 2}),
        ("bank", {"money": 1}),
    ]
    assert [line.document for line in table.lines(most=1)] == [1, 0, 3]
    assert [line.document for line in table.lines(table.readings[0])] == [1, 1]
    assert concordance(review, matches, np.array([3])) is None


def test_an_opening_has_the_text_and_the_glosses_of_explore():
    for number, each in enumerate(explanations()[:10]):
        pieces = passage(teaching(), "co", number)
        assert each.text.startswith("".join(piece.text for piece in pieces).removesuffix("…"))
        glosses = [piece.gloss.removeprefix("not ") for piece in pieces if piece.gloss]
        assert glosses and glosses == [w.translations[0].text for w in each.words][: len(glosses)]


@pytest.mark.parametrize("query", ["tax", "Steuer", "xylo"])
def test_a_passage_shows_a_match_deep_in_a_long_document(query):
    collection = collected(["Geld", "Baum Fluss. " * 2000 + "Kredit Steuer xylo Zins"])
    uses = search(collection, "co", query).within(collection, 1)
    pieces = passage(collection, "co", 1, uses, query)
    assert pieces[0].text == "…" and ("Kredit", "loan", False) in pieces
    assert [piece.text for piece in pieces if piece.marked] == [query.replace("tax", "Steuer")]


def test_a_name_is_found_by_the_english_that_was_made_for_it():
    texts = ["警察は男を逮捕した。", "警察は長谷川容疑者を逮捕した。"]
    collection = collect(odd_models.teaching(), Corpus(texts))
    assert found("Hasegawa", collection) == ([1], [1])
    (name,) = counterparts(collection, "co", search(collection, "co", "hasegawa"), 5)
    assert name == ("長谷川", "Hasegawa", 1)
    assert ("長谷川", "Hasegawa", False) in passage(collection, "co", 1)


def test_a_mixed_group_is_described_by_each_of_its_subjects():
    others = ["Geld Kredit"] * 6
    birds, taxes = ["Geld Vogel Vogel Baum"] * 3, ["Geld Steuer Steuer"] * 2
    subjects = collected([*others, *birds, *taxes, ""]).subjects("co")
    assert subjects.shared(np.arange(6, 12)) == "bird, tree; tax"
    assert subjects.of(6, 2) == ["bird", "tree"]
    assert (subjects.of(11), subjects.shared(np.array([11]))) == ([], "")
