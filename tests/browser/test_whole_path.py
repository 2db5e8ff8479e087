"""An analyst's whole path, from a pile of documents to a report."""

import re

from playwright.sync_api import expect

from cltc.samples import TEACHING

TEXTS = TEACHING.japanese.read_text(encoding="utf-8").splitlines()


def test_upload_type_train_correct_learn_search_and_open_the_report_offline(
    app, chromium, tmp_path
):
    page = app.open("train")
    app.upload("source_files", TEACHING.japanese)
    expect(page.get_by_text("Your documents look Japanese")).to_be_visible()
    app.pick("Japanese")
    app.pick("Type")
    page.get_by_role("textbox", name="One class a line").fill("crime\ndiplomacy\ntrade: tariff")
    app.click("Train")
    expect(page.get_by_role("row", name="crime")).to_contain_text(re.compile("police|murder"))
    app.click("See my documents sorted")

    expect(page.get_by_text(f"{len(TEXTS)} documents, the least certain first")).to_be_visible()
    rows = page.locator(".rows .row")
    for place in range(3):
        rows.nth(place).get_by_role("button", name="trade", exact=True).click()
        expect(page.get_by_role("radio", name=f"Checked by you {place + 1}")).to_be_visible()
    page.get_by_role("button", name="Learn from my corrections").click()
    expect(page.get_by_text("Learned from 3 checked documents")).to_be_visible()
    app.settle()

    with_treaty = [str(number) for number, text in enumerate(TEXTS, 1) if "条約" in text]
    page.get_by_role("textbox", name="Search").fill("treaty")
    page.keyboard.press("Enter")
    expect(page.get_by_text(f"{len(with_treaty)} documents with “treaty”")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("button", name="Download a report").click()
    download.value.save_as(tmp_path / "report.html")
    with chromium.new_context(offline=True) as offline:
        report = offline.new_page()
        report.goto((tmp_path / "report.html").as_uri())
        report.locator("#more").click()
        expect(report.locator("#rows tr")).to_have_count(len(TEXTS))
        expect(
            report.locator("#rows").get_by_text(re.compile("Confirmed|Corrected"))
        ).to_have_count(3)
        report.get_by_label("Search").fill("条約")
        expect(report.locator("#rows td:first-child")).to_have_text(with_treaty)
        report.locator("#rows").get_by_role("link").first.click()
        expect(report.locator(".word", has_text="条約").first).to_contain_text("treaty")
