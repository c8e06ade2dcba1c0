import ast
import subprocess
import sys

import clfteach as ct

from .helpers import ROOT

SOURCES = sorted((ROOT / "clfteach").rglob("*.py"))
LAYERS = ["markup", "arithmetic", "sources", "examples", "views", "practice", "widgets", "command"]
# fmt: off
PROMISED = {
    "Counts", "Costs", "Scores", "Matrix", "examples", "interval",
    "accuracy", "tnr", "precision", "recall", "f1",
    "fpr", "fnr", "npv", "prevalence", "balanced_accuracy", "mcc",
    "read_counts", "read_scores", "read_matrix", "compare", "plot",
    "explore", "explore_f1", "explore_prevalence", "explore_sampling",
    "check", "challenge", "quiz", "progress", "worksheets", "class_report",
}
# fmt: on


def test_public_names_exist_and_are_in_the_reference():
    assert set(ct.__all__) == PROMISED
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    assert [name for name in PROMISED if not hasattr(ct, name) or f"`{name}" not in reference] == []


def test_importing_loads_no_heavy_library():
    code = "import sys, clfteach as ct; ct.compare({'a': ct.examples.churn}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pandas", "matplotlib", "ipywidgets"} & set(loaded)


def test_imports_run_one_way():
    for path in SOURCES:
        *folders, _ = path.relative_to(ROOT / "clfteach").parts
        layer = folders[0] if folders else path.stem
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if layer in LAYERS and isinstance(node, ast.ImportFrom) and node.level > len(folders):
                used = (node.module or node.names[0].name).split(".")[0]
                assert LAYERS.index(used) < LAYERS.index(layer), f"{path} imports {used}"
