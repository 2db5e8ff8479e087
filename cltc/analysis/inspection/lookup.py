"""Any word, in either language, across the topics."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cltc.analysis.caching import per_model
from cltc.analysis.document.sources import word_notes
from cltc.analysis.inspection.topic_translations import TopicTranslations
from cltc.analysis.top_n import top_and_rest
from cltc.lang import english, folding_for
from cltc.lang.scripts import code_points, is_han
from cltc.model.arrays import Floats, Ints, owners_of
from cltc.model.lexicon.pairs import UNKNOWN
from cltc.model.model import Model

_SHORTEST_PART = 4


class AcrossTopics(NamedTuple):
    """A word and its counterparts in the other language, the likeliest first."""

    word: str
    counterparts: list[str]
    uses: Floats  # (topics,): the share of the word's uses that each topic holds.
    probabilities: Floats  # p(e|f,z): (counterparts, topics)
    overall: Floats  # p(e|f): (counterparts,)
    notes: Sequence[str] = ()  # On translations that an added dictionary gave.

    def leading(self, most: int) -> Floats:
        """A row for each of the first counterparts: its figure over all topics, then in each."""
        return np.column_stack([self.overall, self.probabilities])[:most]

    def folded(self, most: int) -> Floats:
        """`leading`, and a last row that sums the other counterparts, if there are any."""
        table = self.leading(len(self.counterparts))
        return np.vstack([table[:most], table[most:].sum(axis=0)]) if len(table) > most else table

    def telling_topics(self, rows: int) -> tuple[list[int], list[int]]:
        """The topics in which a leading counterpart peaks or the word is common, and the rest."""
        standing = self.uses.copy()
        standing[self.probabilities[: rows // 2].argmax(axis=1)] += 1
        return top_and_rest(np.argsort(-self.uses, kind="stable").tolist(), rows, standing.item)


def find_sources(model: Model, query: str) -> list[int]:
    """The headwords that `query` spells, or is a reading of, or else contains in any form."""
    lexicon, query = model.lexicon, query.strip()
    if not query:
        return []
    if (exact := lexicon.index.get(folding_for(model.language)(query))) is not None:
        return [exact]
    as_long = np.flatnonzero(lexicon.entry_reading.sizes == len(query.encode(errors="replace")))
    if read := [n for n in as_long.tolist() if lexicon.entry_reading[n] == query]:
        found = np.unique(lexicon.entry_headword[read]).tolist()
        return sorted(found, key=lambda source: -model.source_counts[source])
    contained = (lexicon.index.get(key, UNKNOWN) for key in lexicon.tokeniser.keys(query))
    return [source for source in dict.fromkeys(contained) if source != UNKNOWN]


def source_word(model: Model, source: int, method: str) -> AcrossTopics:
    """A source word's translations. In each topic their probabilities sum to one."""
    across = TopicTranslations(model, np.array([source]), method)
    order = np.argsort(-across.overall, kind="stable")
    glosses = {int(across.candidates.pair[n]): across.gloss(n) for n in order.tolist()}
    return AcrossTopics(
        model.headword(source),
        list(glosses.values()),
        across.uses[0],
        across.by_topic[order],
        across.overall[order],
        word_notes(model, glosses),
    )


def english_word(model: Model, query: str, method: str) -> AcrossTopics | None:
    """The source words that can mean `query`, and how likely each is to mean it in each topic.

    None if neither the dictionary nor the English documents have it, or if it is a source word
    that only turns up in English inside a name or a phrase.
    """
    pairs, words = model.pairs, english_numbers(model, query)
    if not words:
        return None
    held = np.bincount(owners_of(pairs.lengths), np.isin(pairs.words.indices, words))
    matching = held >= len(words)
    # Phrases that contain the word stand in only if nothing translates as the word alone.
    listed = pairs.source < pairs.headwords
    chosen = listed & (matching & (pairs.lengths == len(words)))[pairs.translation]
    if not chosen.any():
        if folding_for(model.language)(query.strip()) in model.lexicon.index:
            return None
        chosen = listed & matching[pairs.translation]
    sources = np.unique(pairs.source[chosen])
    uses = _english_uses(model, words)
    if not len(sources):
        return AcrossTopics(query.strip(), [], uses, np.zeros((0, len(uses))), np.zeros(0))

    across = TopicTranslations(model, sources, method)
    means_it = chosen[across.candidates.pair]
    owner = owners_of(across.candidates.sizes)[means_it]
    probabilities = np.zeros((len(sources), len(uses)))
    np.add.at(probabilities, owner, across.by_topic[means_it])
    overall = np.bincount(owner, across.overall[means_it]).astype(float)
    entries = np.unique(pairs.source[listed & matching[pairs.translation]])
    seen = overall * model.source_counts[sources] + _dictionary_uses(model, sources, entries)
    order = np.lexsort((-overall, -seen))
    headwords = [model.headword(source) for source in sources[order].tolist()]
    return AcrossTopics(query.strip(), headwords, uses, probabilities[order], overall[order])


def _dictionary_uses(model: Model, sources: Ints, entries: Ints) -> Floats:
    """How many of the headwords `entries` contain each source word, itself aside.

    A small corpus never uses most words. The dictionary still shows which is the usual one, since
    its compounds and phrases are built on it: Jagdhund, Hundehütte, mit dem Hund spazieren gehen.
    """
    headwords = model.lexicon.headwords
    padded = [f" {headwords[entry]} " for entry in entries.tolist()]
    counts = []
    for word in (headwords[source] for source in sources.tolist()):
        # A few letters turn up inside unrelated words by chance.
        part = (
            f" {word} "
            if len(word) < _SHORTEST_PART and not is_han(code_points(word)).any()
            else word
        )
        counts.append(sum(part in each for each in padded) - 1)
    return np.array(counts, float)


def readings(model: Model, source: int) -> list[str]:
    found = (model.lexicon.entry_reading[entry] for entry in model.lexicon.entries_of(source))
    return list(dict.fromkeys(filter(None, found)))


def english_numbers(model: Model, query: str) -> list[int]:
    """The numbers of the query's content words; none unless the model knows them all."""
    stems = list(dict.fromkeys(english.stems(english.words(query))))
    stems = [stem for stem in stems if english.is_content(stem)] or stems
    numbers = _stem_numbers(model)
    return [numbers[stem] for stem in stems] if all(stem in numbers for stem in stems) else []


@per_model
def _stem_numbers(model: Model) -> dict[str, int]:
    return {stem: number for number, stem in enumerate(model.pairs.stems)}


def _english_uses(model: Model, words: list[int]) -> Floats:
    joint = np.exp(model.log_phi[words].mean(axis=0)) * model.topics.shares
    return joint / joint.sum()
