"""Opening a model file of any released version."""

import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from cltc import limits, samples
from cltc.errors import InputError
from cltc.model.edits import refolded
from cltc.model.model import Model
from cltc.model.storage.migrations import MIGRATIONS
from cltc.model.storage.schema import FORMAT, MANIFEST, VERSION
from cltc.model.storage.validation import restore
from cltc.readers.files import Source, Upload

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    IndexError,
    TypeError,
    ValueError,
    AttributeError,
    RuntimeError,
    MemoryError,
    OverflowError,
)


def load(source: Source) -> Model:
    """Open a model file, or a sample model by its name. Nothing in it is ever run."""
    if isinstance(source, str) and not Path(source).is_file():
        source = samples.MODELS.get(source, source)
    with _opened(source) as (archive, manifest):
        stored = _unpacked(manifest["model"], archive)
        for version in range(manifest["version"], VERSION):
            stored = MIGRATIONS[version](stored)
        model = restore(stored)
        return refolded(model) if manifest["version"] < VERSION else model


def is_model_file(path: str | os.PathLike[str]) -> bool:
    """By its name alone: a .cltc file or a sample."""
    return Path(path).suffix == ".cltc" or (path in samples.MODELS and not Path(path).is_file())


def read_name(source: Source) -> str:
    with _opened(source) as (_, manifest):
        return str(manifest["model"]["name"])


def _unpacked(value: Any, archive: zipfile.ZipFile) -> Any:
    """The manifest's value, with the archive's members in place of their names."""
    match value:
        case {"file": str(name)} if name.endswith(".npy"):
            return np.lib.format.read_array(archive.open(name), allow_pickle=False)
        case {"file": str(name)}:
            return json.loads(archive.read(name))
        case dict():
            return {key: _unpacked(each, archive) for key, each in value.items()}
    return value


@contextmanager
def _opened(source: Source) -> Iterator[tuple[zipfile.ZipFile, dict[str, Any]]]:
    name = source.name if isinstance(source, Upload) else Path(source).name
    try:
        with (
            io.BytesIO(source.data) if isinstance(source, Upload) else open(source, "rb") as stream
        ):
            if stream.read(2) != b"PK":
                raise InputError(
                    f"{name} is not a cltc model. Choose a .cltc file that cltc saved."
                )
            with zipfile.ZipFile(stream) as archive:
                yield archive, _manifest(archive, name)
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{name} cannot be opened: {error.strerror or 'it is damaged'}.") from None
    except _DAMAGE as error:
        cause = str(error) if type(error) is ValueError else "it is cut short or a part is missing"
        raise InputError(
            f"{name} is a damaged model file: {' '.join(cause.split())}. Get another copy of it."
        ) from None


def _manifest(archive: zipfile.ZipFile, name: str) -> dict[str, Any]:
    if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
        raise InputError(f"{name} unpacks to over {limits.UNPACKED_BYTES >> 20:,} MB, the limit.")
    manifest = json.loads(archive.read(MANIFEST)) if MANIFEST in archive.namelist() else {}
    if manifest.get("format") != FORMAT:
        raise InputError(f"{name} is not a cltc model. Choose a .cltc file that cltc saved.")
    if manifest["version"] > VERSION:
        raise InputError(
            f"{name} was saved by a newer cltc (format version {manifest['version']}; this one "
            f"reads up to {VERSION}). Upgrade cltc to open it."
        )
    return manifest
