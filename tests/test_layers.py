"""The import rule of docs/architecture.md."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Each may import only those before it. The command line stands beside the app.
SHARED = ["errors", "limits", "progress", "samples", "lang", "readers", "model", "analysis"]
ALLOWED = {
    **{layer: SHARED[: place + 1] for place, layer in enumerate(SHARED)},
    "render": [*SHARED, "render"],
    "ui": [*SHARED, "render", "ui", "streamlit"],
    "pages": [*SHARED, "render", "ui", "streamlit"],
    "app": ["ui", "streamlit"],
    "launch": [*SHARED, "ui", "streamlit"],
    "cli": [*SHARED, "render", "cli", "launch"],
    "estimators": SHARED,
    "__init__": [*SHARED, "estimators"],
    "__main__": ["cli"],
}


def imported_layers(source):
    for node in ast.walk(ast.parse(source)):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "Relative imports would slip past this test"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        for package, *rest in (name.split(".") for name in names):
            if package == "cltc":
                yield rest[0] if rest else "__init__"
            elif package in ("streamlit", "pages", "tests", "benchmarks"):
                yield package


def test_imports_are_found_wherever_they_stand():
    source = "import streamlit as st\ndef f():\n from cltc import ui\n from cltc.model import x"
    assert set(imported_layers(source)) == {"streamlit", "ui", "model"}


@pytest.mark.parametrize("layer", ALLOWED)
def test_imports_run_one_way(layer):
    paths = [ROOT / "app.py", *ROOT.glob("pages/*.py"), *ROOT.glob("cltc/**/*.py")]
    layers = {
        path: next(part for part in path.relative_to(ROOT).with_suffix("").parts if part != "cltc")
        for path in paths
    }
    assert set(layers.values()) == set(ALLOWED)
    for path in (path for path in paths if layers[path] == layer):
        assert set(imported_layers(path.read_text(encoding="utf-8"))) <= set(ALLOWED[layer]), path
