"""Make docs/screenshot.png, the README's picture: `python -m docs.screenshot` in a checkout."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driver import App, Server


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1440, "height": 900})
        app = App(context, server)
        app.open().locator(".st-key-word .mark-rect path").first.wait_for()
        app.settle().screenshot(path=Path(__file__).with_suffix(".png"))


if __name__ == "__main__":
    main()
