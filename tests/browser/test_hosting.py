"""Nothing lost and nothing leaked, across reloads, restarts and visitors."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cltc.model.storage.file import load
from cltc.samples import MODELS, examples
from tests.browser.driver import Server
from tests.browser.wire import explore

# Training repeats while the file `hold` exists, so that no test races against a quick run.
HELD_TRAINING = """
import os, time
from cltc.model.training import stages

def held(*arguments, progress, train=stages.train, **options):
    while True:
        model = train(*arguments, progress=lambda _, done: progress("Held", done), **options)
        if not os.path.exists("hold"):
            return model
        time.sleep(0.1)

stages.train = held
"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "course").mkdir()
    with Server(folder, "--models", "course", prelude=HELD_TRAINING) as running:
        yield running


@pytest.fixture
def hold(host):
    path = host.folder / "hold"
    path.touch()
    yield path
    path.unlink(missing_ok=True)


def start_training(app, name):
    page = app.open("train")
    app.click("Load the teaching corpus")
    app.setting("Name", name)
    page.get_by_role("button", name="Train", exact=True).click()
    return page


def offered_models(app):
    app.open()
    app.select_box("Model").click()
    options = app.page.get_by_role("option")
    options.first.wait_for()
    return options.all_inner_texts()


def test_a_run_survives_a_page_switch_and_a_reload(visit, host, hold):
    app = visit(host)
    page = start_training(app, "Patient")
    expect(page.get_by_text("Held")).to_be_visible()
    app.go("Explore")
    page.goto(f"{host.url}/train")
    expect(page.get_by_text("Held")).to_be_visible()
    hold.unlink()
    expect(page.get_by_text("Trained “Patient”")).to_be_visible()


def test_a_cancelled_run_keeps_the_uploads_and_settings_and_stores_nothing(visit, host, hold):
    before = set(host.store.rglob("*.cltc"))
    app = visit(host)
    page = start_training(app, "Impatient")
    expect(page.get_by_text("Held")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_visible()
    app.click("Settings")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Impatient")
    expect(page.get_by_role("button", name="Train", exact=True)).to_be_enabled()
    assert set(host.store.rglob("*.cltc")) == before


def test_a_model_is_private_survives_a_restart_and_can_be_deleted(visit, host):
    before = set(host.store.rglob("*.cltc"))
    owner, other = visit(host), visit(host)
    page = start_training(owner, "Secret")
    owner.click("Explore this model")
    expect(owner.select_box("Model")).to_have_value("Secret (yours)")
    (stored,) = set(host.store.rglob("*.cltc")) - before
    assert stored.stem not in page.url
    assert "cltc_visitor" not in page.evaluate("document.cookie")

    expect(other.open("train").get_by_text("english.csv")).to_have_count(0)
    other.open(f"?model={stored.stem}")
    expect(other.select_box("Model")).to_have_value(f"{load(MODELS['wikinews-ja']).name} (sample)")
    assert "Secret (yours)" not in offered_models(other)

    host.restart()
    assert "Secret (yours)" in offered_models(owner)
    owner.open("train").get_by_role("button", name="Delete").click()
    owner.click("Delete this model")
    assert not stored.exists()
    assert "Secret (yours)" not in offered_models(owner)


def test_a_model_that_cannot_be_stored_is_offered_for_download(visit, tmp_path):
    (tmp_path / "store").write_text("a file where the folder should be")
    with Server(tmp_path) as server:
        app = visit(server)
        page = start_training(app, "Homeless")
        expect(page.get_by_text("is trained, but not kept")).to_be_visible()
        with page.expect_download() as download:
            app.click("Download this model")
        assert load(download.value.path()).name == "Homeless"
        server.store.unlink()
        app.click("Try to keep it again")
        assert len(list(server.store.rglob("*.cltc"))) == 1


def test_a_start_that_is_not_headless_opens_and_prints_our_address_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    no_browser = "import webbrowser; webbrowser.open = lambda url: print(url, flush=True)"
    with Server(tmp_path, "--server.headless=false", prelude=no_browser) as server:
        address = f"http://localhost:{server.port}"
        said = f"cltc is running at {address}. Press Ctrl+C to stop it."
        assert server.log.read_text().splitlines() == [said, address]


def test_a_folder_of_models_is_offered_to_everyone_even_with_a_bad_file_in_it(visit, host):
    course = host.folder / "course"
    replace(load(MODELS["teaching"]), name="Week 1").save(course / "week.cltc")
    shutil.copy(course / "week.cltc", course / "week copy.cltc")
    (course / "broken.cltc").write_text("not a model")
    app = visit(host)
    assert offered_models(app)[-3:] == ["broken (shared)", "Week 1 (shared)", "Week 1 (shared, 2)"]
    app.page.get_by_role("option", name="broken").click()
    expect(app.page.get_by_text("broken.cltc is not a cltc model")).to_be_visible()
    app.choose("Model", "Week 1 (shared, 2)")

    classmate = visit(host)
    classmate.open(app.page.url.removeprefix(f"{host.url}/"))
    expect(classmate.select_box("Model")).to_have_value("Week 1 (shared, 2)")


def test_thirty_visitors_get_what_they_would_alone_while_another_trains(visit, host, hold):
    visits = [
        (model, document.id)
        for model in MODELS
        for pair in examples(model)
        for document in pair.documents
    ]
    visits = (visits * 30)[:30]
    host.restart()  # The crowd then also races to load the models.
    trainer = visit(host)
    page = start_training(trainer, "Busy")
    expect(page.get_by_text("Held")).to_be_visible()
    with ThreadPoolExecutor(len(visits)) as crowd:
        together = list(crowd.map(lambda each: explore(host, *each), visits))
    expect(page.get_by_text("Held")).to_be_visible()
    hold.unlink()
    expect(page.get_by_text("Trained “Busy”")).to_be_visible()

    alone = {each: explore(host, *each) for each in dict.fromkeys(visits)}
    assert len(set(alone.values())) == len(alone) > 10
    assert together == [alone[each] for each in visits]
