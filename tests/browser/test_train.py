"""The Train page: what it reads, what it asks, and what it refuses."""

import pickle
from dataclasses import replace

from playwright.sync_api import expect

from cltc.model.storage.file import load
from cltc.readers import read_corpus
from cltc.samples import MODELS, TEACHING

MARKUP = "$5から$10 **x** <b>y</b> ![](x.png) :red[z]"
SYMBOLS = "a -> b -- c :smile: :material/home: `d` &amp; \\"


def train_button(page):
    return page.get_by_role("button", name="Train", exact=True)


def downloaded_model(app):
    with app.page.expect_download() as download:
        app.click("Download this model")
    return load(download.value.path())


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
        expect(panel).to_contain_text(translation)
    expect(page.locator(".word", has_text="拘束").locator(".gloss")).to_have_text("custody")


def test_the_teaching_corpus_trains_and_the_model_downloads(app):
    page = app.open("train")
    expect(train_button(page)).to_be_disabled()
    expect(page.get_by_text("Still needed: the classes; a dictionary")).to_be_visible()
    app.click("Load the teaching corpus")
    expect(page.get_by_text("The dictionary covers")).to_be_visible()
    expect(app.select_box("Language")).to_have_value("Japanese")
    app.setting("Topics", "3")
    app.click("Train")
    expect(page.get_by_text("with 2 classes and 3 topics")).to_be_visible()

    expect(page.get_by_role("columnheader", name="In the English")).to_be_visible()
    expect(page.get_by_role("row", name="crime 50%")).to_contain_text("police")
    assert downloaded_model(app).classify("警察は強盗を逮捕した。")[0].label == "crime"


def test_a_sample_dictionary_trains_without_unlabelled_documents(app):
    page = app.open("train")
    app.upload("english_files", TEACHING.english)
    app.pick("Japanese")
    app.click("Train")
    expect(page.get_by_text("There were no unlabelled documents")).to_be_visible()


def test_several_text_files_and_several_dictionaries_are_used_together(app):
    page = app.open("train")
    app.upload("english_files", TEACHING.english)
    app.upload("source_files", ("a.txt", "警察が猫を拘束した。"), ("b.txt", "条約と猫。"))
    expect(page.get_by_text("2 documents", exact=True)).to_be_visible()
    app.upload("dictionary_files", TEACHING.dictionary)
    app.unfold("Most often missing")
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

    app.unfold("1 row not used")
    cells = page.get_by_test_id("stExpander").filter(has_text="1 row not used").locator("td")
    expect(cells).to_have_text(["4", "no text", "news.csv"])

    app.choose("Label column", "region")
    expect(page.get_by_text("3 documents in 1 class: x (3)")).to_be_visible()


def test_a_wrong_encoding_can_be_chosen_and_taken_back(app):
    page = app.open("train")
    japanese = TEACHING.japanese.read_text(encoding="utf-8")
    app.upload("source_files", ("old.txt", japanese.encode("cp932")))
    app.unfold("Read as lines, cp932")
    app.choose("Encoding", "utf-8")
    expect(page.get_by_text("old.txt cannot be read as utf-8")).to_be_visible()
    app.click("Use the suggestions")
    expect(page.get_by_text(f"{len(japanese.splitlines())} documents")).to_be_visible()


def test_swapped_corpora_are_refused_on_upload_and_the_right_files_replace_them(app):
    page = app.open("train")
    app.upload("dictionary_files", TEACHING.dictionary)
    app.upload("english_files", TEACHING.japanese_labelled)
    app.upload("source_files", TEACHING.english)
    expect(page.get_by_text("The two corpora are swapped")).to_be_visible()
    expect(train_button(page)).to_be_disabled()
    page.reload()
    app.settle()
    app.upload("english_files", TEACHING.english)
    app.upload("source_files", TEACHING.japanese)
    expect(page.get_by_role("button", name="Remove")).to_have_count(3)
    expect(train_button(page)).to_be_enabled()


def test_one_class_is_refused_on_upload_and_replaced(app):
    page = app.open("train")
    app.upload("english_files", ("one.csv", "text,label\nThe police came,x\nA thief ran,x\n"))
    expect(page.get_by_text("only one class")).to_be_visible()
    app.upload("english_files", TEACHING.english)
    expect(page.get_by_text("80 documents in 2 classes")).to_be_visible()


def test_the_outcome_is_in_view_on_a_small_screen_and_goes_with_its_files(visit, server):
    app = visit(server, viewport={"width": 1024, "height": 768})
    page = app.open("train")
    app.click("Load the teaching corpus")
    app.setting("Name", "First")
    app.click("Train")
    expect(page.get_by_role("button", name="See my documents sorted")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("columnheader", name="In your documents")).to_be_in_viewport()
    page.locator(".st-key-source_files").get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Trained “First”")).to_have_count(0)
    app.go("Explore")
    expect(app.select_box("Model")).to_have_value("First (yours)")


def test_typed_classes_are_checked_and_an_unknown_word_and_an_empty_class_are_named(app):
    page = app.open("train")
    app.upload("source_files", TEACHING.japanese)
    app.upload("dictionary_files", TEACHING.dictionary)
    app.pick("Type")
    typed = page.get_by_role("textbox", name="One class a line")
    typed.fill("crime")
    app.click("Train")
    expect(page.get_by_text("Give at least two classes")).to_be_visible()
    typed.fill("crime: police, zzyzx\ndiplomacy\ntennis")
    app.click("Train")
    notes = page.get_by_test_id("stAlertContentInfo")
    expect(notes).to_contain_text("“zzyzx”")
    expect(notes).to_contain_text("borrowed")
    expect(notes).to_contain_text("“tennis” found none")
    expect(page.get_by_role("columnheader", name="In the English")).to_have_count(0)


def test_a_samples_classes_take_corrections_once_their_labels_match(app):
    page = app.open("train")
    app.pick("From a sample")
    app.choose("Take the classes of", load(MODELS["teaching"]).name)
    app.upload("dictionary_files", TEACHING.dictionary)
    app.unfold("Add corrections")
    text = "警察は泥棒を拘束した。"
    app.upload("correction_files", ("wrong.csv", f"text,label\n{text},sport\n"))
    expect(page.get_by_text("“sport”, which is none of the classes")).to_be_visible()
    expect(train_button(page)).to_be_disabled()
    app.upload("correction_files", ("right.csv", f"text,label\n{text},Crime\n"))
    app.click("Train")
    model = downloaded_model(app)
    assert model.classes == ["crime", "foreign policy"]
    assert model.learned_from([text, "条約に署名した。"]).tolist() == [True, False]

    app.go("Evaluate")
    app.upload("evaluate_files", ("new.txt", "条約に署名した。\n政府は合意した。"))
    app.click("Download")
    with page.expect_download() as download:
        page.get_by_role("button", name="My corrections as CSV").first.click()
    assert download.value.path().read_text("utf-8-sig").split() == ["text,label", f"{text},crime"]


def test_the_preview_counts_copies_and_names_a_file_that_is_left_out(app):
    page = app.open("train")
    lines = TEACHING.japanese.read_text(encoding="utf-8").splitlines()
    again = [lines[0], lines[0], f"{lines[1]} (2)"]
    app.upload("source_files", ("copies.txt", "\n".join(lines + again)))
    expect(page.get_by_text("3 copies or near-copies")).to_be_visible()
    app.upload("source_files", ("more.csv", "id,text\n1,警察は泥棒を拘束した。\n"))
    expect(page.get_by_text(f"{len(lines) + 4} documents", exact=True)).to_be_visible()

    app.upload("english_files", TEACHING.english, ("loose.txt", "The police came.\n" * 250))
    expect(page.get_by_test_id("stAlertContentWarning")).to_contain_text("loose.txt")


def test_a_column_that_looks_like_labels_can_be_declared_none(app):
    rows = "text,category\n警察は泥棒を拘束した。,web\n条約に署名した。,print\n"
    page = app.open("evaluate?model=teaching")
    app.upload("evaluate_files", ("mine.csv", rows))
    app.click("mine.csv", exact=False)
    app.unfold("labels in “category”")
    app.choose("Label column", "(no labels)")
    expect(page.get_by_text("The model has no class")).to_have_count(0)
    expect(page.get_by_text("2 documents, the least certain first")).to_be_visible()


def test_source_documents_among_the_english_become_corrections(app):
    page = app.open("train")
    app.upload("english_files", TEACHING.english, TEACHING.japanese_labelled)
    expect(page.get_by_text("Not in English: 46 documents")).to_be_visible()
    app.upload("dictionary_files", TEACHING.dictionary)
    app.click("Train")
    model = downloaded_model(app)
    assert sum(model.record.english_documents) == 80
    assert model.learned_from(read_corpus(TEACHING.japanese_labelled).texts).all()


def test_a_language_with_no_sample_is_told_where_to_get_a_dictionary(app):
    page = app.open("train")
    app.upload("source_files", ("de.txt", "Die Polizei sucht den Dieb schon seit gestern."))
    advice = page.get_by_test_id("stAlertContentInfo")
    expect(advice.get_by_role("link")).to_have_attribute("href", "https://dict.tu-chemnitz.de/")


def test_deleting_names_its_model_and_asks_again_for_the_next(app):
    page = app.open("train")
    teaching = load(MODELS["teaching"])
    saved = [(f"{name}.cltc", replace(teaching, name=name).to_bytes()) for name in ("Old", "New")]
    app.upload("saved_model", *saved)
    page.get_by_role("button", name="Delete", exact=True).first.click()
    expect(page.get_by_role("dialog")).to_contain_text("New")
    page.get_by_role("button", name="Delete this model").dblclick()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("New", exact=True)).to_have_count(0)
    expect(page.get_by_text("Old", exact=True)).to_be_visible()


def test_swapped_corpora_are_named_when_step_one_has_no_labels(app):
    page = app.open("train")
    app.upload("english_files", TEACHING.japanese)
    app.upload("source_files", TEACHING.english)
    expect(page.get_by_text("the two corpora may be swapped")).to_be_visible()


def test_a_dictionary_for_another_language_is_named_before_training(app):
    page = app.open("train")
    app.upload("source_files", TEACHING.japanese)
    app.upload(
        "dictionary_files", ("zh.u8", "警察 警察 [jing3 cha2] /police/\n貓 猫 [mao1] /cat/\n")
    )
    expect(page.get_by_text("documents look Japanese, but")).to_be_in_viewport()
    app.upload("dictionary_files", TEACHING.dictionary)
    expect(page.get_by_text("zh.u8")).to_have_count(0)
    expect(page.get_by_text("The dictionary covers")).to_be_visible()


def test_a_new_model_opens_on_an_uploaded_document_and_not_on_another_languages(app):
    german = "Die Polizei sucht den Dieb schon seit gestern.\nDer Vertrag ist noch nicht fertig."
    page = app.open("?model=teaching")
    page.get_by_role("textbox", name="your own document").fill("警察は泥棒を拘束した。")
    app.click("Analyse")
    app.go("Train")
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
    app.setting("Name", SYMBOLS)
    app.click("Train")
    shown = page.get_by_test_id("stAlertContentSuccess").inner_text()
    assert SYMBOLS in shown.replace("\u2060", "")
    assert not [url for url in app.requests if url.endswith("x.png")]
