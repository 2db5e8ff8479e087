"""The work on one file with one model. It is kept, so that no click and no reload repeats it."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

import streamlit as st

from cltc.analysis.diagnosis.diagnosis import Diagnosis, diagnose
from cltc.analysis.evaluation.collection import Collection, collect
from cltc.analysis.evaluation.labels import LabelMap, label_sizes, targets
from cltc.analysis.evaluation.learning import Relearned
from cltc.analysis.evaluation.review import Review
from cltc.analysis.evaluation.scoring import Evaluation, NothingToScore, score
from cltc.lang.languages import language_name
from cltc.model.methods import DEFAULT_METHOD, LEADING_METHODS, METHODS
from cltc.progress import Progress, part
from cltc.readers.labels import are_too_many
from cltc.ui.session import corrections, jobs, view, visitor
from cltc.ui.session.library import Listed
from cltc.ui.train.uploads import UploadedCorpus
from cltc.ui.widgets.literal import refuse

T = TypeVar("T")

# Enough to go back and forth between a model and its edited copy.
_KEPT = 2


class Study:
    def __init__(self, chosen: Listed, upload: UploadedCorpus, learning: Relearned | None) -> None:
        self.id, self.model_id = f"{chosen.id}-{upload.id}", chosen.id
        self.upload, self.corpus = upload, upload.corpus
        self.learning = learning  # If the model has just come from learning on this file.
        self._collection = learning.collection if learning else None
        self.model = learning.collection.model if learning else chosen.model
        self.too_many_labels = are_too_many(self.corpus.labels or [])
        self.label_sizes = {} if self.too_many_labels else label_sizes(self.corpus.labels or [])
        self.label_map: dict[str, str | None] = {}
        self.choices: dict[Hashable, Any] = {}  # What the user has picked in the views.
        self._jobs: dict[Hashable, jobs.Job] = {}

    @property
    def language(self) -> str:
        return language_name(self.model.language)

    @property
    def targets(self) -> LabelMap:
        return targets(self.label_sizes, self.model.classes, self.label_map)

    @cached_property
    def own_targets(self) -> LabelMap:
        """What the labels count as when the user has matched none."""
        return targets(self.label_sizes, self.model.classes, {})

    @property
    def unmatched_labels(self) -> dict[str, int]:
        matched = self.targets
        return {label: size for label, size in self.label_sizes.items() if label not in matched}

    def map_labels(self, label_map: dict[str, str | None]) -> None:
        self.cancel()
        self.label_map, self._jobs, self.choices = label_map, {}, {}

    def results(self, method: str) -> Evaluation | Collection | None:
        """The scores of the leading methods, or the sorted documents where none can be scored."""

        def work(progress: Progress) -> Evaluation | Collection:
            if self._collection is None:
                self._collection = collect(self.model, self.corpus, part(progress, 0, 0.45))
            self._collection.prepare(method, part(progress, 0.45, 0.75))
            if not any(self.targets.values()):
                return self._collection
            methods = [name for name in METHODS if name in (*LEADING_METHODS, method)]
            try:
                return score(self._collection, self.label_map, part(progress, 0.75, 1), methods)
            except NothingToScore:
                return self._collection

        return self.awaited(("results", method), work)

    def all_methods(self, collection: Collection) -> Evaluation | None:
        def work(progress: Progress) -> Evaluation:
            evaluation = score(collection, self.label_map, progress)
            evaluation.table()  # Its paired tests are then ready for the first view.
            return evaluation

        return self.awaited("all methods", work)

    def review(self, collection: Collection, method: str) -> Review:
        before = self.learning.before if self.learning and method == DEFAULT_METHOD else None
        return Review(collection, method, corrections.of(self.model), before)

    def diagnosis(self, evaluation: Evaluation, method: str) -> Diagnosis | None:
        return self.awaited(("diagnose", method), lambda step: diagnose(evaluation, method, step))

    def awaited(self, key: Hashable, work: Callable[[Progress], T]) -> T | None:
        """The result of `work`, which runs once for each key. Until then, its progress shows."""
        job = self._job(key, work)
        if jobs.watch(job):
            return job.result
        if not job.running:
            st.button("Run again", on_click=self.forget, args=(key,))
        return None

    def awaited_once(self, key: Hashable, work: Callable[[Progress], T]) -> T | None:
        """For work that a button asks for by setting `choices[key]`, which its end clears."""
        job = self._job(key, work)
        if job.running:
            jobs.watch(job)
            return None
        del self.choices[key], self._jobs[key]
        if job.error:
            refuse(job.error)
        return job.result

    def _job(self, key: Hashable, work: Callable[[Progress], object]) -> jobs.Job:
        if key not in self._jobs:
            self._jobs[key] = jobs.Job(work, jobs.EVALUATION)
            self._jobs[key].wait(0.25)  # Quick work then needs no progress bar.
        return self._jobs[key]

    def forget(self, key: Hashable) -> None:
        if job := self._jobs.pop(key, None):
            job.cancel()

    def cancel(self) -> None:
        """Stop what is running. It starts again when it is next asked for."""
        for key in [key for key, job in self._jobs.items() if job.running]:
            self.forget(key)

    def slot(self, name: str) -> str:
        """Where the tab's state keeps a value that belongs to this model and file."""
        return f"evaluate {name} {self.id}"

    def kept(self, name: str, default: object) -> dict[str, Any]:
        """Keywords for a widget with such a value."""
        return view.kept(self.slot(name), default)


def study_of(chosen: Listed, upload: UploadedCorpus, learning: Relearned | None = None) -> Study:
    studies: dict[tuple[str, str], Study] = visitor.memory().setdefault("evaluate studies", {})
    study = studies.pop((chosen.id, upload.id), None)
    if study is None:
        study = Study(chosen, upload, learning)
        for earlier in studies.values():
            earlier.cancel()
            # An edited model, or a second file, is scored with the same matching of labels.
            study.label_map |= {
                label: target
                for label, target in earlier.label_map.items()
                if label in study.label_sizes and target in (None, *study.model.classes)
            }
    studies[chosen.id, upload.id] = study
    for key in list(studies)[:-_KEPT]:
        studies.pop(key).cancel()
    return study
