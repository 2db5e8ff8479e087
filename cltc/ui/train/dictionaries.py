"""The dictionaries to train with: uploads, a sample model's, or both."""

from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from cltc.analysis.wording import counted
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.training.checks import settle_language
from cltc.model.training.inputs import prepare_lexicon
from cltc.readers import Corpus, Dictionary
from cltc.ui.session import library
from cltc.ui.session.visitor import kept
from cltc.ui.train.uploads import UploadedDictionary, dictionary_upload
from cltc.ui.widgets.pickers import show_credits

FILES = "dictionary_files"
SAMPLE = "sample_dictionary"


class Dictionaries(NamedTuple):
    uploaded: list[UploadedDictionary]
    sample: library.Listed | None

    @property
    def id(self) -> tuple[str, ...]:
        return tuple(each.id for each in (*self.uploaded, self.sample) if each)

    def language(self, given: str | None, texts: Sequence[str]) -> str:
        dictionaries = [each.dictionary for each in self.uploaded]
        if self.sample:
            # Its language is known, so its entries need not be unpacked.
            name = f"The dictionary of {self.sample.name}"
            dictionaries.append(Dictionary([], name, language=self.sample.model.language))
        return settle_language(given, dictionaries, texts)

    def compiled(self, language: str) -> Lexicon:
        given = [each.dictionary for each in self.uploaded]
        sample = [self.sample.model] if self.sample else []
        return prepare_lexicon([*given, *sample], language, Corpus([]))


def choose_dictionaries() -> Dictionaries | None:
    """None until there is at least one, and all of them can be read."""
    uploaded = dictionary_upload(FILES, "Dictionaries")
    samples = {listed.id: listed for listed in library.sample_models()}
    chosen = st.selectbox(
        "Add a sample model's dictionary" if uploaded else "Or use a sample model's dictionary",
        samples,
        index=None,
        format_func=lambda key: samples[key].name,
        placeholder="None",
        **kept(SAMPLE),
    )
    sample = samples[chosen] if chosen else None
    if sample:
        st.markdown(counted(sample.model.headword_count, "word"))
        show_credits(sample.model.credits)
    if uploaded is None or not (uploaded or sample):
        return None
    return Dictionaries(uploaded, sample)
