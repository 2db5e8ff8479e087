"""Evaluate's judged translations, its list of edits, its reports, and two models compared."""

from playwright.sync_api import expect

from cltc.ui.evaluate.reporting import WORDS_AT_ONCE
from tests.browser.test_evaluate import (
    FILES,
    GRADED,
    LABELLED,
    cells,
    click_cell,
    download,
    open_tab,
    rows,
    with_planted_model,
)

TRANSLATED = """text,english
Fluss Baum Bank,A tree on the river's shore.
Geld Kredit Bank,Money for a loan on the shore.
"""


def fix_the_deer(page):
    page.locator(".word", has_text="Hirsch").first.click()
    page.get_by_role("textbox", name="Type a better translation").fill("bird")
    page.keyboard.press("Enter")
    expect(page.get_by_text("You changed 1 word")).to_be_visible()


def test_a_wrong_word_opens_beside_its_english(app):
    page = with_planted_model(app)
    app.upload(FILES, ("translated.csv", TRANSLATED))
    assert "2 documents in translated.csv" in download(app, "Download a report").read_text("utf-8")
    open_tab(app, "Translations")
    expect(page.get_by_text("puts that one first 50% of the time (2 cases)")).to_be_visible()
    click_cell(app, page.get_by_test_id("stDataFrame"), 0, 40)
    expect(page).to_have_title("Explore")
    expect(page.get_by_text("Money for a loan on the shore.")).to_be_visible()
    expect(page.locator(".word[aria-current] .source")).to_have_text("Bank")


def test_the_open_tab_stays_open_when_others_appear_and_a_new_file_opens_on_its_scores(app):
    page = with_planted_model(app)
    app.upload(FILES, ("mine.csv", "text,label,english\nGeld,cash,Money\nBaum,wood,A tree\n"))
    open_tab(app, "Translations")
    app.choose("cash", "money")
    app.click("Apply")
    expect(page.get_by_role("tab", name="Scores")).to_be_visible()
    expect(page.get_by_role("tab", selected=True)).to_have_text("Translations")
    open_tab(app, "All documents")
    app.click("mine.csv", exact=False)
    app.click("Start again with another file")
    app.upload(FILES, ("test.csv", LABELLED))
    app.unfold("Curves and threshold")
    expect(page.get_by_text("false alarm")).to_be_visible()


def test_a_long_report_saves_itself_with_the_corrections(app):
    page = with_planted_model(app)
    app.upload(FILES, ("long.csv", GRADED + f"long,{'Fluss Baum. ' * WORDS_AT_ONCE}\n"))
    rows(page).first.get_by_role("button", name="nature").click()
    expect(page.get_by_text("1 document checked")).to_be_visible()
    for _ in range(2):
        html = download(app, "Download a report").read_text("utf-8")
        assert "25 documents in long.csv" in html and "Checked by hand" in html
        expect(page.get_by_text("The report is ready")).to_be_visible()


def test_a_fixed_gloss_outlives_learning_and_reaches_the_list_without_labels(app):
    page = with_planted_model(app)
    app.upload(FILES, ("mine.txt", "Hirsch Hirsch Kredit\nFluss Baum Vogel\nGeld Zins Steuer\n"))
    page.get_by_role("button", name="Open #1").click()
    fix_the_deer(page)
    app.go("Evaluate")
    rows(page).filter(has_text="Fluss").get_by_role("button", name="nature").click()
    page.get_by_role("button", name="Learn from my corrections").click()
    expect(page.get_by_text("Learned from 1 checked document.")).to_be_visible()
    deer = rows(page).filter(has_text="Hirsch").locator(".gloss").first
    expect(deer).to_have_text("dividend")
    page.get_by_role("button", name="Apply them in a new model").click()
    expect(deer).to_have_text("bird")
    expect(page.get_by_text("not in these results yet")).to_have_count(0)


def test_a_gloss_fixed_in_explore_is_tried_on_evaluate_and_two_models_are_compared(app):
    page = with_planted_model(app)
    app.upload(FILES, ("test.csv", LABELLED))
    open_tab(app, "Mistakes")
    rows(page).first.get_by_role("button", name="Open").click()
    fix_the_deer(page)

    app.go("Evaluate")
    open_tab(app, "What to fix")
    expect(cells(page.locator(".st-key-changes")).get_by_text("bird")).to_be_attached()
    app.click("Try the changes")
    expect(page.get_by_text("2 documents fixed, 0 broken.")).to_be_visible()
    app.click("Save as a new model")
    open_tab(app, "Disagreements")
    app.choose("Compare co with", ", edited")
    expect(page.get_by_text("this model is right on 0 and the other model on 2")).to_be_visible()
    expect(rows(page).first).to_contain_text("Hirsch: dividend 100% / bird 100%")
