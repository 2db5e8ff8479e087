"""The Train page's three slots: the classes, the documents and the dictionaries."""

from dataclasses import dataclass, field

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cltc.analysis.preflight import likely_language
from cltc.analysis.wording import counted
from cltc.lang.languages import language_name
from cltc.model.model import Model
from cltc.readers import Corpus, Dictionary, where_to_get_dictionary
from cltc.samples import NEWS
from cltc.ui.session import library, visitor
from cltc.ui.session.latest import latest
from cltc.ui.session.visitor import kept
from cltc.ui.train.uploads import (
    UploadedCorpus,
    UploadedDictionary,
    corpus_upload,
    dictionary_upload,
)
from cltc.ui.widgets import files
from cltc.ui.widgets.literal import literal

LABELLED, UNLABELLED = "english_files", "source_files"
DICTIONARIES, CORRECTIONS = "dictionary_files", "correction_files"
WAY, SAMPLE_DICTIONARY = "classes_way", "sample_dictionary"
UPLOAD, TYPE, BORROW = "Upload", "Type", "From a sample"


@dataclass
class Inputs:
    """Each is None, or empty, while it is missing or cannot be read."""

    # Each input's place on the page, and the top of it, by the names in `WrongInput.inputs`.
    slots: dict[str, DeltaGenerator] = field(default_factory=dict)
    tops: dict[str, DeltaGenerator] = field(default_factory=dict)
    labelled: UploadedCorpus | None = None
    typing: bool = False
    typed: str = ""
    sample_classes: library.Listed | None = None
    unlabelled: UploadedCorpus | None = None
    corrections: UploadedCorpus | None = None
    uploaded_dictionaries: list[UploadedDictionary] | None = None
    sample_dictionary: library.Listed | None = None

    @property
    def source(self) -> Corpus:
        return self.unlabelled.corpus if self.unlabelled else Corpus([])

    @property
    def dictionaries(self) -> list[Dictionary | Model]:
        if self.uploaded_dictionaries is None:
            return []
        sample = [self.sample_dictionary.model] if self.sample_dictionary else []
        return [*(each.dictionary for each in self.uploaded_dictionaries), *sample]

    @property
    def dictionary_id(self) -> tuple[object, ...]:
        given = self.uploaded_dictionaries
        return _ids(*given, self.sample_dictionary) if given is not None else ()

    @property
    def files_id(self) -> tuple[object, ...]:
        return *_ids(self.labelled, self.unlabelled, self.corrections), self.dictionary_id

    @property
    def id(self) -> tuple[object, ...]:
        return self.files_id, _ids(self.sample_classes), self.typed

    @property
    def likely_language(self) -> str | None:
        return latest(
            visitor.memory(),
            "likely language",
            (self.dictionary_id, _ids(self.unlabelled)),
            lambda: likely_language(self.dictionaries, self.source.texts),
        )


def _ids(*parts: UploadedCorpus | UploadedDictionary | library.Listed | None) -> tuple[object, ...]:
    return tuple(part and part.id for part in parts)


def gather() -> Inputs:
    inputs = Inputs()
    steps = {
        "labelled": ("1. The classes", _classes),
        "unlabelled": ("2. Your documents", _documents),
        "dictionary": ("3. A dictionary into English", _dictionaries),
    }
    columns = st.columns(len(steps), border=True)
    for column, (name, (title, step)) in zip(columns, steps.items(), strict=True):
        inputs.slots[name] = column.container(gap="xsmall")
        with inputs.slots[name]:
            st.subheader(title, anchor=False)
            inputs.tops[name] = st.container()
            step(inputs)
    return inputs


def _classes(inputs: Inputs) -> None:
    way = st.segmented_control(
        "How to give the classes",
        (UPLOAD, TYPE, BORROW),
        required=True,
        width="stretch",
        label_visibility="collapsed",
        **kept(WAY, UPLOAD),
    )
    if way == UPLOAD:
        hint = (
            "Labelled English documents: a table with a text and a label on each row, or a zip "
            "with a folder a class. If you have none, type the classes."
        )
        label = "Labelled English documents"
        inputs.labelled = corpus_upload(LABELLED, label, labelled=True, hint=hint, show_copies=True)
    elif way == TYPE:
        inputs.typing = True
        inputs.typed = st.text_area(
            "One class a line, in English. Words after a colon say what it means.",
            placeholder="politics\nbusiness\nsport: football, match, coach",
            height=150,
            max_chars=20_000,
            **kept("typed_classes", ""),
        ).strip()
        st.caption("The model borrows its knowledge of English from a sample model.")
    else:
        samples = {listed.id: listed for listed in library.sample_models()}
        chosen = st.selectbox(
            "Take the classes of",
            samples,
            format_func=lambda key: samples[key].name,
            **kept("sample_classes", library.DEFAULT_MODEL),
        )
        inputs.sample_classes = samples[chosen]
        st.markdown(literal(", ".join(samples[chosen].model.classes)))
        st.caption("The model borrows its knowledge of English from this sample too.")


def _documents(inputs: Inputs) -> None:
    hint = "In the other language, and unlabelled: a table, text files, or a document on each line."
    inputs.unlabelled = corpus_upload(
        UNLABELLED, "Unlabelled documents", labelled=False, hint=hint, show_copies=True
    )
    given = bool(files.box(CORRECTIONS).files)
    with st.expander("Add corrections", given, type="compact"):
        inputs.tops["corrections"] = st.container()
        hint = "Documents whose class you know: a table of text and label, as Evaluate downloads."
        inputs.corrections = corpus_upload(CORRECTIONS, "Corrections", labelled=True, hint=hint)


def _dictionaries(inputs: Inputs) -> None:
    samples = {listed.id: listed for listed in library.sample_models()}
    if files.box(DICTIONARIES).files and visitor.memory().pop("sample refused", False):
        visitor.put(SAMPLE_DICTIONARY, None)
    widget = kept(SAMPLE_DICTIONARY)
    remember = widget.pop("on_change")

    def choose() -> None:
        remember()
        files.box(DICTIONARIES).drop_unusable()

    chosen = st.pills("Ready to use:", NEWS, format_func=language_name, on_change=choose, **widget)
    if chosen:
        inputs.sample_dictionary = sample = samples[NEWS[chosen]]
        credit = literal(" ".join(sample.model.credits))
        st.markdown(counted(sample.model.headword_count, "word"), help=credit, width="content")
    hint = "You can add your own:" if chosen else "Or your own, in any common format:"
    inputs.uploaded_dictionaries = dictionary_upload(DICTIONARIES, "Dictionaries", hint)
    if chosen or files.box(DICTIONARIES).files:
        return
    language = inputs.likely_language
    if language and language in NEWS:
        st.info(f"Your documents look {language_name(language)}: choose that above.")
    elif language:
        st.info(where_to_get_dictionary(language))
    else:
        with st.expander("Where to get one", type="compact"):
            st.caption(where_to_get_dictionary(None))
