"""Writing a file so that a failure leaves the old one whole."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from cltc.errors import InputError


@contextmanager
def replacing(path: str | os.PathLike[str], what: str) -> Iterator[BinaryIO]:
    """A stream whose bytes become the file only if all goes well. `what` names it in errors."""
    target = Path(path)
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{what} cannot be saved as {target}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
