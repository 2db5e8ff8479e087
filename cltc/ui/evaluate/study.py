"""The work on one file with one model. It is kept, so that no click and no reload repeats it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import streamlit as st

from cltc.analysis.diagnosis.diagnosis import Diagnosis, diagnose
from cltc.analysis.evaluation.collection import Collection, collect
from cltc.analysis.evaluation.labels import unknown_labels
from cltc.analysis.evaluation.scoring import Evaluation, score
from cltc.progress import Progress, part
from cltc.readers.labels import are_too_many
from cltc.ui.session import jobs, visitor
from cltc.ui.session.library import Listed
from cltc.ui.train.uploads import UploadedCorpus

T = TypeVar("T")

# Enough to go back and forth between a model and its edited copy.
_KEPT = 2


class Study:
    def __init__(self, chosen: Listed, upload: UploadedCorpus) -> None:
        self.model_id, self.model, self.corpus = chosen.id, chosen.model, upload.corpus
        self.id = f"{chosen.id}-{upload.id}"
        self.too_many_labels = are_too_many(self.corpus.labels or [])
        self._labels = [] if self.too_many_labels else list(filter(None, self.corpus.labels or []))
        self.unknown_labels = unknown_labels(self._labels, self.model.classes)
        self.label_map: dict[str, str | None] = {}
        self.choices: dict[Hashable, Any] = {}  # What the user has picked in the views.
        self._collection: Collection | None = None
        self._jobs: dict[Hashable, jobs.Job] = {}

    @property
    def can_be_scored(self) -> bool:
        return len(self._labels) > sum(self.unknown_labels.values()) or any(self.label_map.values())

    def map_labels(self, label_map: dict[str, str | None]) -> None:
        self.cancel()
        self.label_map, self._jobs, self.choices = label_map, {}, {}

    def sorted_by(self, method: str) -> Collection | None:
        def work(progress: Progress) -> Collection:
            collection = self._collect(part(progress, 0, 0.7))
            collection.rows(method, part(progress, 0.7, 1))
            return collection

        return self.awaited(("sort", method), work)

    def evaluation(self) -> Evaluation | None:
        def work(progress: Progress) -> Evaluation:
            collection = self._collect(part(progress, 0, 0.35))
            evaluation = score(collection, self.label_map, part(progress, 0.35, 1))
            evaluation.table()  # Its paired tests are then ready for the first view.
            return evaluation

        return self.awaited("score", work)

    def diagnosis(self, evaluation: Evaluation, method: str) -> Diagnosis | None:
        return self.awaited(("diagnose", method), lambda step: diagnose(evaluation, method, step))

    def awaited(self, key: Hashable, work: Callable[[Progress], T]) -> T | None:
        """The result of `work`, which runs once for each key. Until then, its progress shows."""
        if key not in self._jobs:
            self._jobs[key] = jobs.Job(work, jobs.EVALUATION)
            self._jobs[key].wait(0.25)  # Quick work then needs no progress bar.
        job = self._jobs[key]
        if jobs.watch(job):
            return job.result
        if not job.running:
            st.button("Run again", on_click=self.forget, args=(key,))
        return None

    def forget(self, key: Hashable) -> None:
        if job := self._jobs.pop(key, None):
            job.cancel()

    def cancel(self) -> None:
        """Stop what is running. It starts again when it is next asked for."""
        for key in [key for key, job in self._jobs.items() if job.running]:
            self.forget(key)

    def kept(self, name: str, default: object) -> dict[str, Any]:
        """Keywords for a widget whose value belongs to this model and file."""
        return visitor.kept(f"evaluate {name} {self.id}", default)

    def _collect(self, progress: Progress) -> Collection:
        if self._collection is None:
            self._collection = collect(self.model, self.corpus, progress)
        return self._collection


def study_of(chosen: Listed, upload: UploadedCorpus) -> Study:
    studies: dict[tuple[str, str], Study] = visitor.memory().setdefault("evaluate studies", {})
    study = studies.pop((chosen.id, upload.id), None)
    if study is None:
        study = Study(chosen, upload)
        for earlier in studies.values():
            earlier.cancel()
            # An edited model, or a second file, is scored with the same matching of labels.
            study.label_map |= {
                label: target
                for label, target in earlier.label_map.items()
                if label in study.unknown_labels and target in (None, *study.model.classes)
            }
    studies[chosen.id, upload.id] = study
    for key in list(studies)[:-_KEPT]:
        studies.pop(key).cancel()
    return study
