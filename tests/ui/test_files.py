import gzip

import pytest
from streamlit.testing.v1 import AppTest

from cltc import limits
from cltc.errors import InputError
from cltc.readers import AmbiguousChoice, Upload
from cltc.ui.widgets.files import Box


def box_of(*names):
    return Box({name: Upload(name, b"x") for name in names})


@pytest.mark.parametrize(
    ("problem", "left"),
    [(AmbiguousChoice("Which?", "text_column", ["a", "b"]), ["a.csv"]), (InputError("A PDF"), [])],
)
def test_an_upload_replaces_only_a_file_that_cannot_be_read(problem, left):
    box = box_of("a.csv")
    box.reading_of_all().outcome = problem
    box.drop_unusable()
    assert list(box.files) == left


def test_choices_last_while_a_file_remains_and_earlier_corpora_are_let_go():
    box, chosen = box_of("a.csv"), {"text_column": "body", "encoding": "cp932"}
    box.reading_of_all().choose(chosen)
    for change in lambda: box.add(Upload("b.csv", b"x")), lambda: box.remove("a.csv"):
        earlier = box.reading_of_all()
        earlier.outcome = "a corpus"
        change()
        reading = box.reading_of_all()
        assert (reading.options, reading.outcome) == (chosen, None)
        assert reading.id != earlier.id
        assert list(box.readings.values()) == [reading]
    box.add(Upload("b.csv", b"corrected"))
    assert box.reading_of_all().options == {}


def test_a_refusal_falls_on_the_files_added_since_the_box_passed():
    box = box_of("good.csv")
    box.judge(refused=False)
    box.add(Upload("bad.csv", b"x"))
    for _ in range(2):  # Every run of the page judges again.
        box.judge(refused=True)
    box.drop_unusable()
    assert list(box.files) == ["good.csv"]
    box.judge(refused=True)  # As when a dictionary shows that it was wrong all along.
    box.drop_unusable()
    assert not box.files


def test_a_visitors_uploads_count_together_against_the_quota(monkeypatch):
    def page():
        import streamlit as st

        from cltc.ui.widgets import files

        st.text([list(files.upload_box(key, key).files) for key in "ab"])

    monkeypatch.setattr(limits, "VISITOR_UPLOAD_BYTES", 10)
    app = AppTest.from_function(page, default_timeout=60).run()
    for number, name, size, held in [
        (0, "first", 6, [["first"], []]),
        (1, "large", 5, [["first"], []]),
        (1, "small", 4, [["first"], ["small"]]),
        (0, "first", 5, [["first"], ["small"]]),
    ]:
        app.file_uploader[number].upload(name, b"x" * size).run()
        assert (app.text[0].value, len(app.error)) == (str(held), name == "large")


def test_streamlit_keeps_no_copy_of_an_upload():
    def page():
        import streamlit as st
        from streamlit.runtime.scriptrunner import get_script_run_ctx

        from cltc.ui.widgets import files

        held = list(files.upload_box("own", "Own").files)
        copies = get_script_run_ctx().uploaded_file_mgr.file_storage
        st.text([held, sum(map(len, copies.values()))])

    app = AppTest.from_function(page, default_timeout=60).run()
    app.file_uploader[0].upload("a.txt", b"x").run()
    assert app.text[0].value == str([["a.txt"], 0])


def test_files_that_hold_too_much_text_between_them_are_refused(monkeypatch):
    def page():
        import streamlit as st

        from cltc.ui.train.uploads import corpus_upload

        st.title(str(bool(corpus_upload("much", "Much", labelled=False))))

    monkeypatch.setattr(limits, "TEXT_BYTES", 1000)
    app = AppTest.from_function(page, default_timeout=60).run()
    for name, accepted in ("a.txt.gz", True), ("b.txt.gz", False):
        app.file_uploader[0].upload(name, gzip.compress(b"Der Dieb lief fort\n" * 40)).run()
        assert (app.title[0].value, not app.error) == (str(accepted), accepted)
    assert "over the limit" in app.error[0].value
