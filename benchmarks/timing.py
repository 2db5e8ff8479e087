"""Clocks, and a way to state a result as a ratio."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

HEADER = ("What", "Against", "Measured", "Goal")
Row = tuple[str, str, str, str]


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def ratio(
    work: Callable[[], object],
    yardstick: Callable[[], object],
    repeats: int = 3,
    clock: Callable[[], float] = time.perf_counter,
) -> float:
    """The median of paired runs, so that a slow moment hits both sides."""
    return median(seconds(work, clock) / seconds(yardstick, clock) for _ in range(repeats))


def command(*arguments: object) -> float:
    """Run `cltc` in a process of its own, and return its peak memory in GB (Linux)."""
    process = subprocess.Popen(
        [sys.executable, "-m", "cltc", *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"cltc {' '.join(map(str, arguments))} failed")
    return usage.ru_maxrss * 1024 / 1e9
