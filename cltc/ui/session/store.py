"""Visitors' models on disk: a folder a visitor, and a file with a random name a model."""

import logging
import os
import secrets
import time
from pathlib import Path

from cltc import limits
from cltc.errors import InputError
from cltc.model.model import Model

STORE_VARIABLE = "CLTC_STORE"
SHARED_VARIABLE = "CLTC_MODELS"


def _folder(visitor: str) -> Path:
    return Path(os.environ.get(STORE_VARIABLE) or Path.home() / ".cltc" / "models") / visitor


def save(visitor: str, model: Model) -> str:
    """Keep a model and return its id. Ids sort by age."""
    sizes = [path.stat().st_size for path in own(visitor)]
    if len(sizes) >= limits.VISITOR_MODELS or sum(sizes) >= limits.VISITOR_MODEL_BYTES:
        raise InputError(
            f"You have reached the limit of {limits.VISITOR_MODELS} models, or "
            f"{limits.VISITOR_MODEL_BYTES >> 20:,} MB. Delete one on the Train page."
        )
    path = _folder(visitor) / f"{time.time_ns()}-{secrets.token_hex(16)}.cltc"
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        model.save(path)
    except (OSError, InputError) as error:
        # The cause names the server's folders, which are no business of a visitor's.
        logging.getLogger(__name__).error("A model could not be stored: %s", error)
        raise InputError(
            "The server could not store the model. "
            f"Free some disk space, or set {STORE_VARIABLE} to a folder that it can write."
        ) from error
    return path.stem


def own(visitor: str) -> list[Path]:
    return sorted(_folder(visitor).glob("*.cltc"))


def shared() -> list[Path]:
    """The models of `cltc --models DIR`."""
    folder = os.environ.get(SHARED_VARIABLE)
    return sorted(filter(Path.is_file, Path(folder).glob("*.cltc"))) if folder else []
