"""The last step of the Train page: the settings, the dictionary's coverage, and the run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from cltc import limits, samples
from cltc.analysis.wording import counted
from cltc.errors import InputError
from cltc.lang.languages import LANGUAGES, language_name
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.training import stages
from cltc.model.training.checks import GOOD_COVERAGE, Coverage, coverage, other_language
from cltc.progress import Progress
from cltc.readers import Corpus
from cltc.ui.explore import place
from cltc.ui.session import jobs, library, store, visitor
from cltc.ui.session.latest import latest
from cltc.ui.session.visitor import kept
from cltc.ui.train import dictionaries, own_models
from cltc.ui.train.dictionaries import Dictionaries
from cltc.ui.train.uploads import UploadedCorpus
from cltc.ui.widgets import files
from cltc.ui.widgets.literal import literal, refuse

T = TypeVar("T")

LABELLED, UNLABELLED = "english_files", "source_files"
_JOB = "train"
_TEACHING = {
    LABELLED: ("Labelled English documents", samples.TEACHING.english),
    UNLABELLED: ("Unlabelled Japanese documents", samples.TEACHING.japanese),
    dictionaries.FILES: ("Japanese-English dictionary", samples.TEACHING.dictionary),
}


def teaching_buttons() -> None:
    """Loading the teaching corpus asks first when it would replace the user's own files."""
    label = "Load the teaching corpus"
    if any(files.box(key).files and not files.box(key).offered for key in _TEACHING):
        with st.popover(label):
            st.button("Replace my uploads", on_click=_load_teaching_corpus)
    else:
        st.button(label, on_click=_load_teaching_corpus)
    with st.popover("Templates"):
        st.caption("The teaching corpus's files show the plainest layout.")
        for title, path in _TEACHING.values():
            st.download_button(
                title, path.read_bytes, path.name, on_click="ignore", width="stretch"
            )


def _load_teaching_corpus() -> None:
    for key, (_, path) in _TEACHING.items():
        files.offer(key, path)
    st.session_state[dictionaries.SAMPLE] = visitor.memory()[dictionaries.SAMPLE] = None


def settings_and_run(
    labelled: UploadedCorpus | None, unlabelled: UploadedCorpus | None, chosen: Dictionaries | None
) -> None:
    language, settings = _settings(chosen, unlabelled)
    lexicon = _lexicon(chosen, language) if chosen and language else None
    sources = (chosen and chosen.id, language, unlabelled and unlabelled.id)
    if lexicon and unlabelled:
        texts = unlabelled.corpus.texts
        found = _once("coverage", sources, lambda: coverage(lexicon, texts))
        _show_coverage(found, texts, lexicon.language)

    unreadable = not unlabelled and files.box(UNLABELLED).files
    needs = {
        "labelled English documents": not labelled,
        "documents in step 2 that can be read, or none": unreadable,
        "a dictionary": not chosen,
        "a language that fits the dictionary": chosen and not lexicon,
    }
    missing = [need for need, unmet in needs.items() if unmet]
    job = jobs.find(_JOB)
    with st.container(horizontal=True, vertical_alignment="center"):
        busy = job is not None and job.running
        pressed = st.button("Train", type="primary", disabled=busy or bool(missing))
        if missing:
            st.caption(f"Still needed: {'; '.join(missing)}.")
        elif not unlabelled:
            st.caption("It trains without step 2, but those documents usually make it better.")

    inputs = (labelled and labelled.id, sources, settings)
    if pressed and labelled and lexicon:
        visitor.memory()["trained with"] = inputs
        corpora = labelled.corpus, unlabelled.corpus if unlabelled else None
        work = partial(_train, visitor.identity(), *corpora, lexicon, settings)
        jobs.start(_JOB, work, jobs.TRAINING)
        st.rerun()
    # Hide a run's error once its inputs have changed.
    outdated = job and job.error and visitor.memory().get("trained with") != inputs
    if job and not outdated and jobs.watch(job):
        _show_trained(job.result, unlabelled)


def _settings(
    chosen: Dictionaries | None, unlabelled: UploadedCorpus | None
) -> tuple[str | None, dict[str, Any]]:
    """The language, and the other keywords of `train`."""
    columns = st.columns([3, 2, 1, 4])
    with columns[0]:
        language = _choose_language(chosen, unlabelled)
    topics = columns[1].number_input(
        "Topics",
        1,
        limits.TOPICS,
        value=None,
        placeholder="Automatic",
        help="Left empty, the number is chosen by cross-validation on the English documents.",
        **kept("train_topics"),
    )
    seed = columns[2].number_input(
        "Seed", 0, help="The same files and seed give the same model.", **kept("train_seed", 0)
    )
    name = columns[3].text_input(
        "Name", max_chars=80, placeholder="The language and the classes", **kept("train_name", "")
    )
    return language, {"topics": topics, "seed": seed, "name": name.strip()}


def _once(name: str, inputs: object, compute: Callable[[], T]) -> T:
    """Keep the latest result with this visitor's uploads, not in a cache that all share."""

    def checking() -> T:
        with st.spinner("Checking the dictionary"):
            return compute()

    return latest(visitor.memory(), name, inputs, checking)


def _choose_language(chosen: Dictionaries | None, unlabelled: UploadedCorpus | None) -> str | None:
    def suggest() -> str | None:
        try:
            return chosen and chosen.language(None, unlabelled.corpus.texts if unlabelled else ())
        except InputError:
            return None

    inputs = (chosen and chosen.id, unlabelled and unlabelled.id)
    suggested = _once("suggested language", inputs, suggest)
    return st.selectbox(
        "Language to classify",
        LANGUAGES,
        index=None,
        format_func=LANGUAGES.__getitem__,
        placeholder="Choose the language" if chosen else "Suggested from your files",
        # The user's choice holds until the files suggest something else.
        **kept(f"train_language_{suggested}", suggested),
    )


def _lexicon(chosen: Dictionaries, language: str) -> Lexicon | None:
    try:
        chosen.language(language, ())
    except InputError as error:
        refuse(error)
        return None
    return _once("lexicon", (chosen.id, language), lambda: chosen.compiled(language))


def _show_coverage(found: Coverage, texts: Sequence[str], language: str) -> None:
    line = f"The dictionary covers **{found.share:.0%}** of the content words in step 2."
    if written := other_language(texts, language, found.share):
        line += f" They look {written}, but the dictionary is read as {language_name(language)}."
    elif found.unknown:
        words = ", ".join(f"{word[:30]} ({count})" for word, count in found.unknown[:10])
        line += f" Most often missing, in a sample: {literal(words)}"
    (st.markdown if found.share >= GOOD_COVERAGE and not written else st.warning)(line)


def _train(
    owner: str,
    labelled: Corpus,
    unlabelled: Corpus | None,
    lexicon: Lexicon,
    settings: dict[str, Any],
    progress: Progress,
) -> str:
    """Runs in the job's thread, and stores the model even if the browser has gone."""
    model = stages.train(labelled, unlabelled, lexicon, **settings, progress=progress)
    progress("Saving the model", 1)
    return store.save(owner, model)


def _show_trained(model_id: str, unlabelled: UploadedCorpus | None) -> None:
    listed = library.available().get(model_id)
    if listed is None:  # Deleted since.
        return
    if visitor.memory().get("last trained") != model_id:
        visitor.memory()["last trained"] = model_id
        library.select(model_id)
        if unlabelled:
            place.suggest_text(listed, unlabelled.corpus.texts[0])
    model = listed.model
    classes = counted(len(model.classes), "class", "classes")
    topics = counted(len(model.topics), "topic")
    st.success(f"Trained “{literal(model.name)}”, with {classes} and {topics}.")
    for note in model.notes:
        st.info(literal(note))
    with st.container(horizontal=True):
        own_models.explore_button(listed, "Explore this model", "explore-trained", primary=True)
        own_models.download_button(listed, "Download this model", "download-trained")
