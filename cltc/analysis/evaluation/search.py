"""Finding a word of either language in a file's documents."""

from typing import NamedTuple

import numpy as np

from cltc.analysis.caching import per_model
from cltc.analysis.evaluation.collection import Collection
from cltc.lang import english, folding_for
from cltc.lang.scripts import at_word_start, code_points, is_latin
from cltc.model.arrays import Bools, Ints
from cltc.model.model import Model


class Matches(NamedTuple):
    """A *use* is one occurrence of a word: a place in `collection.documents.source`."""

    documents: Bools
    likeliest: Bools  # The documents that match without the help of a second-choice translation.
    uses: Ints  # Of the words that are the query, or can mean it.
    read_so: Bools  # For each use, whether it is the query or was translated as it.
    own: Ints  # The uses of the source word that the query is, if it is one.

    @property
    def has_second_choices(self) -> bool:
        return bool((self.documents != self.likeliest).any())

    def likeliest_first(self, numbers: Ints) -> Ints:
        """These documents in their order, but with the second choices last."""
        return numbers[np.argsort(~self.likeliest[numbers], kind="stable")]

    def within(self, collection: Collection, number: int) -> list[int]:
        """One document's uses: those that were read as the query, if it has any."""
        own = slice(*np.searchsorted(self.uses, collection.documents.starts[number : number + 2]))
        return self.uses[own][self.read_so[own]].tolist() or self.uses[own].tolist()


class Counterpart(NamedTuple):
    """A source word that can mean an English query."""

    headword: str
    gloss: str  # The translation that it got most often.
    documents: int


def search(collection: Collection, method: str, query: str) -> Matches:
    """Look in the text, the user's other columns, and every translation of every word.

    Several words are taken as a phrase, or else as words that must all be in a document.
    """
    phrase, terms = _matches(collection, method, query.strip()), query.split()
    if phrase.documents.any() or len(terms) < 2:
        return phrase
    content = [
        t for t in terms if not t.isascii() or english.is_content(english.stems([t.lower()])[0])
    ]
    each = [_matches(collection, method, term) for term in content or terms]
    documents = np.logical_and.reduce([match.documents for match in each])
    likeliest = np.logical_and.reduce([match.likeliest for match in each])
    uses, first = np.unique(np.concatenate([match.uses for match in each]), return_index=True)
    read_so = np.concatenate([match.read_so for match in each])[first]
    kept = documents[collection.document_of(uses)]
    return Matches(documents, likeliest, uses[kept], read_so[kept], uses[:0])


def counterparts(
    collection: Collection, method: str, matches: Matches, most: int
) -> list[Counterpart]:
    """The other matching source words that are most often translated as the query."""
    types, uses = collection.types, matches.uses
    keys = types.key_numbers[types.of_use[uses]]
    weight = np.bincount(keys, np.where(matches.read_so, 1, 1e-6) * ~np.isin(uses, matches.own))
    found = []
    for key in np.argsort(-weight, kind="stable")[: min(most, np.count_nonzero(weight))].tolist():
        own = uses[keys == key]
        glosses, places = types.glosses(own, collection.readings(method)[own])
        documents = len(np.unique(collection.document_of(own)))
        gloss = glosses[np.bincount(places).argmax()]
        if _can_be_followed(collection.model, headword := types.headword(own[0])):
            found.append(Counterpart(headword, gloss, documents))
    return sorted(found, key=lambda each: -each.documents)


def _matches(collection: Collection, method: str, query: str) -> Matches:
    model, types = collection.model, collection.types
    can_mean, meant, made = types.meaning(query)
    spelled = types.spelled(key := folding_for(model.language)(query))
    if not spelled.any() and len(keys := model.lexicon.tokeniser.keys(query)) == 1:
        spelled = types.spelled(keys[0])  # The query is an inflected form.
    uses = np.flatnonzero((can_mean | spelled)[types.of_use])
    of_use, pairs = types.of_use[uses], collection.readings(method)[uses]
    read_so = spelled[of_use] | meant[pairs] | (made[of_use] & (pairs >= len(model.pairs.listing)))
    # An English word's letters in the text are no reading of it: French "car" and "carte".
    is_english = not spelled[of_use].all()
    documents = _in_text(collection, key, whole=is_english and key not in model.lexicon.index)
    likeliest = documents & (not is_english)
    likeliest[collection.document_of(uses[read_so])] = True
    documents[collection.document_of(uses)] = True
    own = uses[spelled[of_use] & _can_be_followed(model, query)]
    return Matches(documents, likeliest, uses, read_so, own)


def _can_be_followed(model: Model, word: str) -> bool:
    """In a language with another script, "game" is English even if a document has it."""
    return not is_latin(code_points(word)).all() or _is_written_in_latin(model)


@per_model
def _is_written_in_latin(model: Model) -> bool:
    return bool(is_latin(code_points("".join(model.lexicon.headwords[::100]))).mean() > 0.5)


def _in_text(collection: Collection, needle: str, whole: bool) -> Bools:
    found = np.fromiter((needle in text for text in collection.folded), bool)
    if needle[:1].isascii() and needle[:1].isalpha():
        starts = at_word_start(needle, whole)
        found[found] = [bool(starts.search(collection.folded[n])) for n in np.flatnonzero(found)]
    return found
