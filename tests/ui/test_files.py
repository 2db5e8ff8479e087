import pytest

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
