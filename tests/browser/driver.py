"""A real server on loopback, and a browser tab that knows when Streamlit has finished drawing."""

import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
START = "import sys, cltc.cli.main; sys.exit(cltc.cli.main.main())"
FAULTS = '[data-testid="stException"], .st-key-fault'


class Server:
    """The `cltc` command, with its store and its log in `folder`. Python code may run first."""

    def __init__(self, folder, *options, prelude=""):
        self._prelude = prelude
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder, self.store, self.log = folder, folder / "store", folder / "server.log"
        self._options = [f"--server.port={self.port}", "--server.headless=true", *options]

    def __enter__(self):
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-c", f"{self._prelude}\n{START}", *self._options],
                cwd=self.folder,
                env={**os.environ, "CLTC_STORE": str(self.store), "PYTHONPATH": str(ROOT)},
                stdout=log,
                stderr=log,
            )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                direct.open(f"{self.url}/_stcore/health", timeout=5).close()
                return self
            except OSError:
                time.sleep(0.1)
        self.__exit__()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def restart(self):
        self.__exit__()
        self.__enter__()


class App:
    """One visitor's browser. `page` is Playwright's."""

    def __init__(self, context, server):
        self.server = server
        self.requests = []
        context.on("request", lambda request: self.requests.append(request.url))
        context.route(self._is_foreign, lambda route: route.abort())
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)

    def _is_foreign(self, url):
        return not url.startswith((f"{self.server.url}/", "data:", "blob:"))

    def open(self, path=""):
        """Load a page cold, by its URL."""
        self.page.goto(f"{self.server.url}/{path}")
        self.page.get_by_test_id("stElementContainer").first.wait_for(state="attached")
        return self.settle()

    def go(self, title):
        """Switch page as a user does, keeping the session."""
        self.page.get_by_test_id("stTopNavLink").get_by_text(title, exact=True).first.click()
        expect(self.page).to_have_title(title)
        return self.settle()

    def settle(self):
        """Wait until the page has been still for a moment, then check for faults.

        A skeleton stands in for an element whose code is loading, and differs from it in height.
        """
        self.page.evaluate(
            """async () => {
                const idle = '[data-test-script-state="notRunning"]';
                const deadline = Date.now() + 120000;
                for (let quiet = 0; quiet < 6; ) {
                    if (Date.now() > deadline) throw new Error("The script never finished");
                    await new Promise((resolve) => setTimeout(resolve, 40));
                    const moving = document.querySelector('[data-testid="stSkeleton"]')
                        || document.getAnimations().some(
                            (each) => each.effect.target.tagName === "DETAILS"
                        );
                    quiet = document.querySelector(idle) && !moving ? quiet + 1 : 0;
                }
            }"""
        )
        self.check()
        return self.page

    def click(self, name, exact=True):
        self.page.get_by_role("button", name=name, exact=exact).click()
        self.settle()

    def unfold(self, label):
        """Open an expander. Until it has slid open, a click inside it lands on something else."""
        self.page.locator("summary", has_text=re.compile(re.escape(label))).first.click()
        self.settle()

    def choose(self, label, option):
        """Pick from the select box whose label contains `label`."""
        self.select_box(label).scroll_into_view_if_needed()
        self.settle()  # Anything that is still moving would close the list again.
        wanted = self.page.get_by_role("option", name=option).first
        for _ in range(5):
            self.select_box(label).click()
            with suppress(Timeout):
                wanted.click(timeout=10_000)
                break
        else:
            raise AssertionError(f"{label} has no option {option}")
        self.settle()

    def pick(self, option):
        """Click a pill or a segment."""
        self.page.get_by_test_id("stButtonGroup").get_by_text(option, exact=True).click()
        self.settle()

    def setting(self, label, value):
        """Fill in one of Train's settings, and leave it open as a user would."""
        self.click("Settings")
        self.page.get_by_test_id("stPopoverBody").get_by_label(label, exact=True).fill(value)

    def method(self, name):
        """Pick a method by its short name."""
        self.click("Method: ", exact=False)
        option = self.page.get_by_test_id("stPopoverBody").get_by_text(f"{name}: ")
        if name not in ("co-plus", "co") and not option.is_visible():
            self.unfold("Baselines")
        option.click()
        self.settle()
        self.page.keyboard.press("Escape")

    def select_box(self, label):
        return self.page.get_by_role("combobox", name=label).first

    def upload(self, key, *files):
        """Add paths, or (name, text or bytes) pairs, to the upload box with this key."""
        pairs = [(f.name, f.read_bytes()) if isinstance(f, Path) else f for f in files]
        chooser = self.page.locator(f".st-key-{key} input[type=file]").element_handle()
        chooser.set_input_files(
            [
                {
                    "name": name,
                    "mimeType": "application/octet-stream",
                    "buffer": data.encode() if isinstance(data, str) else data,
                }
                for name, data in pairs
            ]
        )
        # Once the app has taken the files, it draws a new, empty chooser.
        self.page.wait_for_function("chooser => !chooser.isConnected", arg=chooser)
        self.settle()

    def check(self):
        assert [url for url in self.requests if self._is_foreign(url)] == []
        assert self.page.locator(FAULTS).count() == 0, self.server.log.read_text()[-4000:]
