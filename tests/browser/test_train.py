"""The Train page: what it reads, what it asks, and what it refuses."""

import pickle

from playwright.sync_api import expect

from cltc.model.storage.file import load
from cltc.samples import MODELS, TEACHING

MARKUP = "$5から$10 **x** <b>y</b> ![](x.png) :red[z]"
SYMBOLS = "a -> b -- c :smile: :material/home: `d` &amp; \\"


def train_button(page):
    return page.get_by_role("button", name="Train", exact=True)


def test_upload_train_paste_and_click_a_word(app):
    page = app.open("train")
    app.upload("english_files", TEACHING.english)
    app.upload("source_files", TEACHING.japanese)
    app.upload("dictionary_files", TEACHING.dictionary)
    app.click("Train")
    app.click("Explore this model")
    expect(app.select_box("Model")).to_have_value("Japanese: crime, foreign policy (yours)")

    page.get_by_role("textbox", name="your own document").fill(
        "警察は泥棒と強盗の容疑者を拘束した。"
    )
    app.click("Analyse")
    expect(page.locator(".word", has_text="泥棒")).to_be_visible()
    panel = page.locator(".st-key-word")
    for word, translation in ("警察", "police"), ("拘束", "custody"):
        page.locator(".word", has_text=word).click()
        expect(panel.locator(".headline")).to_contain_text(word)
        expect(panel.get_by_test_id("stVegaLiteChart").first).to_contain_text(translation)
    expect(page.locator(".word", has_text="拘束").locator(".gloss")).to_have_text("custody")


def test_the_teaching_corpus_trains_and_the_model_downloads(app):
    page = app.open("train")
    expect(train_button(page)).to_be_disabled()
    expect(
        page.get_by_text("Still needed: labelled English documents; a dictionary")
    ).to_be_visible()
    app.click("Load the teaching corpus")
    expect(page.get_by_text("The dictionary covers")).to_be_visible()
    expect(app.select_box("Language")).to_have_value("Japanese")
    page.get_by_role("spinbutton", name="Topics").fill("3")
    app.click("Train")
    expect(page.get_by_text("with 2 classes and 3 topics")).to_be_visible()

    with page.expect_download() as download:
        app.click("Download this model")
    assert load(download.value.path()).classify("警察は強盗を逮捕した。")[0].label == "crime"


def test_a_sample_dictionary_trains_without_unlabelled_documents(app):
    page = app.open("train")
    app.upload("english_files", TEACHING.english)
    app.choose("sample model's dictionary", load(MODELS["teaching"]).name)
    app.click("Train")
    expect(page.get_by_text("There were no unlabelled documents")).to_be_visible()


def test_several_text_files_and_several_dictionaries_are_used_together(app):
    page = app.open("train")
    app.upload("english_files", TEACHING.english)
    app.upload("source_files", ("a.txt", "警察が猫を拘束した。"), ("b.txt", "条約と猫。"))
    expect(page.get_by_text("2 documents", exact=True)).to_be_visible()
    app.upload("dictionary_files", TEACHING.dictionary)
    expect(page.get_by_text("猫 (2)")).to_be_visible()
    app.upload("dictionary_files", ("extra.csv", "cat,猫\ndog,犬\n"))
    expect(page.get_by_text("English first")).to_be_visible()
    expect(page.get_by_text("The dictionary covers 100%")).to_be_visible()


def test_an_ambiguous_column_is_asked_for_and_skipped_rows_are_listed(app):
    page = app.open("train")
    rows = ["The police came,a,x", "A treaty was signed,b,x", ",a,y", "The thief ran,a,x"]
    app.upload("english_files", ("news.csv", "\n".join(["text,desk,region", *rows])))
    expect(page.get_by_text("could hold the labels")).to_be_visible()
    app.choose("Label column", "desk")
    expect(page.get_by_text("3 documents in 2 classes: a (2), b (1)")).to_be_visible()

    page.get_by_text("1 row not used").click()
    cells = page.get_by_test_id("stExpander").filter(has_text="1 row not used").locator("td")
    expect(cells).to_have_text(["4", "no text", "news.csv"])

    app.choose("Label column", "region")
    expect(page.get_by_text("3 documents in 1 class: x (3)")).to_be_visible()


def test_a_wrong_encoding_can_be_chosen_and_taken_back(app):
    page = app.open("train")
    japanese = TEACHING.japanese.read_text(encoding="utf-8")
    app.upload("source_files", ("old.txt", japanese.encode("cp932")))
    page.get_by_text("Read as lines, cp932").click()
    app.choose("Encoding", "utf-8")
    expect(page.get_by_text("old.txt cannot be read as utf-8")).to_be_visible()
    app.click("Use the suggestions")
    expect(page.get_by_text(f"{len(japanese.splitlines())} documents")).to_be_visible()


def test_a_failed_run_names_the_cause_and_keeps_everything(app):
    page = app.open("train")
    app.click("Load the teaching corpus")
    page.get_by_role("textbox", name="Name").fill("First")
    app.click("Train")
    expect(page.get_by_text("Trained “First”")).to_be_visible()

    app.upload("english_files", TEACHING.japanese_labelled)
    app.upload("source_files", TEACHING.english)
    app.click("Train")
    expect(page.get_by_text("The two corpora are swapped")).to_be_visible()
    app.go("Explore")
    expect(app.select_box("Model")).to_have_value("First (yours)")
    app.go("Train")
    expect(page.get_by_text(TEACHING.japanese_labelled.name, exact=True)).to_be_visible()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("First")
    expect(page.get_by_text("The two corpora are swapped")).to_be_visible()
    page.locator(".st-key-source_files").get_by_role("button", name="Remove").click()
    expect(page.get_by_text("The two corpora are swapped")).to_have_count(0)


def test_swapped_corpora_are_named_when_step_one_has_no_labels(app):
    page = app.open("train")
    app.upload("english_files", TEACHING.japanese)
    app.upload("source_files", TEACHING.english)
    expect(page.get_by_text("the two corpora may be swapped")).to_be_visible()


def test_a_dictionary_for_another_language_is_named_before_training(app):
    page = app.open("train")
    app.upload("source_files", TEACHING.japanese)
    app.choose("sample model's dictionary", load(MODELS["wikinews-zh"]).name)
    expect(page.get_by_text("look Japanese, but the dictionary is read as Chinese")).to_be_visible()


def test_a_model_without_examples_opens_on_an_uploaded_document(app):
    german = "Die Polizei sucht den Dieb schon seit gestern.\nDer Vertrag ist noch nicht fertig."
    page = app.open("train")
    app.upload("english_files", TEACHING.english)
    app.upload("source_files", ("de.txt", german))
    app.upload("dictionary_files", ("de.tsv", "Polizei\tpolice\nDieb\tthief\nVertrag\ttreaty\n"))
    app.click("Train")
    app.click("Explore this model")
    expect(page.locator(".word", has_text="Polizei")).to_be_visible()
    expect(page.get_by_text("Dictionary: de.tsv.")).to_be_visible()


def test_an_unreadable_file_is_refused_and_the_next_upload_replaces_it(app):
    page = app.open("train")
    app.click("Load the teaching corpus")
    app.upload("source_files", ("report.pdf", b"%PDF-1.7 ..."))
    expect(page.get_by_text("report.pdf is a PDF")).to_be_visible()
    expect(train_button(page)).to_be_disabled()
    app.upload("source_files", TEACHING.japanese)
    expect(train_button(page)).to_be_enabled()


def test_a_saved_model_comes_back_and_a_damaged_one_is_refused(app):
    page = app.open("train")
    saved = MODELS["teaching"].read_bytes()
    app.upload(
        "saved_model", ("good.cltc", saved), ("cut.cltc", saved[:999]), ("p.cltc", pickle.dumps(1))
    )
    expect(page.get_by_text("good.cltc is now among your models")).to_be_visible()
    expect(page.get_by_text("cut.cltc is a damaged model file")).to_be_visible()
    expect(page.get_by_text("p.cltc is not a cltc model")).to_be_visible()
    expect(page.get_by_role("button", name="Download", exact=True)).to_have_count(1)


def test_labels_and_names_stay_literal(app):
    page = app.open("train")
    app.click("Load the teaching corpus")
    english = TEACHING.english.read_text(encoding="utf-8").replace(",crime\n", f",{MARKUP}\n")
    app.upload("english_files", ("**x** ![](x.png).csv", english))
    expect(page.get_by_text("**x** ![](x.png).csv", exact=True)).to_be_visible()
    expect(page.get_by_text(f"2 classes: {MARKUP}")).to_be_visible()
    page.get_by_role("textbox", name="Name").fill(SYMBOLS)
    app.click("Train")
    shown = page.get_by_test_id("stAlertContentSuccess").inner_text()
    assert SYMBOLS in shown.replace("\u2060", "")
    assert not [url for url in app.requests if url.endswith("x.png")]
