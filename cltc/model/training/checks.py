"""Catching inputs that would train a model of nonsense, before any time is spent on them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cltc import limits
from cltc.errors import InputError, WrongInput
from cltc.lang import english
from cltc.lang.identification import clashes, written_in_han
from cltc.lang.languages import language_code, language_name
from cltc.model.lexicon.compiled import Lexicon
from cltc.readers import Corpus, Dictionary, suggest_language
from cltc.readers.labels import check_label_count
from cltc.readers.language import spread

SAMPLE_DOCUMENTS = 100
SAMPLE_CHARACTERS = 500
# Above this, a dictionary fits the documents whatever a language guesser says.
GOOD_COVERAGE = 0.5
POOR_COVERAGE = 0.35
NO_COVERAGE = 0.02


class Coverage(NamedTuple):
    share: float  # Of the content words, those in the dictionary.
    unknown: list[tuple[str, int]]  # The most frequent of the others.


def coverage(lexicon: Lexicon, texts: Sequence[str]) -> Coverage:
    """Measured on a sample, so it is quick for any corpus."""
    keys = Counter(key for text in _sample(texts) for key in lexicon.tokeniser.keys(text))
    unknown = Counter({key: count for key, count in keys.items() if key not in lexicon.index})
    return Coverage(1 - unknown.total() / keys.total() if keys else 0.0, unknown.most_common(20))


def other_language(texts: Sequence[str], expected: str, share: float) -> str | None:
    """The name of the language that `texts` seem to be in, unless it is the expected one.

    `share` is how much of them the dictionary covers.
    """
    if share >= GOOD_COVERAGE and not written_in_han(expected):
        return None
    written = suggest_language(texts)
    return language_name(written) if written and clashes(written, expected, texts) else None


def language_if_other(lexicon: Lexicon, texts: Sequence[str]) -> str | None:
    """`other_language`, which measures the coverage only where that can settle it."""
    share = 0.0 if written_in_han(lexicon.language) else coverage(lexicon, texts).share
    return other_language(texts, lexicon.language, share)


def check_classes(classes: Sequence[str]) -> None:
    if len(classes) < 2:
        raise WrongInput(
            f"The labelled documents have only one class, {classes[0]!r}. Give the documents of "
            "two classes or more together.",
            "labelled",
        )
    check_label_count(classes, "The labelled corpus")


def check_settings(topics: int | None, seed: int, documents: int) -> None:
    most = min(limits.TOPICS, documents)
    if topics is not None and not 1 <= topics <= most:
        raise InputError(
            f"{topics} topics cannot be fitted to {documents:,} English documents. Choose from 1 "
            f"to {most}, or leave the number to be chosen."
        )
    if not 0 <= seed < 2**32:
        raise InputError(f"The seed {seed} is out of range. Choose from 0 to {2**32 - 1}.")


def settle_language(
    given: str | None, dictionaries: Sequence[Dictionary], unlabelled: Sequence[str]
) -> str:
    """The source language: as given, else the dictionary's, else the documents'."""
    stated = [dictionary for dictionary in dictionaries if dictionary.language]
    language = given or next((dictionary.language for dictionary in stated), None)
    if not language:
        language = suggest_language(unlabelled)
    if not language or (not given and language == "en"):
        language = suggest_language([e.headword for e in spread(dictionaries[0].entries, 60)])
    if not language or (not given and language == "en"):
        raise InputError("The source language is not clear from the files. Name it, such as ja.")
    language = language_code(language)
    for dictionary in stated:
        if (
            dictionary.language
            and written_in_han(dictionary.language)
            and dictionary.language != language
        ):
            raise _wrong_dictionary(dictionary.name, dictionary.language, language)
    return language


def check_languages(lexicon: Lexicon, labelled: Corpus, unlabelled: Corpus) -> None:
    """The labelled documents must be English, and the others in the dictionary's language."""
    target, source = _Profile(lexicon, labelled.texts), _Profile(lexicon, unlabelled.texts)
    check_sides(target.is_foreign, source.is_english)
    _check_dictionary(lexicon, unlabelled.texts, source.source_share)
    if labelled.texts and target.english_share == 0:
        raise WrongInput(
            "No translation in the dictionary appears in the English documents. Check that it "
            "translates into English, or use a larger dictionary.",
            "dictionary",
        )


def is_foreign(lexicon: Lexicon, texts: Sequence[str]) -> bool:
    return _Profile(lexicon, texts).is_foreign


def check_sides(labelled_foreign: bool, unlabelled_english: bool) -> None:
    if labelled_foreign and unlabelled_english:
        raise WrongInput(
            "The two corpora are swapped: the labelled documents must be the English ones, and "
            "the unlabelled documents those in the other language. Exchange the two files.",
            "labelled",
            "unlabelled",
        )
    if labelled_foreign:
        raise WrongInput(
            "The labelled documents are not in English. Check the text column, and that the two "
            "corpora are not swapped.",
            "labelled",
        )
    if unlabelled_english:
        raise WrongInput(
            "The unlabelled documents are in English. Give documents in the language that you "
            "want to classify.",
            "unlabelled",
        )


def _check_dictionary(lexicon: Lexicon, texts: Sequence[str], share: float) -> None:
    language, name = lexicon.language, ", ".join(lexicon.names) or "The dictionary"
    if written := other_language(texts, language, share):
        raise WrongInput(
            f"The unlabelled documents look {written}, but the language and dictionary are set for "
            f"{language_name(language)}. Choose the documents' language, and a dictionary for it.",
            "dictionary",
            "unlabelled",
        )
    if share < GOOD_COVERAGE:
        headwords = spread(lexicon.headwords, 600)
        listed = suggest_language([" ".join(headwords[n::50]) for n in range(50)])
        # A list of words is easily mistaken for a related language, and Japanese for Chinese.
        weak = share < POOR_COVERAGE and bool(texts)
        if clashes(listed, language, headwords) and (
            weak or any(map(written_in_han, (listed, language)))
        ):
            raise _wrong_dictionary(name, listed or "", language)
    if texts and share < NO_COVERAGE:
        raise WrongInput(
            f"The dictionary has only {share:.1%} of the unlabelled documents' words, so it is "
            f"probably for another language. Use a {language_name(language)}-English dictionary.",
            "dictionary",
            "unlabelled",
        )


def _wrong_dictionary(name: str, found: str, wanted: str) -> WrongInput:
    return WrongInput(
        f"{name or 'The dictionary'} is a dictionary for another language: it looks "
        f"{language_name(found)}, but the source language is {language_name(wanted)}. Use a "
        f"{language_name(wanted)}-English dictionary, or change the language.",
        "dictionary",
    )


@dataclass(frozen=True)
class _Profile:
    """How far some texts look like each of the dictionary's two sides."""

    lexicon: Lexicon
    texts: Sequence[str]

    @cached_property
    def source_share(self) -> float:
        return coverage(self.lexicon, self.texts).share

    @cached_property
    def english_share(self) -> float:
        """Of the letters, those in the dictionary's English words or in function words."""
        text = " ".join(_sample(self.texts))
        words = [word for word in english.words(text) if not word.isdigit()]
        known, stems = set(self.lexicon.stems), english.stems(words)
        if not any(stem in known and english.is_content(stem) for stem in stems):
            return 0.0
        letters = sum(
            len(word)
            for word, stem in zip(words, stems, strict=True)
            if stem in known or not english.is_content(stem)
        )
        return letters / max(sum(map(str.isalpha, text)), 1)

    @property
    def is_foreign(self) -> bool:
        return (
            self.english_share < GOOD_COVERAGE
            and suggest_language(self.texts) not in (None, "en")
            and self.english_share < max(self.source_share, POOR_COVERAGE)
        )

    @property
    def is_english(self) -> bool:
        share = self.english_share
        return (
            share > max(POOR_COVERAGE, self.source_share) and suggest_language(self.texts) == "en"
        )


def _sample(texts: Sequence[str]) -> list[str]:
    return [text[:SAMPLE_CHARACTERS] for text in spread(texts, SAMPLE_DOCUMENTS)]
