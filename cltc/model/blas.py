"""One BLAS thread while training. More of them spin, and starve other work on the machine."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_lock, _limit = threading.Lock(), ExitStack()
_users = 0


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The limit is the whole process's, so the last of several trainings lifts it."""
    from threadpoolctl import threadpool_limits

    global _users
    with _lock:
        if not _users:
            _limit.enter_context(threadpool_limits(1, "blas"))
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _limit.close()
