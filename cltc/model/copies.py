"""Copies and near-copies among texts of any language, by MinHash."""

import hashlib
import string
import unicodedata
from collections.abc import Sequence

import numpy as np

from cltc.model.arrays import Ints, owners_of
from cltc.model.documents import batches

# Texts that share this much of their shingles (runs of eight bytes) are one document.
SIMILARITY = 0.8
_BINS, _BAND = 64, 4
_EMPTY = np.uint32(2**32 - 1)
_MIX = np.uint64(0x9E3779B97F4A7C15)
_LAYOUT = (string.punctuation + string.whitespace).encode()
# Numbers are no features, so texts that differ only in them teach the same.
_LAYOUT_AND_DIGITS = _LAYOUT + string.digits.encode()


def originals(texts: Sequence[str]) -> Ints:
    """For each text, the number of the first text that it is a copy of, or its own."""
    original = np.arange(len(texts))
    if not len(texts):
        return original
    signatures = np.vstack([_signatures(batch) for batch in batches(texts)])
    for band in np.split(signatures.astype(np.uint64), _BINS // _BAND, axis=1):
        keys = band @ _MIX ** np.arange(1, _BAND + 1, dtype=np.uint64)
        _, first, bucket = np.unique(keys, return_index=True, return_inverse=True)
        later = np.flatnonzero(first[bucket] < original)
        earlier = first[bucket[later]]
        own, other = signatures[later], signatures[earlier]
        filled = (own != _EMPTY) | (other != _EMPTY)
        alike = ((own == other) & filled).sum(axis=1) >= SIMILARITY * filled.sum(axis=1)
        original[later[alike]] = earlier[alike]
    while (original[original] != original).any():
        original = original[original]
    return original


def count_copies(texts: Sequence[str]) -> int:
    """How many of the texts repeat an earlier one."""
    return len(texts) - len(np.unique(originals(texts)))


def distinct(texts: Sequence[str], labels: Ints | None = None) -> Ints:
    """One text of each set of copies, with the set's commonest label. No class is lost."""
    original = originals(texts)
    if labels is None:
        return np.unique(original)
    _, cell, votes = np.unique(
        original * (labels.max() + 1) + labels, return_inverse=True, return_counts=True
    )
    order = np.argsort(-votes[cell], kind="stable")
    kept = order[np.unique(original[order], return_index=True)[1]]
    lost = np.setdiff1d(labels, labels[kept])
    return np.union1d(kept, (labels == lost[:, None]).argmax(axis=1))


def fingerprints(texts: Sequence[str]) -> Ints:
    """A hash of each text that survives a spreadsheet's changes to spaces and quotes."""
    folded = (_squeezed(unicodedata.normalize("NFKC", text), _LAYOUT) for text in texts)
    digests = b"".join(hashlib.blake2b(each, digest_size=8).digest() for each in folded)
    return np.frombuffer(digests, "<u8")


def _squeezed(text: str, dropped: bytes) -> bytes:
    return text.encode(errors="replace").lower().translate(None, dropped)


def _signatures(texts: Sequence[str]) -> Ints:
    """One-permutation MinHash: the least hash of a text's shingles in each bin."""
    # The padding gives the shortest text a shingle, and keeps shingles within their text.
    parts = [b"\0" + _squeezed(text, _LAYOUT_AND_DIGITS) + bytes(7) for text in texts]
    data = b"".join(parts) + bytes(7)
    shingles = np.ndarray(len(data) - 7, "<u8", data, strides=1)
    sizes = np.fromiter(map(len, parts), int)
    inside = np.ones(len(shingles), bool)
    inside[np.cumsum(sizes)[:, None] - np.arange(1, 8)] = False
    hashes = shingles[inside] * _MIX
    hashes = (hashes ^ hashes >> np.uint64(32)) * _MIX >> np.uint64(32)
    signatures = np.full(len(texts) * _BINS, _EMPTY)
    bins = owners_of(sizes - 7) * _BINS + (hashes % _BINS).astype(int)
    np.minimum.at(signatures, bins, hashes.astype(np.uint32))
    return signatures.reshape(-1, _BINS)
