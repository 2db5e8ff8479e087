import csv
import io

import pytest
from playwright.sync_api import expect

from cltc.model.edits import Edit, edited
from cltc.readers import read_dictionary
from tests.analysis.evaluation import planted
from tests.browser.driver import Server
from tests.odd_models import MARKUP

FILES = "evaluate_files"
LABELLED = """text,label
Geld Kredit,money
Zins Steuer,money
Fluss Baum,nature
Vogel Wiese,nature
Hirsch Hirsch Hirsch,nature
Hirsch Hirsch Hirsch Hirsch Hirsch Baum,nature
Eule Uhu,nature
"""


def with_planted_model(app, model=None):
    app.open("train")
    app.upload("saved_model", ("planted.cltc", (model or planted.model()).to_bytes()))
    app.go("Evaluate")
    app.method("co")
    return app.page


def open_tab(app, name):
    app.page.get_by_role("tab", name=name).click()
    app.settle()


def click_cell(app, table, row, x, **options):
    """Tables are drawn on a canvas, so a cell is found by its place. The header is row -1."""
    app.page.wait_for_timeout(500)
    area = table.locator(".dvn-scroller").first
    area.hover(position={"x": x, "y": 50 + 30 * row})
    area.click(position={"x": x, "y": 50 + 30 * row}, delay=50, **options)
    app.settle()


def cells(table):
    return table.locator("[role=gridcell]")


def download(app, name):
    with app.page.expect_download() as started:
        app.page.get_by_role("button", name=name).first.click()
    return started.value.path()


def test_from_an_upload_to_a_cell_to_a_document_to_a_fix_to_a_better_score(app):
    page = with_planted_model(app)
    app.upload(FILES, ("test.csv", LABELLED))
    expect(page.get_by_text("gets 4 of 7 documents right")).to_be_visible()
    expect(page.get_by_role("row", name="English only")).to_be_visible()

    open_tab(app, "Mistakes")
    page.get_by_role("button", name="nature predicted as (no class): 1").click()
    expect(page.get_by_text("1 document of “nature” given no class")).to_be_visible()
    page.get_by_role("button", name="nature predicted as money: 2").click()
    expect(page.get_by_text("2 documents of “nature” taken for “money”")).to_be_visible()
    click_cell(app, page.get_by_test_id("stDataFrame"), 1, 40)
    expect(page).to_have_title("Explore")
    expect(page.get_by_text("2 of 2")).to_be_visible()
    expect(page.get_by_text("Baum").first).to_be_visible()
    app.click("Previous")
    expect(page.get_by_text("1 of 2")).to_be_visible()
    page.get_by_role("button", name="Back").click()
    expect(page.get_by_text("2 documents of “nature” taken for “money”")).to_be_visible()

    open_tab(app, "Causes")
    expect(page.get_by_role("row", name="Too little is in the dictionary 1")).to_be_visible()
    open_tab(app, "What to fix")
    leads, changes = page.locator(".st-key-leads"), page.locator(".st-key-changes")
    click_cell(app, leads, 0, 40)
    expect(cells(changes).get_by_text("Hirsch")).to_be_attached()
    leads.get_by_text("Unknown words").click()
    expect(cells(leads).get_by_text("eule", exact=True)).to_be_attached()
    click_cell(app, leads, 0, 40)
    expect(cells(changes).get_by_text("eule")).to_be_attached()
    click_cell(app, changes, 1, 300, click_count=2)
    page.locator("#portal textarea").fill("bird")
    page.keyboard.press("Enter")
    expect(cells(changes).get_by_text("bird")).to_be_attached()
    app.settle()

    page.reload()  # The file, the tab and the changes are all kept.
    expect(cells(changes).get_by_text("bird")).to_be_attached()
    app.method("co")
    app.click("Try the changes")
    expect(page.get_by_text("2 documents fixed, 0 broken.")).to_be_visible()
    expect(page.get_by_text("is optimistic")).to_be_visible()
    saved = read_dictionary(download(app, "Download the dictionary"))
    glosses = {entry.headword: list(entry.glosses) for entry in saved.entries}
    assert glosses["eule"] == ["bird"] and "Hirsch" not in glosses
    page.get_by_role("button", name="Save as a new model").click()
    page.get_by_role("button", name="Switch to the new model").click()
    expect(page.get_by_text("gets 6 of 7 documents right")).to_be_visible()


def test_unlabelled_documents_are_searched_sorted_opened_and_exported(app):
    page = with_planted_model(app)
    table = "id,text\n=1+1,Geld Kredit Zins\nb,Fluss Baum Vogel\nc,Geld Geld Kredit Wiese\n"
    app.upload(FILES, ("mine.csv", table))
    expect(page.get_by_text("3 documents, the least certain first")).to_be_visible()
    content = download(app, "Download all as CSV").read_text(encoding="utf-8-sig")
    rows = [(row["id"], row["predicted_class"]) for row in csv.DictReader(io.StringIO(content))]
    assert rows == [("'=1+1", "money"), ("b", "nature"), ("c", "money")]

    # Sorted by number, the last row is the least certain document, which is first in the list.
    click_cell(app, page.get_by_test_id("stDataFrame"), -1, 105)
    click_cell(app, page.get_by_test_id("stDataFrame"), 2, 40)
    expect(page.get_by_text("1 of 3")).to_be_visible()
    expect(page.get_by_text("Wiese").first).to_be_visible()
    page.get_by_role("button", name="Back").click()
    page.get_by_role("textbox", name="Search").fill("river")
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 document, the least certain first")).to_be_visible()


def test_an_unknown_label_is_named_and_mapped_and_markup_stays_literal(app):
    model = edited(planted.model(), [Edit("Hirsch", MARKUP)])
    page = with_planted_model(app, model)
    app.upload(FILES, ("**x** ![](x.png).csv", f"{LABELLED}Geld {MARKUP},{MARKUP}\n"))
    expect(page.get_by_text(f"The model has no class '{MARKUP}'")).to_be_visible()
    expect(page.get_by_text("**x** ![](x.png).csv")).to_be_visible()
    for tab in page.get_by_role("tab").all_inner_texts():
        open_tab(app, tab)
    open_tab(app, "Mistakes")
    page.get_by_role("button", name=f"{MARKUP} predicted as money: 1").click()
    expect(page.get_by_text(f"1 document of “{MARKUP}” taken for “money”")).to_be_visible()
    assert not [url for url in app.requests if "x.png" in url]

    app.choose("から", "money")
    app.click("Apply")
    expect(page.get_by_role("button", name="money predicted as money: 3")).to_be_visible()


# Each run of the scoring leaves a line in the log, and the first one waits to be cancelled.
COUNTING = """
import time
from cltc.analysis.evaluation import scoring
score, runs = scoring.score, []
def counted(collection, label_map, progress):
    runs.append(1)
    print("scoring", flush=True)
    while len(runs) == 1:
        progress("Taking its time", 0.5)
        time.sleep(0.05)
    return score(collection, label_map, progress)
scoring.score = counted
"""


@pytest.fixture
def counting_server(tmp_path):
    with Server(tmp_path, prelude=COUNTING) as server:
        yield server


def test_the_teaching_corpus_can_be_cancelled_and_no_click_scores_it_again(counting_server, visit):
    app = visit(counting_server)
    page = app.open("evaluate")
    page.get_by_role("button", name="Score labelled documents").click()
    expect(page.get_by_text("Taking its time")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Run again").click()
    expect(page.get_by_text("documents right")).to_be_visible()
    app.choose("Break-even and F1 for", "crime")
    app.method("uniform")
    for tab in page.get_by_role("tab").all_inner_texts():
        open_tab(app, tab)
    app.go("Model")
    app.go("Evaluate")
    page.reload()
    expect(page.get_by_text("documents, the least certain first")).to_be_visible()
    assert counting_server.log.read_text().count("scoring\n") == 2

    page.get_by_role("button", name="japanese-labelled.csv").click()
    app.click("Start again with another file")
    app.click("Sort unlabelled documents")
    expect(page.get_by_text("60 documents, the least certain first")).to_be_visible()
