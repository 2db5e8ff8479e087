"""Clocks, and a way to state a result as a ratio."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

HEADER = ("What", "Against", "Measured", "Goal")
Row = tuple[str, str, str, str]
# The peak that getrusage gives would include this process's memory at the fork.
_REPORTING_PEAK = """
import sys, cltc.cli.main
status = cltc.cli.main.main()
sys.stderr.write(open("/proc/self/status").read())
sys.exit(status)
"""


def children_time() -> float:
    """The CPU time of the processes that have ended."""
    return sum(os.times()[2:4])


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
    process = subprocess.run(
        [sys.executable, "-c", _REPORTING_PEAK, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        check=True,
    )
    return int(process.stderr.rpartition("VmHWM:")[2].split()[0]) * 1024 / 1e9
