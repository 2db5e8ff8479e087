"""A report, opened as a file in a browser that is offline."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cltc import limits
from cltc.analysis.document.explanation import explain
from cltc.analysis.evaluation.collection import collect
from cltc.analysis.evaluation.scoring import evaluate
from cltc.analysis.wording import percent
from cltc.model.edits import Edit, edited
from cltc.readers import Corpus
from cltc.render.report import report
from tests.analysis.evaluation import planted

TEXTS = ["Geld Kredit Bank", "Fluss Baum Bank", "Vogel Wiese", "xylo quux"]
LABELS = ["money", "nature", "money", "nature"]


@pytest.fixture
def opened(chromium, tmp_path):
    """Fails the test if the page has an error, or asks for anything but itself."""
    context, faults = chromium.new_context(offline=True), []
    path = tmp_path / "report.html"
    page = context.new_page()
    page.on("request", lambda r: r.url.startswith((path.as_uri(), "data:")) or faults.append(r.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))

    def open_report(html):
        path.write_text(html, encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield open_report
    context.close()
    assert not faults


def listed(page):
    return page.locator("#rows td:first-child")


def test_a_reader_searches_opens_a_document_and_comes_back(opened):
    page = opened(report(evaluate(planted.model(), Corpus(TEXTS, LABELS))))
    expect(page.get_by_text("gets 2 of 4 documents right")).to_be_visible()
    expect(listed(page)).to_have_text(["1", "2", "3", "4"])
    expect(page.locator("#rows .opening").first).to_contain_text("Geldmoney")
    page.get_by_role("button", name="nature").click()
    expect(listed(page)).to_have_text(["2", "3"])
    page.get_by_label("Class").select_option("")
    for query, numbers in [("SHORE", ["2"]), ("xylo", ["4"]), ("bank", ["1", "2"])]:
        page.get_by_label("Search").fill(query)
        expect(listed(page)).to_have_text(numbers)

    for query, numbers in [("shores", ["2"]), ("banking", ["1", "2"]), ("shored", ["2"])]:
        page.get_by_label("Search").fill("hore")
        expect(listed(page)).to_have_count(0)
        page.get_by_label("Search").fill(query)
        expect(listed(page)).to_have_text(numbers)
    page.get_by_label("Search").fill("bank")

    page.get_by_role("link", name="1").click()
    expect(page.locator(".gloss")).to_have_text(["money", "loan", "bank"])
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".gloss")).to_have_text(["river", "tree", "shore"])
    expect(page.locator("#evidence")).to_contain_text("Fluss → river")
    page.locator(".word").last.click()
    likeliest = explain(planted.model(), TEXTS[1]).words[-1].translations[0]
    expect(page.locator("#word .meter").first).to_have_text(
        f"shore{percent(likeliest.probability)}"
    )
    page.get_by_role("link", name="Back to the list").click()
    expect(listed(page)).to_have_text(["1", "2"])
    page.go_back()
    page.reload()
    expect(page.get_by_role("heading", name="Document 2")).to_be_visible()


def test_a_word_has_all_its_likely_translations(opened):
    senses = ["bank", "shore", "bench", "reef", "pew", "shoal"]
    model = edited(planted.model(), [Edit("Bank", sense) for sense in senses[2:]])
    page = opened(report(explain(model, "Bank", "uniform")))
    page.locator(".word").click()
    meters = page.locator("#word .meter")
    expect(meters).to_have_count(6)
    assert set(meters.all_text_contents()) == {f"{sense}17%" for sense in senses}


def test_corrections_and_unreadable_documents_have_their_own_places(opened):
    collection = collect(planted.model(), Corpus(TEXTS))
    page = opened(report(collection, corrections={TEXTS[0]: "money", TEXTS[2]: "money"}))
    page.get_by_role("button", name="money").click()
    expect(page.locator("#rows tr")).to_contain_text(["Confirmed", "Corrected to money"])
    page.get_by_role("button", name="Unreadable").click()
    page.get_by_role("link", name="4").click()
    expect(page.locator("#verdict")).to_contain_text("xylo quux")


def test_a_document_that_fits_no_class_is_counted_apart(opened):
    collection = collect(planted.model(), Corpus(TEXTS[:2]))
    collection.readings("co")
    collection.outcome("co").fits[1] = False
    page = opened(report(collection, "co"))
    expect(page.get_by_role("row", name="nature 0% 0")).to_be_visible()
    page.get_by_role("button", name="Fits no class").click()
    expect(listed(page)).to_have_text(["2"])


def test_users_text_stays_text(opened):
    odd = "</script><img src=x><b>{title}</b> &amp;"
    model = replace(planted.model(), name=odd, classes=[odd, "nature"])
    texts = [f"Geld {odd}"]
    page = opened(report(collect(model, Corpus(texts, columns={odd: [odd]}, name=odd))))
    expect(page).to_have_title(f"1 document in {odd}")
    page.get_by_role("button", name=odd).click()
    expect(page.locator("#rows td").nth(1)).to_contain_text(odd)
    page.get_by_role("link", name="1").click()
    expect(page.locator("#columns > *")).to_have_text([odd, odd])
    expect(page.locator("#evidence")).to_contain_text(odd)
    assert page.locator("img").count() == 0


def test_printing_lists_every_row_even_beyond_the_limit(opened, monkeypatch):
    monkeypatch.setattr(limits, "REPORT_DOCUMENTS", 100)
    page = opened(report(collect(planted.model(), Corpus(TEXTS * 30))))
    expect(listed(page)).to_have_count(30)
    assert page.locator("#rows a").count() == 0
    page.pdf()
    expect(listed(page)).to_have_count(120)


def test_one_document_keeps_its_what_if(opened):
    page = opened(report(explain(planted.model(), TEXTS[0], pins={"Bank": "shore"})))
    expect(page.locator(".gloss").last).to_have_text("shore")
    expect(page.locator("#verdict")).to_contain_text("Bank is read as “shore”")
