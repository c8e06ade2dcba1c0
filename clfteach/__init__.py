"""How to judge a classifier: everything reduces to four counts, and a metric is a function of them.

The names in `__all__` are the public surface. The submodules are private.
"""

from importlib import import_module
from typing import Any

# Each name loads on first use, so a program pays only for the libraries it needs.
_NAMES = {
    "arithmetic": ["Counts", "Costs", "interval"],
    "arithmetic.metrics": [
        *("accuracy", "tnr", "precision", "recall", "f1"),
        *("fpr", "fnr", "npv", "prevalence", "balanced_accuracy", "mcc"),
    ],
    "arithmetic.scores": ["Scores"],
    "arithmetic.matrix": ["Matrix"],
    "sources.files": ["read_counts", "read_scores", "read_matrix"],
    "views.comparison": ["compare"],
    "views.figures": ["plot"],
    "practice.checking": ["check"],
    "practice.reports": ["progress", "class_report"],
    "practice.sheets": ["worksheets"],
    "widgets.explore": ["explore", "explore_f1", "explore_prevalence", "explore_sampling"],
    "widgets.challenge": ["challenge"],
    "widgets.quiz": ["quiz"],
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names}
__all__ = ["examples", *_HOMES]


def __getattr__(name: str) -> Any:
    if name == "examples":
        return import_module(".examples", __name__)
    if name not in _HOMES:
        raise AttributeError(f"module 'clfteach' has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
