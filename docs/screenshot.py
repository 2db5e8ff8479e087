"""Make docs/screenshot.png, the README's picture: `python -m docs.screenshot` in a checkout."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driver import App, Server

# Model-written.
DOCUMENT = """警察、強盗の容疑者を拘束
警察は強盗の容疑者を拘束し、男の車から盗まれた現金を押収した。男は店員をナイフで脅し、車で逃走していた。
警察は男の自宅を捜索し、銃と麻薬を発見した。男は別の事件にも関与した疑いがあり、警察は誘拐された少女を保護した。
検察は男を起訴する方針で、裁判は来月に始まる。男の弁護士は容疑を否定し、証拠がないと述べた。"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1440, "height": 900})
        app = App(context, server)
        # The teaching dictionary is the project's own, so the picture needs no other licence.
        page = app.open("?model=teaching")
        page.locator("textarea").fill(DOCUMENT)
        app.click("Analyse")
        page.locator(".word", has_text="拘束").first.click()
        page.mouse.move(0, 0)
        page.locator(".st-key-word .mark-rect path").first.wait_for()
        app.settle().screenshot(
            path=Path(__file__).with_suffix(".png"),
            clip={"x": 0, "y": 0, "width": 1440, "height": 806},
        )


if __name__ == "__main__":
    main()
