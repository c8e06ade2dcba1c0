"""Goals to reach in the explorer, and how they are read from TOML."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ..arithmetic.aliases import ALIASES
from ..arithmetic.costs import Costs
from ..arithmetic.counts import Counts
from ..arithmetic.metric import Metric
from ..arithmetic.metrics import METRICS
from ..arithmetic.selection import chosen
from ..arithmetic.uncertainty import interval
from ..arithmetic.validation import real_number
from ..writing.formats import listing
from .cell_counts import CELL_COUNTS
from .entries import Entry

T = TypeVar("T")
Comparison = Callable[[float, float], bool]
COMPARISONS: dict[str, Comparison] = {
    "above": operator.gt,
    "below": operator.lt,
    "at": math.isclose,
}
# What stands for a question's id, in the progress file.
GOAL_ID = "goal"


class LowEnd(Metric):
    """The low end of a rate's 95% interval."""

    is_rate = True
    better = "neither"

    def __init__(self, rate: Metric) -> None:
        self._rate = rate
        self.name = f"{rate.name}, low end"
        self.asks = f"How low could the true {rate.name} be, going by its 95% interval?"

    def __call__(self, counts: Counts) -> float:
        low, _ = interval(self._rate, counts)
        return low


LOW_ENDS = {f"{key}_low": LowEnd(rate) for key, rate in METRICS.items() if rate.proportion}
SHOWABLE: dict[str, Metric] = {**METRICS, **ALIASES, **LOW_ENDS}


class Condition(NamedTuple):
    figure: Metric
    comparison: Comparison
    bound: float

    def holds(self, counts: Counts) -> bool:
        return self.comparison(self.figure(counts), self.bound)


@dataclass(frozen=True)
class Challenge:
    name: str
    lesson: str
    goal: str
    moral: str
    start: Counts
    shown: list[Metric]
    conditions: list[Condition]
    is_free: bool  # whether the class sizes may change
    moves_a_threshold: bool

    def is_met(self, counts: Counts) -> bool:
        has_moved = counts != self.start
        return has_moved and all(condition.holds(counts) for condition in self.conditions)


def read_challenge(name: str, entry: Entry) -> Challenge:
    keys = ["lesson", "goal", "moral", "start", "costs", "show", "free", "threshold"]
    entry.allow_only([*keys, *COMPARISONS])
    costs = _read_costs(entry.table("costs")) if "costs" in entry.values else None
    return Challenge(
        name=name,
        lesson=entry.optional("lesson", str, ""),
        goal=entry.required("goal", str),
        moral=entry.optional("moral", str, ""),
        start=_read_counts(entry.table("start")),
        shown=chosen(_read_metrics(entry), costs),
        conditions=_read_conditions(entry, costs),
        is_free=entry.optional("free", bool, False),
        moves_a_threshold=entry.optional("threshold", bool, False),
    )


def _read_counts(entry: Entry) -> Counts:
    return _built(Counts, entry, ["tp", "fp", "fn", "tn"], ["positive", "negative", "items"])


def _read_costs(entry: Entry) -> Costs:
    return _built(Costs, entry, ["fp", "fn"], ["unit"])


def _built(make: Callable[..., T], entry: Entry, required: list[str], optional: list[str]) -> T:
    """Make a value from a table whose keys are its arguments."""
    entry.allow_only([*required, *optional])
    for key in required:
        if key not in entry.values:
            entry.refuse(f"{key} is missing. Add it, as a number.")
    try:
        return make(**entry.values)
    except (TypeError, ValueError) as error:
        entry.refuse(str(error))


def _read_metrics(entry: Entry) -> list[Metric] | None:
    if "show" not in entry.values:
        return None
    names = [str(name) for name in entry.optional("show", list, [])]
    for name in names:
        if name not in SHOWABLE:
            entry.refuse(f"show has {name!r}. Choose from {listing([*METRICS, *ALIASES], 30)}.")
    return [SHOWABLE[name] for name in names]


def _read_conditions(entry: Entry, costs: Costs | None) -> list[Condition]:
    figures: dict[str, Metric] = {**SHOWABLE, **CELL_COUNTS}
    if costs:
        figures["cost"] = costs
    conditions = []
    for side, comparison in COMPARISONS.items():
        bounds = entry.table(side)
        bounds.allow_only(figures)
        for key in bounds.values:
            conditions.append(
                Condition(figures[key], comparison, _bound(bounds, key, figures[key]))
            )
    if not conditions:
        entry.refuse("it has no condition. Add one, such as above = { recall = 0.9 }.")
    return conditions


def _bound(bounds: Entry, key: str, figure: Metric) -> float:
    try:
        if figure.is_rate:
            return real_number(bounds.values[key], f"{key}, being a share,", 0, 1)
        return real_number(bounds.values[key], key)
    except (TypeError, ValueError) as error:
        bounds.refuse(str(error))
