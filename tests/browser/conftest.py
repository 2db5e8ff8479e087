"""One server for all browser tests, a Chromium for each file, and a new visitor for each.

A test fails if its page asks another host for anything, or shows an exception.
"""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.driver import App, Server

expect.set_options(timeout=60_000)


# While Playwright is open, its event loop stops any other test from running one.
@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium is missing: run `playwright install --with-deps chromium`")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(chromium):
    """`visit(server)` is a new visitor. Options go to Playwright, such as `color_scheme="dark"`."""
    apps = []

    def new_visitor(server, **options):
        context = chromium.new_context(**{"viewport": {"width": 1440, "height": 900}, **options})
        apps.append(App(context, server))
        return apps[-1]

    yield new_visitor
    try:
        for app in apps:
            app.check()
    finally:
        for app in apps:
            app.page.context.close()


@pytest.fixture
def app(visit, server):
    return visit(server)
