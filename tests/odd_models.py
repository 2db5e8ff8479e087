"""Small models at the edges of what pages must show."""

from functools import cache

from cltc import samples
from cltc.model.training.stages import train
from cltc.readers import Corpus, Dictionary, read_corpus, read_dictionary
from cltc.readers.records import Entry

MARKUP = "$5から$10 **x** <b>y</b> ![](x.png) :red[z]"


@cache
def teaching(topics=4, unlabelled=True):
    files = samples.TEACHING
    japanese = files.japanese if unlabelled else None
    return train(files.english, japanese, files.dictionary, language="ja", topics=topics)


@cache
def marked_up():
    """18 classes, no unlabelled documents, and markup as a label, a gloss and a file name."""
    english = read_corpus(samples.TEACHING.english, labelled=True)
    names = [MARKUP, *(f"a rather long class {number}" for number in range(2, 19))]
    labels = [names[number % len(names)] for number in range(len(english.texts))]
    extra = Dictionary([Entry("拘束", [MARKUP])], name=MARKUP, credit=MARKUP)
    dictionaries = [read_dictionary(samples.TEACHING.dictionary), extra]
    corpus = Corpus(english.texts, labels, name=MARKUP)
    return train(corpus, None, dictionaries, language="ja", topics=18, name="Marked up")


@cache
def unambiguous():
    """German, with one topic, and one translation a word."""
    corpus = Corpus(["the dog barks", "a dog bites", "the bank pays", "a bank lends"], list("aabb"))
    words = Dictionary([Entry("Hund", ["dog"]), Entry("Bank", ["bank"])])
    return train(corpus, None, words, language="de", topics=1, name="Unambiguous")


@cache
def two_meanings():
    """German, in which only Bank depends on the topic."""
    texts = ["money loan bank town", "river water shore town"] * 8
    entries = [
        Entry("Bank", ["bank", "shore"], "bangk"),
        Entry("Ort", ["town", "hamlet"]),
        Entry("Kredit", ["loan", "line of credit"]),
        Entry("Wasser", ["water"]),
    ]
    return train(Corpus(texts, ["a", "b"] * 8), None, Dictionary(entries), language="de", topics=2)


@cache
def typed():
    """Classes by name, with a sample's topics, and two corrections."""
    files = samples.TEACHING
    model = train(
        None, files.japanese, files.dictionary, language="ja", classes=["police", "treaty", "trade"]
    )
    return model.relearn(
        [], Corpus(["警察は男を拘束した。", "条約に署名した。"], ["police", "treaty"])
    )
