from playwright.sync_api import expect

from tests.browser.test_model import open_tab
from tests.odd_models import MARKUP


def figures(page, row):
    cells = page.get_by_role("row").filter(has_text=row).last.get_by_role("cell")
    expect(cells.first).to_be_visible()
    return [float(text) for text in cells.all_inner_texts()[1:] if text.strip()]


def write(app, text):
    app.page.get_by_role("textbox").fill(text)
    app.page.get_by_role("textbox").press("Enter")
    app.settle()


def test_it_opens_on_a_word_that_two_sentences_translate_differently(app):
    page = app.open("how-it-works")
    _, crime, treaty = figures(page, "custody")
    assert crime > 0.5 > treaty
    expect(page.get_by_text("Electronic Dictionary Research")).to_be_visible()
    for tab in page.get_by_role("tab").all_inner_texts()[1:]:
        open_tab(app, tab)
        expect(page.locator(".katex").first).to_be_visible()
        expect(page.locator(".katex-error")).to_have_count(0)


def test_the_numbers_follow_the_sentence_which_is_kept_but_not_in_the_url(app):
    page = app.open("how-it-works?model=teaching&step=4+Translation")
    before = figures(page, "In this sentence")
    page.get_by_text("The two governments signed").click()
    app.settle()
    assert figures(page, "In this sentence") != before

    write(app, "警察は少女を保護した。")
    app.choose("Word to follow", "保護")
    expect(page.get_by_role("columnheader", name="protection")).to_be_visible()
    assert "%E" not in page.url
    app.go("Model")
    app.go("How it works")
    expect(page.get_by_role("textbox")).to_have_value("警察は少女を保護した。")
    expect(page.get_by_text("保護 within topic")).to_be_visible()


def test_a_link_reopens_the_step_the_example_and_the_word(app, visit, server):
    page = app.open("how-it-works?model=teaching")
    open_tab(app, "4 Translation")
    page.get_by_text("The two governments signed").click()
    app.settle()
    app.choose("Word to follow", "条約")
    other = visit(server).open(page.url.removeprefix(f"{server.url}/"))
    expect(other.get_by_text("条約 within topic")).to_be_visible()
    assert figures(other, "In this sentence") == figures(page, "In this sentence")


def test_the_sliders_step_through_words_and_iterations(app):
    page = app.open("how-it-works?model=teaching&step=3+Topics")
    for tab, first, second in [
        ("3 Topics", "Word 1: 警察", "Word 2: 強盗"),
        ("EM: topics", "After iteration 1", "After iteration 2"),
        ("EM: translations", "After iteration 0", "After iteration 1"),
    ]:
        open_tab(app, tab)
        expect(page.get_by_text(first)).to_be_visible()
        before = page.locator("tbody").first.inner_text()
        page.get_by_role("slider").press("ArrowRight")
        expect(page.get_by_text(second)).to_be_visible()
        assert page.locator("tbody").first.inner_text() != before


def test_an_unusable_or_very_long_sentence_is_explained(app):
    page = app.open("how-it-works?model=teaching&step=2+Words")
    for text in ("", "hello there", MARKUP):
        write(app, text)
        expect(page.get_by_text("Edit the sentence, or choose an example")).to_be_visible()
    write(app, "警察は容疑者を拘束した。" * 2000)
    expect(page.get_by_text("Only the first 20 words")).to_be_visible()
    expect(page.locator("tbody").first.locator("tr")).to_have_count(20)


def test_a_reload_keeps_a_typed_sentence(app):
    page = app.open("how-it-works?model=teaching&step=2+Words")
    write(app, "警察は少女を保護した。")
    app.open(page.url.removeprefix(f"{app.server.url}/"))
    expect(page.get_by_role("textbox")).to_have_value("警察は少女を保護した。")


def test_step_4_shows_its_result_without_scrolling_on_a_projector(visit, server):
    app = visit(server, viewport={"width": 1024, "height": 768})
    page = app.open("how-it-works?step=4+Translation")
    expect(page.get_by_role("row").filter(has_text="In this sentence")).to_be_in_viewport(ratio=1)
