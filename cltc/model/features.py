"""The features of Rennie et al. (2003)."""

import numpy as np

from cltc.model.arrays import Floats, Sparse, owners_of, with_values


def rennie(counts: Sparse, idf: Floats) -> Sparse:
    """log(1 + count) times idf, each row of length one. Counts may be fractions."""
    values = np.log1p(counts.data, dtype=float) * idf[counts.indices]
    row = owners_of(np.diff(counts.indptr))
    lengths = np.sqrt(np.bincount(row, values * values))
    return with_values(counts, values / np.maximum(lengths, 1e-12)[row])
