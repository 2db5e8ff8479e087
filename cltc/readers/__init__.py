"""Files in, corpora and dictionaries out. docs/formats.md describes the formats."""

from cltc.readers.corpus.reading import CORPUS_FORMATS, read_corpus
from cltc.readers.dictionary.reading import DICTIONARY_FORMATS, read_dictionary
from cltc.readers.files import Source, Upload
from cltc.readers.labels import label_key
from cltc.readers.language import suggest_language
from cltc.readers.records import AmbiguousChoice, Corpus, Dictionary, Entry, Skipped

__all__ = [
    "CORPUS_FORMATS",
    "DICTIONARY_FORMATS",
    "AmbiguousChoice",
    "Corpus",
    "Dictionary",
    "Entry",
    "Skipped",
    "Source",
    "Upload",
    "label_key",
    "read_corpus",
    "read_dictionary",
    "suggest_language",
]
