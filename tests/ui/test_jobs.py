import threading

import pytest

from cltc import limits
from cltc.errors import InputError
from cltc.ui.session import jobs


def training(work):
    return jobs.Job(work, jobs.TRAINING)


def finished(job):
    job.wait(60)
    assert not job.running
    return job


def until_cancelled(started):
    def work(progress):
        started.release()
        while True:
            progress("Working", 0.5)
            threading.Event().wait(0.01)

    return work


def test_a_job_keeps_its_result_and_last_step():
    job = finished(training(lambda progress: progress("Adding", 1.5) or 42))
    assert (job.done, job.result, job.error, job.step, job.share) == (True, 42, "", "Adding", 1)


@pytest.mark.parametrize(
    ("error", "shown"),
    [(InputError("Add a class."), "Add a class."), (KeyError("secret"), "fault")],
)
def test_only_input_errors_are_shown_as_they_are(error, shown):
    def fail(progress):
        raise error

    job = finished(training(fail))
    assert not job.done
    assert shown in job.error
    assert "secret" not in job.error


def test_runs_past_the_limit_wait_and_past_the_queue_are_refused():
    started = threading.Semaphore(0)
    running = [training(until_cancelled(started)) for _ in range(limits.CONCURRENT_RUNS)]
    assert all(started.acquire(timeout=60) for _ in running)
    abandoned, *waiting = [training(lambda progress: "ran") for _ in range(limits.WAITING_RUNS)]

    assert "busy" in training(lambda progress: "ran").error
    assert finished(jobs.Job(lambda progress: "scored", jobs.EVALUATION)).result == "scored"
    abandoned.cancel()
    assert not finished(abandoned).done
    assert all(job.running and job.step.startswith("Waiting") for job in waiting)

    for job in running:
        job.cancel()
    assert [(finished(job).done, job.error) for job in running] == [(False, "")] * len(running)
    assert {finished(job).result for job in waiting} == {"ran"}
