"""What a finished training run shows: the ways onward, the classes and the notes."""

from dataclasses import dataclass

import streamlit as st

from cltc.analysis.training_summary import class_summaries
from cltc.analysis.wording import counted
from cltc.errors import InputError
from cltc.model.model import Model
from cltc.render.class_table import class_table
from cltc.ui import shell
from cltc.ui.evaluate import entry
from cltc.ui.explore import place
from cltc.ui.session import corrections, jobs, library
from cltc.ui.train import own_models, steps
from cltc.ui.train.uploads import UploadedCorpus
from cltc.ui.widgets import files
from cltc.ui.widgets.literal import literal, refuse

_SCROLL = """<span class="script-only" id="{0}"></span><script>
setTimeout(() => document.querySelector(".st-key-training")
    ?.scrollIntoView({{block: "nearest", behavior: "smooth"}}), 200);
</script>"""


@dataclass
class Trained:
    """A stored model's id, or else the model itself and why it could not be stored."""

    corrections: dict[str, str]  # Those that it was given.
    model_id: str = ""
    unsaved: Model | None = None
    problem: str = ""
    selected: bool = False


def show(trained: Trained, unlabelled: UploadedCorpus | None) -> None:
    if trained.unsaved:
        _offer_download(trained, trained.unsaved)
        return
    listed = library.available().get(trained.model_id)
    if listed is None:  # Deleted since.
        return
    if not trained.selected:
        trained.selected = True
        library.select(listed.id)
        corrections.add(listed.model, trained.corrections)
        if unlabelled:
            place.suggest_text(listed, unlabelled.corpus.texts[0])
    model = listed.model
    classes = counted(len(model.classes), "class", "classes")
    topics = counted(len(model.topics), "topic")
    st.success(f"Trained “{literal(model.name)}”, with {classes} and {topics}.")
    with st.container(horizontal=True):
        if unlabelled and st.button("See my documents sorted", type="primary"):
            library.select(listed.id)
            files.copy(steps.UNLABELLED, entry.FILES, label_column="")
            entry.forget_documents()
            st.switch_page(shell.page("evaluate"))
        own_models.explore_button(listed, "Explore this model", "explore-trained", not unlabelled)
        own_models.download_button(
            listed.name, listed.path.read_bytes, "Download this model", "download-trained"
        )
    if model.notes:
        st.info("  \n".join(map(literal, model.notes)))
    st.html(class_table(class_summaries(model)))


def _offer_download(trained: Trained, model: Model) -> None:
    def store_again() -> None:
        try:
            trained.model_id, trained.unsaved = library.add(model), None
        except InputError as error:
            trained.problem = str(error)

    refuse(f"“{model.name}” is trained, but not kept: download it now. {trained.problem}")
    with st.container(horizontal=True):
        own_models.download_button(
            model.name, model.to_bytes, "Download this model", "download-trained"
        )
        st.button("Try to keep it again", on_click=store_again)


def scroll_into_view_once(job: jobs.Job) -> None:
    """On a small screen, the progress and then the outcome would be below the fold."""
    stage = f"{id(job)}-{job.running}"
    if st.session_state.get("scrolled to") != stage:
        st.session_state["scrolled to"] = stage
        st.html(_SCROLL.format(stage), unsafe_allow_javascript=True)
