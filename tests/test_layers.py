"""The import rules of docs/architecture.md."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PATHS = [ROOT / "app.py", *ROOT.glob("pages/*.py"), *ROOT.glob("cltc/**/*.py")]
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for path in PATHS
}
# Each may import only those before it. The command line stands beside the app.
BASE = ["errors", "limits", "progress", "atomic", "samples"]
SHARED = [*BASE, "lang", "readers", "model", "analysis", "render"]
ALLOWED = {
    **{layer: SHARED[: place + 1] for place, layer in enumerate(SHARED)},
    "ui": [*SHARED, "ui", "streamlit"],
    "pages": [*SHARED, "ui", "streamlit"],
    "app": ["ui", "streamlit"],
    "launch": [*SHARED, "ui", "streamlit"],
    "cli": [*SHARED, "cli", "launch"],
    "estimators": SHARED,
    "frames": SHARED,
    "notebook": SHARED,
    "__init__": [*SHARED, "estimators", "frames", "notebook"],
    "__main__": ["cli"],
}
# The attributes of a model that hold its arrays.
STORAGE = {
    "pairs",
    "lexicon",
    "vocabulary",
    "translators",
    "word_vectors",
    "learned",
    "classifiers",
    "source_counts",
    "log_phi",
    "topic_given_class",
}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "Relative imports would slip past this test"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layer_of(name):
    package, *rest = name.split(".")
    if package == "cltc":
        return rest[0] if rest else "__init__"
    return package if package in ("app", "streamlit", "pages", "tests", "benchmarks") else None


def circle(trees):
    def module(name):
        options = (
            name,
            f"{name}.__init__",
            *(name.rpartition(".")[0] + s for s in ("", ".__init__")),
        )
        return next((each for each in options if each in trees), None)

    graph = {name: set(map(module, imports(tree))) - {None} for name, tree in trees.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]


def storage_used(tree):
    return {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr in STORAGE
        and ast.unparse(node.value).endswith(("model", "topics"))
    }


def test_the_checks_notice_what_they_forbid():
    tree = ast.parse("import streamlit\ndef f():\n from cltc import ui\n chosen.model.pairs.sizes")
    assert set(map(layer_of, imports(tree))) == {"streamlit", "ui"}
    assert storage_used(tree) == {"pairs"}
    assert circle({"p.a": ast.parse("from p import b"), "p.b": ast.parse("from p.a import x")})


@pytest.mark.parametrize("layer", ALLOWED)
def test_imports_run_one_way(layer):
    assert set(map(layer_of, TREES)) == set(ALLOWED)
    for name, tree in TREES.items():
        if layer_of(name) == layer:
            assert set(map(layer_of, imports(tree))) <= {None, *ALLOWED[layer]}, name


def test_no_imports_run_in_a_circle():
    assert not circle(TREES)


def test_the_app_does_not_reach_into_the_models_arrays():
    shown = {name: tree for name, tree in TREES.items() if layer_of(name) in ("ui", "pages")}
    assert not {name: used for name, tree in shown.items() if (used := storage_used(tree))}
