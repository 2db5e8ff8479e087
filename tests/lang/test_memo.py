import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from cltc.lang.base import CostlyMemo


def test_threads_that_ask_at_once_share_one_result():
    together = threading.Barrier(2)

    def compute(_):
        with suppress(threading.BrokenBarrierError):
            together.wait(0.2)  # Passed only if both threads compute.
        return object()

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(CostlyMemo(compute).__getitem__, "aa")
    assert first is second
