import pytest
from playwright.sync_api import expect

import cltc
from cltc import samples
from tests import odd_models
from tests.browser.driver import Server
from tests.odd_models import MARKUP


def open_tab(app, name):
    app.page.get_by_role("tab", name=name, exact=True).click()
    app.settle()


def panel(app):
    return app.page.get_by_role("tabpanel").filter(visible=True)


def test_topics_are_listed_with_their_words_and_credit(app):
    page = app.open("model")
    expect(panel(app).locator("tbody tr").first).to_contain_text("% of crime")
    expect(panel(app).locator("bdi[lang=ja]").first).to_be_visible()
    expect(page.get_by_text("Electronic Dictionary Research")).to_be_visible()
    open_tab(app, "Training")
    expect(panel(app).get_by_test_id("stVegaLiteChart")).to_have_count(3)


def test_a_word_is_looked_up_in_either_language_and_kept(app):
    page = app.open("model?model=teaching&view=Look+up+a+word")
    expect(panel(app).get_by_role("columnheader", name="custody")).to_be_visible()
    box = page.get_by_role("textbox")
    for query, answer in [("zzzq", "Neither the dictionary"), ("", "Type a"), ("custody", "保護")]:
        box.fill(query)
        box.press("Enter")
        expect(panel(app).locator("thead, [data-testid=stAlert]")).to_contain_text(answer)
    app.go("Train")
    app.go("Model")
    open_tab(app, "Look up a word")
    expect(box).to_have_value("custody")
    panel(app).get_by_text("拘束", exact=True).first.click()
    expect(box).to_have_value("拘束")


def test_a_link_reopens_the_word(app, visit, server):
    page = app.open("model?model=teaching&view=Look+up+a+word")
    page.get_by_role("textbox").fill("処分")
    page.get_by_role("textbox").press("Enter")
    app.settle()
    other = visit(server).open(page.url.removeprefix(f"{server.url}/"))
    expect(other.get_by_role("columnheader", name="disposal")).to_be_visible()
    app.choose("Model", "Chinese news")
    expect(page.get_by_role("textbox")).to_have_value("调查")


@pytest.fixture(scope="module")
def odd_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd")
    odd_models.marked_up().save(folder / "marked.cltc")
    odd_models.unambiguous().save(folder / "unambiguous.cltc")
    with Server(folder, prelude="import os; os.environ['CLTC_MODELS'] = '.'") as server:
        yield server


@pytest.mark.parametrize(
    ("path", "literal_in"),
    [
        ("model", {"Topics", "Classes", "Look up a word", "Data and credits"}),
        ("how-it-works", {"The idea", "2 Words", "4 Translation", "Baselines", "co-plus"}),
    ],
)
def test_every_tab_holds_for_odd_models_on_a_narrow_screen(visit, odd_server, path, literal_in):
    app = visit(odd_server, viewport={"width": 1024, "height": 768}, color_scheme="dark")
    page = app.open(path)
    for name in ("Unambiguous", "Marked up"):
        tabs = page.get_by_role("tab").all_inner_texts()
        open_tab(app, tabs[0])
        app.choose("Model", name)
        for tab in tabs:
            open_tab(app, tab)
            if tab == "Look up a word":
                page.get_by_role("textbox").fill("拘束")
                page.get_by_role("textbox").press("Enter")
                app.settle()
            expect(panel(app)).not_to_be_empty()
            expect(panel(app)).not_to_contain_text("NaN")
            if name == "Marked up" and tab in literal_in:
                expect(panel(app)).to_contain_text(MARKUP)
            clipped = """boxes => boxes.filter((box) => box.scrollWidth > box.clientWidth + 2)
                .map((box) => box.innerText)"""
            assert panel(app).locator(".cltc-table, .katex-display").evaluate_all(clipped) == []
    assert not [url for url in app.requests if "x.png" in url]


def test_the_method_is_explores_and_so_are_the_figures(app):
    page = app.open("model?model=teaching&view=Look+up+a+word")
    model, total = cltc.load(samples.MODELS["teaching"]), panel(app).locator("tfoot")

    def alone(method):
        return f"{cltc.explain(model, '拘束', method).words[0].translations[0].probability:.2f}"

    assert alone("co-plus") != alone("co")
    expect(total).to_contain_text(alone("co-plus"))
    app.go("Explore")
    app.method("co")
    app.go("Model")
    expect(page.get_by_role("button", name="Method: co")).to_be_visible()
    expect(total).to_contain_text(alone("co"))
