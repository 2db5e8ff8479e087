"""Long work in a thread, so that it survives clicks, page switches and a reload."""

import logging
import threading
from collections.abc import Callable
from typing import Any

import streamlit as st

from cltc import limits
from cltc.errors import Cancelled, InputError
from cltc.progress import Progress
from cltc.ui.session import visitor
from cltc.ui.widgets.literal import literal, refuse


class Slots:
    """A concurrency limit and a queue. Training and evaluation each have their own."""

    def __init__(self) -> None:
        self.running = threading.Semaphore(limits.CONCURRENT_RUNS)
        self.admitted = threading.Semaphore(limits.CONCURRENT_RUNS + limits.WAITING_RUNS)


TRAINING, EVALUATION = Slots(), Slots()


class Job:
    """One run of `work`, which must not call Streamlit. It ends done, cancelled or failed."""

    def __init__(self, work: Callable[[Progress], Any], slots: Slots) -> None:
        self._slots = slots
        self.step = "Waiting for other runs on this server to finish"
        self.share = 0.0
        self.done = False
        self.result: Any = None
        self.error = ""
        self._cancel = threading.Event()
        self._ended = threading.Event()
        if slots.admitted.acquire(blocking=False):
            threading.Thread(target=self._run, args=(work,), daemon=True).start()
        else:
            self.error = "The server is busy with too many runs. Try again in a minute."
            self._ended.set()

    @property
    def running(self) -> bool:
        return not self._ended.is_set()

    def wait(self, seconds: float) -> None:
        self._ended.wait(seconds)

    def cancel(self) -> None:
        self._cancel.set()
        self.step = "Cancelling"

    def _report(self, step: str, share: float) -> None:
        if self._cancel.is_set():
            raise Cancelled
        self.step, self.share = step, min(max(share, 0.0), 1.0)

    def _run(self, work: Callable[[Progress], Any]) -> None:
        try:
            while not self._slots.running.acquire(timeout=0.1):
                self._report(self.step, 0)
            try:
                self._report("Starting", 0)
                self.result = work(self._report)
                self.done = True
            finally:
                self._slots.running.release()
        except Cancelled:
            pass
        except InputError as error:
            self.error = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A background run failed")
            self.error = "The run failed on a fault in cltc. The server's log has the details."
        finally:
            self._slots.admitted.release()
            self._ended.set()


def start(name: str, work: Callable[[Progress], Any], slots: Slots) -> Job:
    """Run `work(progress)` as this browser's job of that name, in place of any earlier one."""
    forget(name)
    job = visitor.memory()[f"job {name}"] = Job(work, slots)
    job.wait(0.25)  # Quick work then needs no progress bar.
    return job


def find(name: str) -> Job | None:
    return visitor.memory().get(f"job {name}")


def forget(name: str) -> None:
    if job := visitor.memory().pop(f"job {name}", None):
        job.cancel()


def watch(job: Job) -> bool:
    """Show the job's progress, or why it stopped. True once `job.result` is ready."""
    if job.running:
        _progress(job)
        return False
    if job.error:
        refuse(job.error)
    elif not job.done:
        st.info("Cancelled. Your files and settings are kept.")
    return job.done


@st.fragment(run_every=0.3)
def _progress(job: Job) -> None:
    if not job.running:
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(job.share, literal(job.step))
        st.button("Cancel", on_click=job.cancel, key=f"cancel-{id(job)}")
