"""How to judge a classifier: everything reduces to four counts, and a metric is a function of them.

The names in `__all__` are the public surface. The submodules are private.
"""

from importlib import import_module
from typing import Any

from . import examples
from .arithmetic import METRICS as _METRICS
from .arithmetic import Costs, Counts, interval

# These load on first use, so that importing the package costs no NumPy, matplotlib or widgets.
_LATER = {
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
_HOMES = {name: module for module, names in _LATER.items() for name in names}
globals().update(_METRICS)
__all__ = ["Counts", "Costs", "interval", "examples", *_METRICS, *_HOMES]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'clfteach' has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
