import numpy as np
import pandas as pd
import pytest

from cltc.errors import InputError
from cltc.readers import Corpus, Entry, read_corpus, read_dictionary
from cltc.readers.corpus.reading import texts_of
from cltc.readers.dictionary.reading import each_dictionary

TEXTS = ["A thief was held.", "The vote is today.", "A bank was robbed."]
LABELS = ["crime", "politics", "crime"]
COLUMNS = {"text": TEXTS, "label": LABELS}


@pytest.mark.parametrize(
    "given",
    [
        COLUMNS,
        pd.DataFrame(COLUMNS, index=[7, 3, 5]),
        pd.DataFrame({"story": TEXTS, "desk": pd.Categorical(LABELS)}),
        pd.DataFrame(COLUMNS).to_dict("records"),
        pd.DataFrame(COLUMNS).to_numpy(),
        list(zip(TEXTS, LABELS, strict=True)),
        (TEXTS, LABELS),
        dict(zip(TEXTS, LABELS, strict=True)),
        {"crime": TEXTS[::2], "politics": TEXTS[1:2]},
    ],
)
def test_labelled_documents(given):
    corpus = read_corpus(given, labelled=True)
    assert dict(zip(corpus.texts, corpus.labels, strict=True)) == dict(
        zip(TEXTS, LABELS, strict=True)
    )


@pytest.mark.parametrize("given", [TEXTS, pd.Series([*TEXTS, None]), np.array(TEXTS), iter(TEXTS)])
def test_unlabelled_documents(given):
    corpus = read_corpus(given)
    assert (corpus.texts, corpus.labels) == (TEXTS, None)


@pytest.mark.parametrize("missing", [None, float("nan"), pd.NA])
def test_a_missing_label_is_no_class(missing):
    labels = pd.Series([1, missing, 2])
    corpus = read_corpus(pd.DataFrame({"text": TEXTS, "label": labels}), labelled=True)
    assert (corpus.labels, [row.line for row in corpus.skipped]) == (["1", "2"], [2])
    assert Corpus(pd.Series(TEXTS), labels) == Corpus(TEXTS, ["1", "", "2"])


def test_names_of_missing_files_are_not_taken_for_documents():
    with pytest.raises(InputError, match="cannot be opened"):
        read_corpus(["absent.csv", "gone.txt"])


@pytest.mark.parametrize(
    "given",
    [
        {"犬": ["dog", "hound"], "猫": "cat"},
        pd.Series({"犬": "dog; hound", "猫": "cat", "鳥": None}),
        pd.DataFrame({"a": ["犬", "犬", "猫"], "b": ["dog", "hound", "cat"]}),
        pd.DataFrame({"english": ["dog", "hound", "cat"], "word": ["犬", "犬", "猫"]}),
        {"word": ["犬", "猫"], "translation": [["dog", "hound"], "cat"]},
        [("犬", "dog", "hound"), ("猫", ["cat"])],
        [{"word": "犬", "english": "dog, hound"}, {"word": "猫", "english": "cat"}],
        [Entry("犬", ("dog", "hound")), Entry("猫", ("cat",))],
    ],
)
def test_dictionaries(given):
    assert len(each_dictionary(given)) == 1 and len(each_dictionary([given, "a.csv"])) == 2
    assert read_dictionary(given).entries == [Entry("犬", ("dog", "hound")), Entry("猫", ("cat",))]


def test_translations_may_have_weights():
    entries = read_dictionary({"犬": {"dog": 3, "spy": 0.5}}).entries
    assert [(entry.glosses, entry.weight) for entry in entries] == [(("dog",), 3), (("spy",), 0.5)]


@pytest.mark.parametrize("read", [read_corpus, read_dictionary])
@pytest.mark.parametrize("given", [7, None, b"bytes", {}])
def test_other_data_gets_our_error(read, given):
    with pytest.raises(InputError):
        read(given)


@pytest.mark.parametrize(
    "given",
    [
        pd.Series([None, *TEXTS]),
        pd.DataFrame({"id": range(4), "text": [None, *TEXTS]}),
        [{"text": text} for text in (None, *TEXTS)],
        iter(["", *TEXTS]),
    ],
)
def test_texts_to_classify_line_up_with_the_rows(given):
    assert texts_of(given) == ["", *TEXTS]
    assert texts_of(pd.DataFrame(COLUMNS)[:0]) == texts_of([]) == []
