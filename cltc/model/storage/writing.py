"""Writing the model file: a zip of JSON and NumPy arrays. docs/model-file.md describes it."""

import io
import json
import zipfile
from typing import Any, BinaryIO

import numpy as np

from cltc.model.arrays import Shape
from cltc.model.storage import schema
from cltc.model.storage.schema import Items, Part

# Longer lists get a member of their own, so that a model's name can be read at once.
_LONGEST_INLINE = 1000


def write(model: Any, stream: BinaryIO) -> None:
    with zipfile.ZipFile(stream, "w") as archive:

        def add(name: str, data: bytes) -> dict[str, str]:
            # A fixed date, so that the same model is always the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=3)
            return {"file": name}

        def describe(value: Any, layout: Any, path: str) -> Any:
            if isinstance(layout, Part):
                values = value if isinstance(value, dict) else vars(value)
                return {
                    name: describe(values[name], each, f"{path}/{name}".lstrip("/"))
                    for name, each in layout.layout.items()
                }
            if isinstance(layout, Shape):
                packed = io.BytesIO()
                narrow = value.astype(np.int32) if value.dtype == np.int64 else value
                np.save(packed, narrow, allow_pickle=False)
                return add(f"{path}.npy", packed.getvalue())
            if isinstance(layout, Items) and isinstance(layout.item, Part):
                return [describe(item, layout.item, path) for item in value]
            if isinstance(layout, Items) and len(value) > _LONGEST_INLINE:
                text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
                return add(f"{path}.json", text.encode(errors="backslashreplace"))
            return value

        described = describe(model, schema.model_layout(model.settings), "")
        described["settings"] = schema.settings_as_json(model.settings)
        manifest = {"format": schema.FORMAT, "version": schema.VERSION, "model": described}
        add(schema.MANIFEST, json.dumps(manifest, indent=1).encode())
