from itertools import pairwise

import numpy as np
import pytest

from cltc.model.copies import count_copies, distinct, originals
from tests import shifted

TEXTS = [" ".join(shifted.source(["art"] * 10, seed).texts) for seed in range(30)]


def test_near_copies_point_to_their_original_and_documents_on_one_subject_do_not():
    edited = [f"UPDATE 3: {text.upper()} (more soon)" for text in TEXTS]
    assert originals([*TEXTS, *edited]).tolist() == [*range(30)] * 2


def test_half_a_document_is_no_copy():
    halves = [a[: len(a) // 2] + b[len(b) // 2 :] for a, b in pairwise(TEXTS)]
    assert count_copies([*TEXTS, *halves]) == 0


@pytest.mark.parametrize(
    ("texts", "copies"),
    [([], 0), (["猫", "犬", "猫"], 1), (["good film", "not a good film", "Good film!"], 1)],
)
def test_short_texts_are_copies_only_when_their_words_are_the_same(texts, copies):
    assert count_copies(texts) == copies


def test_copies_keep_their_commonest_label_and_no_class_is_lost():
    first, second = TEXTS[:2]
    assert distinct([first, first, first, second], np.array([0, 1, 1, 0])).tolist() == [1, 3]
    assert distinct([first, first, first], np.array([0, 0, 1])).tolist() == [0, 2]
