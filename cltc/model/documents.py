"""Texts -> numbered words, in both languages."""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import TypeVar

import numpy as np
from scipy import sparse

from cltc.lang import Token, Tokeniser, english
from cltc.model.arrays import (
    Bools,
    Floats,
    Ints,
    Numbering,
    Sparse,
    count_matrix,
    owners_of,
    ranges,
    starts_of,
)
from cltc.model.lexicon.lookup import BREAK, PACKING, Lookup
from cltc.model.lexicon.pairs import UNKNOWN
from cltc.model.lexicon.vocabulary import Vocabulary
from cltc.progress import Progress, silent

T = TypeVar("T")

BATCH_CHARACTERS = 200_000
MOST_NAMES = 25_000
WORKERS = min(os.cpu_count() or 1, 4)


@dataclass(frozen=True, eq=False)
class Documents:
    """Source-language documents as the source words that the model knows, laid end to end."""

    source: Ints
    sizes: Ints  # Known words in each document.
    unknown: Ints  # Other content words in each document.
    cues: Ints  # For each word; see `lexicon.cues`.
    opens_sentence: Bools  # For each word.

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> Ints:
        return starts_of(self.sizes)

    @cached_property
    def document(self) -> Ints:
        """The document of each word."""
        return owners_of(self.sizes)

    @cached_property
    def sentence(self) -> Ints:
        """A number for each word, which rises with each new sentence or document."""
        return np.cumsum(self.opens_sentence) + self.document

    @property
    def coverage(self) -> Floats:
        """The share of each document's content words that the model knows."""
        return self.sizes / np.maximum(self.sizes + self.unknown, 1)

    @property
    def overall_coverage(self) -> float | None:
        words = self.sizes.sum() + self.unknown.sum()
        return float(self.sizes.sum() / words) if words else None

    def take(self, numbers: Ints) -> "Documents":
        words = ranges(self.starts[numbers], self.sizes[numbers])
        return replace(self.regrouped(words, self.sizes[numbers]), unknown=self.unknown[numbers])

    def regrouped(self, words: Ints, sizes: Ints) -> "Documents":
        """Other documents, of these sizes, made of these words in turn."""
        return Documents(
            self.source[words], sizes, 0 * sizes, self.cues[words], self.opens_sentence[words]
        )

    def batches(self, words: int = 50_000) -> Iterator["Documents"]:
        cuts = np.flatnonzero(np.diff(self.starts[:-1] // words)) + 1
        return map(self.take, np.split(np.arange(len(self)), cuts))

    @staticmethod
    def join(parts: Sequence["Documents"]) -> "Documents":
        nothing = np.zeros(0, np.int32)
        return Documents(
            np.concatenate([nothing, *(part.source for part in parts)]),
            np.concatenate([nothing, *(part.sizes for part in parts)]),
            np.concatenate([nothing, *(part.unknown for part in parts)]),
            np.concatenate([nothing.astype(np.int64), *(part.cues for part in parts)]),
            np.concatenate([nothing.astype(bool), *(part.opens_sentence for part in parts)]),
        )


def encode(tokens: Iterable[Sequence[Token]], lookup: Lookup) -> Documents:
    """Number each document's tokens, as its tokeniser gave them."""
    packed = [b"".join(map(lookup.packed.__getitem__, each)) for each in tokens]
    source, cues = np.frombuffer(b"".join(packed), np.int64).reshape(-1, 2).T
    document = owners_of(np.array([len(each) // PACKING.size for each in packed], int))
    known = source >= 0
    breaks = np.cumsum(source == BREAK)[known]
    return Documents(
        source[known].astype(np.int32),
        np.bincount(document[known], minlength=len(packed)),
        np.bincount(document[source == UNKNOWN], minlength=len(packed)),
        cues[known],
        np.diff(breaks, prepend=0) > 0,
    )


def tokenise(texts: Sequence[str], lookup: Lookup) -> Documents:
    return encode(tokens_of(texts, lookup.lexicon.tokeniser), lookup)


def tokens_of(texts: Sequence[str], tokeniser: Tokeniser) -> Iterator[list[Token]]:
    return chain.from_iterable(map(tokeniser.tokens_of, batches(texts)))


def batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    """Runs of documents small enough that what is made from them takes little memory."""
    first = size = 0
    for number, text in enumerate(texts, 1):
        size += len(text) + 20
        if size >= BATCH_CHARACTERS or number == len(texts):
            yield texts[first:number]
            first, size = number, 0


def map_batches(
    work: Callable[[Sequence[str]], T],
    texts: Sequence[str],
    progress: Progress = silent,
    step: str = "",
) -> Iterator[T]:
    """`work` on each batch, in order. Threads help: the tokenisers and NumPy release the GIL."""
    runs = list(batches(texts))
    if len(runs) < 2:
        yield from map(work, runs)
        return
    with ThreadPoolExecutor(WORKERS) as pool:
        # Only a few run ahead, so that results do not pile up and cancelling is quick.
        ahead: deque[Future[T]] = deque(pool.submit(work, run) for run in runs[:WORKERS])
        for done in range(len(runs)):
            progress(step, done / len(runs))
            if done + WORKERS < len(runs):
                ahead.append(pool.submit(work, runs[done + WORKERS]))
            yield ahead.popleft().result()


def tokenise_all(texts: Sequence[str], lookup: Lookup, progress: Progress, step: str) -> Documents:
    """`tokenise` for any number of texts, on several cores."""
    parts = map_batches(lambda batch: tokenise(batch, lookup), texts, progress, step)
    return Documents.join(list(parts))


def count_english(texts: Sequence[str], progress: Progress = silent) -> tuple[Vocabulary, Sparse]:
    """The vocabulary, and each document's counts of its content words."""
    spellings, stems = Numbering(), Numbering()
    stem_of_spelling = np.zeros(0, np.int32)
    spelling_counts = np.zeros(0, int)
    capitals: Counter[str] = Counter()
    blocks = []
    done = 0
    for batch in batches(texts):
        progress("Reading the English documents", done / len(texts))
        documents = [english.words(text) for text in batch]
        spelling = spellings(chain.from_iterable(documents))
        new = spellings.since(len(stem_of_spelling))
        stem_of_spelling = np.concatenate([stem_of_spelling, stems(english.stems(new))])
        spelling_counts = np.pad(spelling_counts, (0, len(new)))
        spelling_counts += np.bincount(spelling, minlength=len(spelling_counts))
        capitals.update(english.capitalised("\n".join(batch)))
        sizes = np.array([len(words) for words in documents])
        blocks.append(count_matrix(stem_of_spelling[spelling], sizes, len(stems)))
        done += len(batch)
    for block in blocks:
        block.resize(block.shape[0], len(stems))
    counts = sparse.vstack(blocks, format="csr")

    names, words = stems.strings, spellings.strings
    content = np.array([english.is_content(stem) for stem in names], bool)
    document_frequency = np.bincount(counts.indices, minlength=len(names))
    order = np.lexsort((-document_frequency, ~content))
    kept = order[: content.sum()]
    by_count = np.lexsort((-spelling_counts, stem_of_spelling))
    commonest = by_count[np.searchsorted(stem_of_spelling[by_count], order)]
    uses = np.bincount(stem_of_spelling, spelling_counts)[order]
    named = capitals.most_common(MOST_NAMES)
    vocabulary = Vocabulary(
        stems=[names[number] for number in order.tolist()],
        spellings=[words[number] for number in commonest.tolist()],
        counts=uses.astype(np.float32),
        names=[name for name, _ in named],
        name_counts=np.array([count for _, count in named], np.float32),
        idf=np.log(len(texts) / document_frequency[kept]).astype(np.float32),
    )
    return vocabulary, counts[:, kept.astype(np.int32)]
