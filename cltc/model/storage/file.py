"""The model file: a zip of JSON, UTF-8 text and NumPy arrays. docs/model-file.md describes it."""

import io
import json
import os
import secrets
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields, is_dataclass
from pathlib import Path
from typing import Any, BinaryIO, get_args, get_origin, get_type_hints

import numpy as np

from cltc import limits
from cltc.errors import InputError
from cltc.model.arrays import Bools, Floats, Ints
from cltc.model.model import Model
from cltc.model.storage.validation import validate
from cltc.readers.files import Source, Upload

FORMAT = "cltc-model"
VERSION = 1
MANIFEST = "model.json"
_NUMBERS_OF: dict[Any, Any] = {Floats: np.floating, Ints: np.integer, Bools: np.bool_}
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


def save(model: Model, path: str | os.PathLike[str]) -> None:
    target = Path(path)
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        with draft.open("xb") as stream:
            _write(model, stream)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(f"The model cannot be saved as {target}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()


def to_bytes(model: Model) -> bytes:
    stream = io.BytesIO()
    _write(model, stream)
    return stream.getvalue()


def load(source: Source) -> Model:
    """Open a model file. Nothing in it is ever run."""
    with _opened(source) as (archive, manifest):
        model = _restore(Model, manifest["model"], archive)
        validate(model)
        return model


def read_name(source: Source) -> str:
    with _opened(source) as (_, manifest):
        return str(manifest["model"]["name"])


def _write(model: Model, stream: BinaryIO) -> None:
    with zipfile.ZipFile(stream, "w") as archive:

        def add(name: str, data: bytes) -> None:
            # A fixed date, so that the same model is always the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=3)

        def describe(value: Any, path: str) -> Any:
            if is_dataclass(value):
                return {
                    field.name: describe(getattr(value, field.name), f"{path}{field.name}/")
                    for field in fields(value)
                }
            if isinstance(value, np.ndarray):
                packed = io.BytesIO()
                np.save(packed, _narrowed(value), allow_pickle=False)
                add(name := path.rstrip("/") + ".npy", packed.getvalue())
                return {"file": name}
            if isinstance(value, list) and len(value) > 1000 and isinstance(value[0], str):
                text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
                add(name := path.rstrip("/") + ".json", text.encode(errors="backslashreplace"))
                return {"file": name}
            return value

        manifest = {"format": FORMAT, "version": VERSION, "model": describe(model, "")}
        add(MANIFEST, json.dumps(manifest, default=asdict, indent=1).encode())


def _narrowed(array: np.ndarray) -> np.ndarray:
    return array.astype(np.int32) if array.dtype == np.int64 else array


def _restore(kind: Any, value: Any, archive: zipfile.ZipFile) -> Any:
    """Build a value of the annotated type `kind` from the manifest's description of it."""
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        return kind(**{name: _restore(hints[name], value[name], archive) for name in hints})
    if kind in _NUMBERS_OF:
        array = np.lib.format.read_array(archive.open(value["file"]), allow_pickle=False)
        if not np.issubdtype(array.dtype, _NUMBERS_OF[kind]):
            raise ValueError(f"{value['file']} holds the wrong kind of number")
        return array
    if get_origin(kind) is list:
        items = json.loads(archive.read(value["file"])) if isinstance(value, dict) else value
        (item_kind,) = get_args(kind)
        if is_dataclass(item_kind):
            return [_restore(item_kind, item, archive) for item in items]
        if not isinstance(items, list) or set(map(type, items)) - {item_kind}:
            raise ValueError("a list holds the wrong kind of value")
        return items
    if not isinstance(value, kind):
        raise ValueError("a setting is of the wrong kind")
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
