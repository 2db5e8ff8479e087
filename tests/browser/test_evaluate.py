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


def rows(page):
    return page.locator(".rows .row")


def search(app, query):
    app.page.get_by_role("textbox", name="Search").fill(query)
    app.page.keyboard.press("Enter")
    app.settle()


def exported(app, name):
    app.click("Download")
    content = download(app, name).read_text(encoding="utf-8-sig")
    app.page.keyboard.press("Escape")
    return list(csv.DictReader(io.StringIO(content)))


def download(app, name):
    with app.page.expect_download() as started:
        app.page.get_by_role("button", name=name).first.click()
    return started.value.path()


def test_from_an_upload_to_a_cell_to_a_document_to_a_fix_to_a_better_score(app):
    page = with_planted_model(app)
    app.upload(FILES, ("test.csv", LABELLED))
    expect(page.get_by_text("gets 4 of 7 documents right")).to_be_visible()
    expect(page.get_by_role("row", name="uniform")).to_have_count(0)
    app.unfold("The paper's Table 1")
    expect(page.get_by_role("row", name="English only")).to_be_visible()

    open_tab(app, "Mistakes")
    page.get_by_role("button", name="nature predicted as (no class): 1").click()
    expect(page.get_by_text("1 document of “nature” given no class")).to_be_visible()
    page.get_by_role("button", name="nature predicted as money: 2").click()
    expect(page.get_by_text("2 documents of “nature” taken for “money”")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 1400})
    expect(rows(page).first).to_be_in_viewport(ratio=1)
    assert rows(page).first.bounding_box()["width"] > 300
    page.set_viewport_size({"width": 1440, "height": 900})
    rows(page).nth(1).get_by_role("button", name="Open").click()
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
    expect(page.get_by_text("co gets 4 of 7")).to_be_visible()
    app.click("Try the changes")
    expect(page.get_by_text("2 documents fixed, 0 broken.")).to_be_visible()
    expect(page.get_by_text("is optimistic")).to_be_visible()
    saved = read_dictionary(download(app, "Download the dictionary"))
    glosses = {entry.headword: list(entry.glosses) for entry in saved.entries}
    assert glosses["eule"] == ["bird"] and "Hirsch" not in glosses
    page.get_by_role("button", name="Save as a new model").click()
    page.get_by_role("button", name="Switch to the new model").click()
    expect(page.get_by_text("gets 6 of 7 documents right")).to_be_visible()


# Each document has more doubt than the one before it.
GRADED = "id,text\n" + "".join(
    f"d{n},{'Geld Kredit Zins Steuer ' * (25 - n)}Baum Vogel\n" for n in range(24)
)


def test_a_list_keeps_its_order_and_its_place_and_exports_what_it_shows(app):
    page = with_planted_model(app)
    app.upload(FILES, ("mine.csv", f"{GRADED}=1+1,Fluss Baum Vogel Wiese\n"))
    expect(page.get_by_text("25 documents, the least certain first")).to_be_visible()
    expect(rows(page).first).to_contain_text("Open #24")
    expect(rows(page).first).to_contain_text("loan")
    last = exported(app, "All documents as CSV")[-1]
    assert (last["id"], last["predicted_class"]) == ("'=1+1", "nature")

    page.get_by_role("radio", name="money 24").click()
    app.choose("Order", "The surest first")
    title = "24 documents of “money”, the surest first"
    expect(page.get_by_text(title)).to_be_visible()
    assert [row["id"] for row in exported(app, "This list as CSV")] == [f"d{n}" for n in range(24)]
    app.click("Next page")
    page.get_by_role("button", name="Open #20").click()
    expect(page.get_by_text(f"20 of 24 · {title}")).to_be_visible()
    app.click("Next")
    page.get_by_role("button", name="Back").click()
    expect(page.locator(".row[aria-current]")).to_contain_text("Open #21")
    page.reload()
    expect(page.get_by_text(title)).to_be_visible()
    expect(page.get_by_text("21–24 of 24")).to_be_visible()
    expect(page.get_by_role("button", name="Method: co")).not_to_contain_text("plus")


def test_classes_are_corrected_by_mouse_and_by_quick_keys_and_outlive_a_reload(app):
    page = with_planted_model(app)
    app.upload(FILES, ("mine.csv", GRADED))
    rows(page).first.get_by_role("button", name="nature").click()
    expect(page.get_by_role("radio", name="nature 1")).to_be_visible()
    for key in ["ArrowDown", "c", "2", "1", "u", "ArrowDown", *"cccccc"]:
        page.keyboard.press(key)
    expect(page.get_by_text("11–20 of 24")).to_be_visible()
    expect(page.get_by_role("radio", name="Checked by you 9")).to_be_visible()
    page.get_by_role("textbox", name="Search").press("1")  # Typing is no correction.
    page.reload()
    app.settle()
    labels = [row["label"] for row in exported(app, "My corrections as CSV")]
    assert labels == ["nature", "money", "nature"] + ["money"] * 6
    app.click("Previous page")
    given = rows(page).first.get_by_role("button", name="nature")
    expect(given).to_have_attribute("aria-pressed", "true")
    given.click()
    expect(page.get_by_role("radio", name="Checked by you 8")).to_be_visible()


def test_a_word_is_followed_from_english_to_its_uses_and_into_explore(app):
    page = with_planted_model(app)
    texts = "Geld Kredit Zins Bank\nFluss Baum Vogel Bank Wiese Bank\nGeld Steuer\n"
    app.upload(FILES, ("mine.txt", texts))
    search(app, "shore")
    expect(page.get_by_text("2 documents with “shore”")).to_be_visible()
    app.choose("Order", "In the file's order")
    expect(rows(page).first.locator(".marked").first).to_have_text("Bankshore")
    page.get_by_text("Only where it was read as “shore” (1)").click()
    expect(page.get_by_text("1 document with “shore”")).to_be_visible()
    page.get_by_role("button", name="Bank shore").click()
    expect(page.get_by_text("Bank: 3 uses in 2 documents")).to_be_visible()
    expect(page.get_by_role("row", name="shore 2 0 2")).to_be_visible()
    expect(page.get_by_role("heading", name="Read as “bank”: 1 use")).to_be_visible()
    expect(rows(page).last.locator(".marked")).to_have_text("Bankbank")
    rows(page).last.get_by_role("button", name="Open").click()
    expect(page.get_by_text("3 of 3 · Uses of Bank")).to_be_visible()
    page.get_by_role("button", name="Back").click()
    search(app, "quux")
    expect(page.get_by_text("No document has “quux”")).to_be_visible()


def test_a_label_that_the_model_knows_can_be_left_out(app):
    page = with_planted_model(app)
    app.upload(FILES, ("test.csv", LABELLED))
    app.click("Labels", exact=False)
    app.choose("nature", "(leave out)")
    app.click("Apply")
    expect(page.get_by_text("gets 2 of 2 documents right")).to_be_visible()
    expect(page.get_by_text("Not scored: 5 documents")).to_be_visible()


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
def counted(collection, label_map, progress, *methods):
    runs.append(1)
    print("scoring", flush=True)
    while len(runs) == 1:
        progress("Taking its time", 0.5)
        time.sleep(0.05)
    return score(collection, label_map, progress, *methods)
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
    app.unfold("The paper's Table 1")
    app.choose("Break-even and F1 for", "crime")
    app.method("uniform")
    for tab in page.get_by_role("tab").all_inner_texts():
        open_tab(app, tab)
    app.go("Model")
    app.go("Evaluate")
    page.reload()
    expect(page.get_by_text("documents, the least certain first")).to_be_visible()
    # The cancelled run, the first view under two methods, and Table 1.
    assert counting_server.log.read_text().count("scoring\n") == 4

    app.click("japanese-labelled.csv", exact=False)
    app.click("Start again with another file")
    app.click("Sort unlabelled documents")
    expect(page.get_by_text("60 documents, the least certain first")).to_be_visible()
