"""Explore and Compare, as people use them."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from cltc import samples
from cltc.analysis.document.explanation import explain
from cltc.analysis.wording import percent
from cltc.model.storage.file import load
from tests import odd_models
from tests.browser.driver import Server
from tests.odd_models import MARKUP

TEACHING = "?model=teaching"
OWN = "😀𠮷田氏。警察は猫を保護した。\n政府は条約で産業を保護する。"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def word(page, text, number=0):
    return page.locator(".word").filter(has=page.get_by_text(text, exact=True)).nth(number)


def bar(page, label):
    return page.locator(".st-key-word").get_by_label(label, exact=True)


def selected(page):
    return page.locator(".headline")


def query(page):
    return {key: value for key, (value,) in parse_qs(urlsplit(page.url).query).items()}


def enter(app, text, box=0):
    app.page.locator("textarea").nth(box).fill(text)
    app.page.get_by_role("button", name="Analyse").nth(box).click()
    app.settle()


def paste(app, text):
    app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    app.page.locator("textarea").click()
    app.page.keyboard.press("ControlOrMeta+v")
    app.settle()


def open_tab(app, name):
    app.page.get_by_role("tab", name=name).click()
    app.settle()


def test_it_opens_on_custody_with_everything_on_the_first_screen(app):
    page = app.open()
    example = samples.examples("wikinews-ja")[0].documents[0]
    explanation = explain(load(samples.MODELS["wikinews-ja"]), example.text)
    best = explanation.words[explanation.find("拘束")].translations[0]

    assert best.text == "custody"
    expect(page.locator(".meter.lead")).to_contain_text("crime")
    expect(word(page, "拘束")).to_contain_text("custody")
    for part in (
        page.locator(".meter.lead"),
        page.locator(".text"),
        bar(page, f"custody: {percent(best.probability)}"),
        page.get_by_text("edrdg.org"),
    ):
        expect(part).to_be_in_viewport()
    word(page, "警察").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("けいさつ")


def test_pushes_stand_one_above_the_other_where_they_would_be_cramped(visit, server):
    for width, stacked in (1440, False), (1024, True):
        page = visit(server, viewport={"width": width, "height": 900}).open()
        towards, away = (page.get_by_text(t).bounding_box() for t in ("Towards “", "Away from it"))
        assert (away["y"] > towards["y"]) == stacked


def test_a_link_reopens_the_example_and_the_word(app, visit, server):
    page = app.open()
    app.choose("Example", "Emissions treaty")
    word(page, "条約", 1).click()
    expect(selected(page)).to_contain_text("条約")

    other = visit(server).open(f"?{urlsplit(page.url).query}")
    expect(selected(other)).to_contain_text("条約")
    expect(word(other, "条約", 1)).to_have_attribute("aria-current", "true")


def test_a_pasted_document_stays_private_and_survives(visit, server):
    app = visit(server, **CLIPBOARD)
    page = app.open(TEACHING)
    paste(app, "両国の政府")
    paste(app, OWN)  # It replaces the first, with no need to select that.
    expect(page.locator(".text p")).to_have_count(2)
    expect(page.locator(".text")).not_to_contain_text("両国")
    expect(page.locator(".unknown").first).to_contain_text("?")
    word(page, "保護", 1).click()
    expect(selected(page)).to_contain_text("保護")
    assert query(page).keys() == {"model", "document"} and "%" not in page.url

    app.go("Compare")
    app.go("Explore")
    expect(word(page, "保護", 1)).to_have_attribute("aria-current", "true")
    page.reload()
    expect(page.locator(".text")).to_contain_text("😀")
    app.choose("Example", "Missile treaty")
    app.choose("Example", "Your document")
    expect(page.locator(".text")).to_contain_text("😀")
    expect(visit(server).open(TEACHING).locator(".text")).not_to_contain_text("😀")


def test_typing_is_neither_analysed_early_nor_erased(visit, server):
    app = visit(server, **CLIPBOARD)
    page = app.open(TEACHING)
    box, text = page.locator("textarea"), page.locator(".text")
    box.click()
    page.keyboard.insert_text("両国の")
    box.blur()
    app.settle()
    expect(text).not_to_contain_text("両国")
    box.focus()
    page.keyboard.insert_text("政府")
    page.reload()
    expect(box).to_have_value("両国の政府")

    app.click("Analyse")
    expect(text).to_contain_text("両国")
    box.click()
    page.keyboard.insert_text("は\n\n")
    paste(app, "条約")
    page.keyboard.press("Control+Enter")
    expect(box).to_have_value("両国の政府は\n\n条約")
    expect(page.locator(".text .after-blank")).to_contain_text("条約")


def test_ctrl_enter_waits_for_an_input_method(app):
    page = app.open(TEACHING)
    keyboard, box = page.context.new_cdp_session(page), page.locator("textarea")
    box.click()
    page.keyboard.insert_text("両国の")
    composing = {"text": "せいふ", "selectionStart": 3, "selectionEnd": 3}
    keyboard.send("Input.imeSetComposition", composing)
    page.keyboard.press("Control+Enter")
    app.settle()
    expect(box).to_be_focused()
    expect(page.locator(".text")).not_to_contain_text("両国")

    keyboard.send("Input.insertText", {"text": "政府"})
    page.keyboard.press("Control+Enter")
    expect(page.locator(".text .source")).to_contain_text(["両国", "政府"])
    expect(box).to_have_value("両国の政府")


def test_a_reload_and_a_link_keep_the_answer(app, visit, server):
    page = app.open(TEACHING)
    app.method("co")
    app.choose("Pin a translation", "restrain")
    open_tab(app, "What if")
    app.choose("Force a topic", re.compile("^2 · "))
    open_tab(app, "Dictionary")
    answer = page.locator(".st-key-what_if").inner_text()
    assert "restrain" in answer and "topic is 2" in answer and "is co, not" in answer

    linked = visit(server).open(f"?{urlsplit(page.url).query}")
    page.reload()
    for each in page, linked:
        expect(each.locator(".st-key-what_if")).to_have_text(answer, use_inner_text=True)
        expect(each.get_by_role("tab", selected=True)).to_have_text(["Dictionary", "What if"])


def test_two_tabs_each_keep_their_own_private_view(app):
    first = app.open(TEACHING)
    enter(app, "警察が拘束")
    app.choose("Pin a translation", "restrain")
    app.page = second = first.context.new_page()
    app.open(TEACHING)
    enter(app, "両国の政府")
    app.method("co")

    first.reload()
    expect(word(first, "拘束")).to_contain_text("restrain")
    expect(first.get_by_role("button", name="Method: co-plus")).to_be_visible()
    second.reload()
    expect(second.locator(".text")).to_contain_text("両国")


def test_a_gloss_is_fixed_where_it_is_seen_and_saved(app):
    page = app.open(TEACHING)
    enter(app, "警察が猫を拘束した。")
    word(page, "猫").click()
    page.get_by_role("textbox", name="Type its translation").fill("cat")
    page.keyboard.press("Enter")
    expect(word(page, "猫")).to_contain_text("cat")
    expect(page.locator(".st-key-word").get_by_role("tab")).to_have_count(0)

    word(page, "拘束").click()
    app.select_box("Pin a translation").fill("lockup")
    page.keyboard.press("Enter")
    expect(word(page, "拘束")).to_contain_text("lockup")
    app.click("Keep its other translations too")
    expect(bar(page, "custody: 0%")).to_be_attached()
    app.click("Use it in every document")
    page.reload()
    expect(page.get_by_text("You changed 2 words")).to_be_visible()

    page.get_by_role("button", name="Save as a new model").click()
    expect(app.select_box("Model")).to_have_value(re.compile("edited"))
    expect(page.get_by_text("You changed")).to_have_count(0)
    expect(page.locator(".gloss")).to_contain_text(["police", "cat", "lockup"])


def test_a_class_is_corrected_by_key_and_by_mouse(app):
    page = app.open(TEACHING)
    enter(app, "警察が男を拘束した。")
    page.locator("textarea").press_sequentially("2c")
    app.settle()
    expect(page.get_by_text("Keys: C confirms")).to_be_visible()
    page.locator("textarea").blur()
    page.keyboard.press("2")
    expect(page.get_by_text("You chose foreign policy.")).to_be_visible()
    page.reload()
    app.click("Undo")
    app.click("Confirm")
    expect(page.get_by_text("You confirmed crime.")).to_be_visible()


def test_a_list_from_evaluate_keeps_its_place_method_and_english(app):
    page = app.open("evaluate" + TEACHING)
    rows = "警察は男を保護した。,Police held a man.,crime\n政府は条約に署名した。,It signed.,crime"
    app.upload("evaluate_files", ("two.csv", f"text,english,label\n{rows}"))
    app.method("co")
    open_tab(app, "All documents")
    page.get_by_text("Open #").first.click()
    expect(page.get_by_text("1 of 2")).to_be_visible()
    expect(page.locator(".english")).to_be_visible()
    first = page.locator(".english").inner_text()
    app.settle().keyboard.press("c")
    expect(page.get_by_text("2 of 2")).to_be_visible()

    page.reload()
    expect(page.get_by_text("2 of 2")).to_be_visible()
    expect(page.locator(".english")).to_be_visible()
    assert {first, page.locator(".english").inner_text()} == {"Police held a man.", "It signed."}
    assert query(page)["method"] == "co" and not page.locator(".st-key-what_if").count()
    app.settle().keyboard.press("p")
    expect(page.get_by_text("You confirmed")).to_be_visible()

    headword = selected(page).inner_text()
    page.get_by_role("button", name="in all your documents").click()
    expect(page.get_by_label("Search", exact=True)).to_have_value(headword)


@pytest.mark.parametrize("path", ["", "compare"])
def test_the_paste_box_fits_a_phone(visit, server, path):
    page = visit(server, viewport={"width": 360, "height": 740}).open(path + TEACHING)
    expect(page.get_by_role("button", name="Analyse").first).to_be_in_viewport(ratio=1)
    assert page.locator("textarea").first.bounding_box()["width"] > 180


def test_names_numbers_grammar_and_negation_read_as_such(app):
    page = app.open()
    enter(app, "警察は19日、田中さんを逮捕しなかった。")
    expect(page.locator(".word.name")).to_contain_text("Tanaka")
    expect(page.locator(".word.number")).to_contain_text("19th")
    expect(word(page, "逮捕").locator(".gloss")).to_contain_text("not arrest")
    hint = word(page, "を").locator(".gloss")
    expect(hint).to_be_hidden()
    page.get_by_label("Grammar", exact=True).check()
    expect(hint).to_be_visible()
    word(page, "を").click()
    expect(page.locator(".story")).to_contain_text("A grammar word")
    page.get_by_role("textbox", name="Type its translation").fill("zebra")
    page.keyboard.press("Enter")
    expect(page.locator(".word:not(.grammar)", has_text="zebra").first).to_be_visible()


def test_it_works_by_keyboard(app):
    page = app.open(TEACHING)
    page.get_by_role("button", name="Effect of context").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".key")).to_have_text("moved by context")
    page.keyboard.press("Tab")  # To the switch for grammar.
    page.keyboard.press("Tab")
    expect(word(page, "拘束")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("tooltip")).to_contain_text("suspect")
    page.keyboard.press("Enter")
    expect(selected(page)).to_contain_text("容疑者")


def test_what_ifs_show_before_and_after_and_reach_nobody_else(app, visit, server):
    page = app.open(TEACHING)
    banner = page.locator(".st-key-what_if")
    app.choose("Pin a translation", "restrain")
    expect(banner).to_contain_text("What if 拘束 means “restrain”?")
    expect(banner).to_contain_text("Before: crime")
    expect(word(page, "拘束")).to_contain_text("restrain")
    expect(word(visit(server).open(TEACHING), "拘束")).to_contain_text("custody")

    open_tab(app, "What if")
    expect(page.get_by_role("row", name="拘束 custody restrain")).to_be_visible()
    app.choose("Force a topic", re.compile("^2 · "))
    expect(page.locator(".meter", has_text="forced")).to_contain_text("2 · ")
    app.click("Reset")
    expect(banner).to_have_count(0)
    expect(word(page, "拘束")).to_contain_text("custody")

    app.method("uniform")
    expect(bar(page, "custody: 33%")).to_be_visible()
    expect(page.get_by_text("This method ignores topics, so")).to_be_visible()
    app.click("Reset")
    expect(page.get_by_text("This method ignores topics, so")).to_have_count(0)
    app.choose("Example", "Missile treaty")  # The closed picker must not bring its method back.
    expect(page.get_by_role("button", name="Method: co-plus")).to_be_visible()


def test_evidence_against_a_chosen_class_downloads_and_saves(app):
    page = app.open()
    page.get_by_role("link", name="Why?").click()
    expect(app.select_box("Against")).to_be_in_viewport()
    app.choose("Against", "sports")
    expect(page.locator(".key")).to_have_text("for crimefor sports")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the analysis").click()
    line = json.loads(Path(download.value.path()).read_text(encoding="utf-8"))
    assert line["rival"] == "sports"
    expect(page.get_by_text(f"crime leads sports by {line['score']:.2f}.")).to_be_visible()

    page.locator(".st-key-word").get_by_test_id("stVegaLiteChart").hover()
    with page.expect_download() as download:
        page.locator(".st-key-word").get_by_role("button", name="Download as PNG").click()
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")
    assert download.value.suggested_filename == "Translations-of-拘束.png"
    expect(page.get_by_role("button", name="Show data")).to_have_count(0)


def test_the_wrong_script_is_no_dead_end(app):
    page = app.open(TEACHING)
    enter(app, "Это русский текст")
    expect(page.get_by_role("alert")).to_contain_text("Japanese")
    app.click("Show an example")
    expect(selected(page)).to_contain_text("拘束")


def test_a_book_is_analysed_whole_and_shown_in_parts(visit, server):
    app = visit(server, **CLIPBOARD)
    page = app.open(TEACHING)
    paste(app, "警察は強盗の容疑者を拘束した。" * 25_000 + "条約")
    expect(page.locator(".coverage")).to_contain_text("100,001 of 100,001 words")
    assert page.locator(".word:not(.grammar)").count() < 3000
    app.choose("Part of the document", "Part 2 of")
    word(page, "強盗").click()
    expect(selected(page)).to_contain_text("強盗")


@pytest.fixture(scope="module")
def odd_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd")
    odd_models.marked_up().save(folder / "marked.cltc")
    odd_models.unambiguous().save(folder / "plain.cltc")
    with Server(folder, "--models", str(folder)) as running:
        yield running


def visit_every_tab(app):
    for name in app.page.get_by_role("tab").all_inner_texts():
        open_tab(app, name)


def test_markup_stays_literal(visit, odd_server):
    app = visit(odd_server, color_scheme="dark", viewport={"width": 1024, "height": 768})
    page = app.open()
    app.choose("Model", "Marked up")
    enter(app, f"拘束。{MARKUP}")
    word(page, "拘束").click()
    app.choose("Evidence for", "x.png")
    app.choose("Pin a translation", "x.png")

    for place in (".key", ".st-key-what_if", ".story", ".gloss >> nth=0"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    expect(bar(page, f"{MARKUP}: 100%")).to_be_visible()
    assert MARKUP in page.locator(".text").evaluate(
        "text => (text.querySelectorAll('.gloss').forEach(g => g.remove()), text.textContent)"
    )
    visit_every_tab(app)
    app.go("Compare")
    expect(page.get_by_role("cell", name=MARKUP, exact=True)).to_be_visible()
    assert not [url for url in app.requests if "x.png" in url]


def test_a_model_with_no_examples_one_topic_and_no_choices(visit, odd_server):
    app = visit(odd_server)
    page = app.open()
    app.choose("Model", "Unambiguous")
    expect(page.get_by_text("Paste German text in the box above")).to_be_visible()
    enter(app, "Der Hund")
    expect(page.locator(".story")).to_contain_text("one translation, “dog”")
    visit_every_tab(app)

    app.go("Compare")
    enter(app, "Der Hund")
    enter(app, "Die Bank", box=1)
    expect(page.get_by_text("These documents share no word")).to_be_visible()
    word(page, "Bank").click()
    expect(page.get_by_text("Document 1 does not have Bank")).to_be_visible()


def test_compare_opens_on_the_custody_pair(app):
    page = app.open("compare")
    expect(page.get_by_text(re.compile("^拘束 most likely means “custody” in doc"))).to_be_visible()
    expect(page.locator(".meter.lead")).to_contain_text(["crime", "politics"])
    expect(page.get_by_role("radio", name="拘束")).to_be_checked()
    expect(page.get_by_role("row", name="custody")).to_be_in_viewport()

    app.choose("Pair of documents", "The paper's contrast")
    expect(page.get_by_role("row", name="custody")).to_have_text(re.compile(r"0\.570\.98$"))
    assert query(page) == {"model": "wikinews-ja", "pair": "paper", "word": "拘束"}


def test_compare_takes_a_link_and_a_document_of_ones_own(app):
    page = app.open("compare?model=teaching&pair=protection&word=警察")
    expect(page.get_by_text("Document 2 does not have 警察")).to_be_visible()
    enter(app, OWN, box=1)
    page.get_by_test_id("stRadio").get_by_text("警察").click()
    expect(word(page, "警察", 1)).to_have_attribute("aria-current", "true")
    assert query(page).keys() == {"model", "pair"} and "%" not in page.url

    app.go("Explore")
    app.go("Compare")
    expect(page.get_by_role("radio", name="警察")).to_be_checked()
    expect(page.locator(".text").last).to_contain_text("😀")
    page.reload()
    expect(page.get_by_role("radio", name="警察")).to_be_checked()
    example = next(pair for pair in samples.examples("teaching") if pair.id == "protection")
    expect(page.get_by_text(f"1. {example.documents[0].title}")).to_be_visible()
