"""The app against a bare Streamlit page, both timed inside Chromium from action to result."""

import json
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.tasks import Task, enlarged
from benchmarks.timing import Row
from cltc import read_corpus
from cltc.analysis.inspection.topics import english_words
from cltc.model.model import Model
from tests.browser.driver import App, Server

REPEATS = 7
FRESH_SERVERS = 3
# A visitor looks at the first screen for this long, while the server prepares the other pages.
READING_SECONDS = 5
FIRST_VISIT = "The first visit to"
# By action, the milliseconds of the app and of the bare page.
Pairs = defaultdict[str, list[tuple[float, float]]]
BARS = ".mark-rect path"
LIST_TITLE = "[data-testid=stMarkdown]"
# Replaces cltc's own start with the bare page's.
BARE = f"""
import sys
from streamlit.web import cli
cli.main(["run", {str(Path(__file__).with_name("bare_page.py").resolve())!r}, *sys.argv[1:],
          "--server.address=127.0.0.1", "--browser.gatherUsageStats=false"])
"""
# Clicks, or leaves a text box, then waits until the page shows something new under `selector` and
# the script has ended. Components keep their content in shadow roots.
TIMED_CLICK = """async (target, selector) => {
    const shown = () => [...document.querySelectorAll(selector)]
        .map((each) => each.ariaLabel || (each.shadowRoot ?? each).textContent).join();
    const running = () => !document.querySelector('[data-test-script-state="notRunning"]');
    const before = shown(), start = performance.now();
    target.matches("input[type=text]") ? target.blur() : target.click();
    while (!shown() || shown() === before || running()) {
        if (performance.now() - start > 120000) throw new Error(`No change in ${selector}`);
        await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
}"""
# Something that each page shows last, and the page before it does not.
PAGES = {
    "Compare": ".st-key-word .role-legend-label text",
    "Model": "[data-testid=stTab], [role=tab]",
    "Train": "[data-testid=stFileUploader]",
    "How it works": "[data-testid=stTab], [role=tab]",
    "Evaluate": "[data-testid=stFileUploader]",
}


def app_rows(task: Task, model: Model, folder: Path) -> Iterator[Row]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        times = median(
            _start(browser, folder, "") / _start(browser, folder, BARE) for _ in range(5)
        )
        yield (
            "From the command to the first example",
            "A bare page",
            f"{times:.2f}x",
            "at most 1.5x",
        )
        with Server(folder, prelude=BARE) as bare_server:
            bare, pairs = _visit(browser, bare_server), Pairs(list)
            for _ in range(FRESH_SERVERS):
                with Server(folder) as server:
                    Clicks(_visit(browser, server), bare, pairs).first_visits()
            with Server(folder) as server:
                clicks = Clicks(_visit(browser, server), bare, pairs)
                clicks.explore("\n".join(task.test_texts))
                clicks.evaluate(task, model)
        for what, each in pairs.items():
            ours, theirs = map(median, zip(*each, strict=True))
            goal = f"at most {3 if what.startswith(FIRST_VISIT) else 2}x"
            yield what, f"A bare rerun, {theirs:.0f} ms", f"{ours / theirs:.1f}x", goal


def _visit(browser: Browser, server: Server) -> App:
    app = App(browser.new_context(viewport={"width": 1440, "height": 900}), server)
    app.open().locator(BARS).first.wait_for()
    return app


def _start(browser: Browser, folder: Path, prelude: str) -> float:
    page = browser.new_context(viewport={"width": 1440, "height": 900}).new_page()
    start = time.perf_counter()
    with Server(folder, prelude=prelude) as server:
        page.goto(server.url)
        page.wait_for_function("bars => document.querySelector(bars)", arg=BARS, polling=20)
        elapsed = time.perf_counter() - start
    page.context.close()
    return elapsed


class Clicks:
    """Each click on the app is paired with one on the bare page."""

    def __init__(self, app: App, bare: App, times: Pairs) -> None:
        self.app, self.bare, self.times = app, bare, times
        self.page: Page = app.page

    def time(self, what: str, target: Locator, selector: str) -> None:
        ours = target.evaluate(TIMED_CLICK, selector)
        self.app.settle()
        theirs = self.bare.page.get_by_role("button", name="Rerun").evaluate(TIMED_CLICK, BARS)
        self.bare.settle()
        self.times[what].append((ours, theirs))

    def option(self, label: str, number: int) -> Locator:
        self.app.select_box(label).scroll_into_view_if_needed()
        self.app.settle()
        self.app.select_box(label).click()
        self.app.settle()
        return self.page.get_by_role("option").nth(number)

    def explore(self, text: str) -> None:
        page, chart = self.page, f".st-key-word {BARS}"
        what_if, method = ".st-key-what_if", page.get_by_role("button", name="Method: ")
        analyse, paper = page.get_by_role("button", name="Analyse"), page.get_by_text("co: The")
        for turn in range(REPEATS):
            page.locator("textarea").fill(text[turn * 3000 :][:2000])
            self.time("Pasting 2,000 characters", analyse, ".st-key-word .story")
            method.click()
            paper.wait_for()
            self.app.settle()
            self.time("What if: another method", paper, what_if)
            page.keyboard.press("Escape")
            self.app.click("Reset")
            self.time("What if: a pinned translation", self.option("Pin", 1), what_if)
            self.app.click("Reset")
        page.get_by_role("tab", name="What if").click()
        for turn in range(REPEATS):
            self.time("What if: a forced topic", self.option("Force a topic", turn), what_if)
        self.app.click("Reset")
        page.get_by_role("tab", name="Why").click()

        page.locator("textarea").fill(text[:9000])
        self.app.click("Analyse")
        words = page.locator(".word:not(.unknown, .grammar)")
        for turn in range(REPEATS * 2):
            what = f"A click on one of {words.count():,} words"
            self.time(what, words.nth(50 + 37 * turn), f".st-key-word .headline, {chart}")

    def first_visits(self) -> None:
        time.sleep(READING_SECONDS)
        for title, selector in PAGES.items():
            link = self.page.get_by_test_id("stTopNavLink").get_by_text(title, exact=True).first
            self.time(f"{FIRST_VISIT} {title}", link, selector)
        self.page.context.close()

    def evaluate(self, task: Task, model: Model) -> None:
        corpus = enlarged(read_corpus(task.file("test"), labelled=True), 20_000)
        rows = zip(corpus.texts, corpus.labels or (), strict=True)
        lines = "\n".join(json.dumps({"text": text[:300], "label": label}) for text, label in rows)
        self.app.go("Train")
        self.app.upload("saved_model", ("timed.cltc", model.to_bytes()))
        self.app.go("Evaluate")
        self.app.upload("evaluate_files", ("test.jsonl", lines))
        self.page.get_by_role("tab", name="Mistakes").click(timeout=300_000)
        self.app.settle()
        cells = self.page.locator(".matrix button:enabled[aria-pressed=false]")
        for turn in range(1, REPEATS + 1):
            target = cells.nth(cells.count() - 1 - turn % 3)
            self.time("A confusion cell, 20,000 documents", target, LIST_TITLE)
        self.page.get_by_role("tab", name="All documents").click()
        self.app.settle()
        search = self.page.get_by_label("Search", exact=True)
        for word in english_words(model)[0][:REPEATS]:
            search.fill(word)
            self.time("A search in 20,000 documents", search, LIST_TITLE)
