import numpy as np
from scipy import sparse

from cltc.model.coplus.relatedness import _affordable


def test_only_a_headword_with_a_vast_number_of_translations_is_left_out():
    meanings = np.zeros((3, 10_000), np.float32)
    meanings[0, :3] = meanings[1] = meanings[2, 5:70] = 0.5
    kept = _affordable(sparse.csr_array(meanings))
    assert np.diff(kept.indptr).tolist() == [3, 0, 65]
    assert np.array_equal(kept.toarray()[[0, 2]], meanings[[0, 2]])
