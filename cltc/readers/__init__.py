"""Files in, corpora and dictionaries out. docs/formats.md describes the formats."""

from cltc.readers.corpus.reading import CORPUS_FORMATS as CORPUS_FORMATS
from cltc.readers.corpus.reading import read_corpus as read_corpus
from cltc.readers.corpus.streaming import stream_corpus as stream_corpus
from cltc.readers.dictionary.reading import DICTIONARY_FORMATS as DICTIONARY_FORMATS
from cltc.readers.dictionary.reading import read_dictionary as read_dictionary
from cltc.readers.dictionary.sources import where_to_get_dictionary as where_to_get_dictionary
from cltc.readers.files import Source as Source
from cltc.readers.files import Upload as Upload
from cltc.readers.labels import label_key as label_key
from cltc.readers.language import suggest_language as suggest_language
from cltc.readers.marks import Mark as Mark
from cltc.readers.records import AmbiguousChoice as AmbiguousChoice
from cltc.readers.records import Corpus as Corpus
from cltc.readers.records import Dictionary as Dictionary
from cltc.readers.records import Edit as Edit
from cltc.readers.records import Entry as Entry
from cltc.readers.records import Skipped as Skipped
