"""The last step of the Train page: the settings and the run."""

from functools import partial
from typing import Any

import streamlit as st

from cltc import limits
from cltc.errors import InputError
from cltc.lang.languages import LANGUAGES
from cltc.model.training import stages
from cltc.progress import Progress
from cltc.readers import Corpus
from cltc.readers.labels import number_corrections
from cltc.ui.session import jobs, store, visitor
from cltc.ui.session.visitor import kept
from cltc.ui.train import checking, result
from cltc.ui.train.steps import Inputs

_JOB = "train"


def settings_and_run(inputs: Inputs) -> None:
    row = st.container(horizontal=True, vertical_alignment="bottom")
    with row:
        language, settings = _settings(inputs)
    keywords, missing = checking.check(inputs, language)
    job = jobs.find(_JOB)
    busy = job is not None and job.running
    # An outcome goes when its files change, and an error also when the settings do.
    files_then, settings_then = visitor.memory().get("trained with", (None, None))
    done, same_settings = job is not None and job.done, settings_then == (language, settings)
    current = files_then == inputs.id and (done or same_settings)
    # Typed classes arrive only when their box loses the focus, which this click may cause.
    ready = not missing or (inputs.typing and missing == [checking.CLASSES])
    clicked = row.button(
        "Train",
        key="train",
        type="secondary" if done and current and same_settings else "primary",
        disabled=busy or not ready,
        width=120,
    )
    if clicked and not missing:
        visitor.memory()["trained with"] = inputs.id, (language, settings)
        jobs.start(_JOB, partial(_train, visitor.identity(), keywords | settings), jobs.TRAINING)
        st.rerun()
    if clicked or not ready:
        st.caption(f"Still needed: {'; '.join(missing)}.")
    elif not inputs.unlabelled and not job:
        st.caption("It trains without step 2, but those documents usually make it better.")
    if job is None:
        return
    if (busy or current or (done and job.result.unsaved)) and jobs.watch(job):
        result.show(job.result, inputs.unlabelled if current else None)
    if busy or current:
        result.scroll_into_view_once(job)


def _settings(inputs: Inputs) -> tuple[str | None, dict[str, Any]]:
    """The language, and the other keywords of `train`."""
    suggested = inputs.likely_language
    language = st.selectbox(
        "Language to classify",
        LANGUAGES,
        index=None,
        format_func=LANGUAGES.__getitem__,
        placeholder="From your files",
        width=200,
        # The user's choice holds until the files suggest something else.
        **kept(f"train_language_{suggested}", suggested),
    )
    with st.popover("Settings"):
        name = st.text_input(
            "Name",
            max_chars=80,
            placeholder="The language and the classes",
            **kept("train_name", ""),
        )
        topics = st.number_input(
            "Topics",
            1,
            limits.TOPICS,
            value=None,
            placeholder="Automatic",
            disabled=not inputs.labelled,
            help="Left empty, the number is chosen by cross-validation on the English documents.",
            **kept("train_topics"),
        )
        seed = st.number_input(
            "Seed", 0, help="The same files and seed give the same model.", **kept("train_seed", 0)
        )
    return language, {"topics": inputs.labelled and topics, "seed": seed, "name": name.strip()}


def _train(owner: str, keywords: dict[str, Any], progress: Progress) -> result.Trained:
    """Runs in the job's thread, and stores the model even if the browser has gone."""
    model = stages.train(**keywords, progress=progress)
    progress("Saving the model", 1)
    given = keywords["corrections"] or Corpus([])
    labels = (model.classes[number] for number in number_corrections(given, model.classes))
    corrections = dict(zip(given.texts, labels, strict=True))
    try:
        return result.Trained(corrections, store.save(owner, model))
    except InputError as error:
        return result.Trained(corrections, unsaved=model, problem=str(error))
