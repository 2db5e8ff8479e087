"""The factors of `co-plus` that are the same in every document. docs/method.md explains them."""

import numpy as np

from cltc.model.arrays import (
    Floats,
    count_matrix,
    normalise_groups,
    owners_of,
    paired_dots,
    unit_rows,
    with_values,
)
from cltc.model.coplus.context import Context
from cltc.model.documents import Documents
from cltc.model.inference import FREE, Candidates, Translator
from cltc.model.lexicon.pairs import Pairs

POSITION_POWER = -0.75
UNCOMMON_ENTRY = 0.2
FREQUENCY_POWER = 0.75
FURTHER_WORD = 0.1
COMPETITION_POWER = -0.35
COMPETITION_ROUNDS = 3
USAGE_STRENGTH = 8.0
# A word's documents are averaged with this many empty ones, so that one or two prove little.
USAGE_DOUBT = 2


def dictionary_factor(pairs: Pairs) -> Floats:
    """Earlier glosses, common entries and the user's weights count more. Repeats add up."""
    lexicon = pairs.lexicon
    dictionary, entry = lexicon.entry_dictionary, owners_of(lexicon.entry_size)
    marks_common = np.bincount(dictionary, lexicon.entry_common)[dictionary] > 0
    standing = np.where(marks_common & ~lexicon.entry_common, UNCOMMON_ENTRY, 1.0)
    position = (np.arange(len(entry)) - lexicon.entry_starts[entry]) * lexicon.ranked[dictionary][
        entry
    ]
    listed = (standing * np.maximum(lexicon.entry_weight, 1e-6))[entry] * (
        1.0 + position
    ) ** POSITION_POWER
    return np.concatenate([np.bincount(pairs.listed_pair, listed), np.ones(pairs.seen)])


def frequency_factor(pairs: Pairs, log_counts: Floats) -> Floats:
    """Frequent English words count more, and phrases less."""
    frequency = np.exp(FREQUENCY_POWER * (pairs.words @ log_counts))
    return (frequency * FURTHER_WORD ** np.minimum(pairs.further_words, 10))[pairs.translation]


def competition_factor(pairs: Pairs, weights: Floats, source_counts: Floats) -> Floats:
    """An English word counts less when much of the source text already flows into it."""
    sources = np.flatnonzero(source_counts)
    used, owner = pairs.of(sources), owners_of(pairs.sizes[sources])
    column = pairs.translation[used]
    factor = np.ones(len(pairs.lengths))
    for _ in range(COMPETITION_ROUNDS):
        flow = (
            normalise_groups(weights[used] * factor[column], owner) * source_counts[sources][owner]
        )
        factor = (1.0 + np.bincount(column, flow, len(factor))) ** COMPETITION_POWER
    return factor[pairs.translation]


def usage_factor(prior: Translator, context: Context, documents: Documents) -> Floats:
    """A translation counts more when it fits the unlabelled documents that use its source word."""
    factor = np.ones(len(prior.weights))
    if not len(documents.source):
        return factor
    sources, kind = np.unique(documents.source, return_inverse=True)
    counts = count_matrix(kind, documents.sizes, len(sources))
    candidates = Candidates(prior, sources, np.full(len(sources), FREE))
    vectors, meanings = context.embed(candidates.words, candidates.mean)
    subjects = unit_rows(with_values(counts, np.log1p(counts.data)) @ meanings)
    subjects = unit_rows(subjects - subjects.mean(axis=0))
    uses = with_values(counts, np.ones_like(counts.data))
    company = (uses.T @ subjects) / (uses.sum(axis=0)[:, None] + USAGE_DOUBT)
    fit = paired_dots(vectors, np.arange(len(vectors)), company, candidates.owner)
    factor[candidates.pair] = np.exp(USAGE_STRENGTH * fit)
    return factor
