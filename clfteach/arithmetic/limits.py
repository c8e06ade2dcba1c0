"""Rules that a threshold must obey, such as a recall of at least 99%."""

import math
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .metric import Metric
from .own_metrics import as_metric
from .sweep import Floats, Sweep
from .validation import real_number

# Metrics or functions of Counts, each with its bound.
Bounds = Mapping[Any, float] | None
Mask = NDArray[np.bool_]
Side = Literal["at_least", "at_most"]
# So that three errors at 0.1 come within a budget of 0.3.
NOISE = 1e-14


class Limit(NamedTuple):
    metric: Metric
    side: Side
    bound: float

    def room(self, values: Floats) -> Floats:
        """By how much each value obeys the limit. It is negative where one does not."""
        return values - self.bound if self.side == "at_least" else self.bound - values

    def __str__(self) -> str:
        side = self.side.replace("_", " ")
        return f"{self.metric.name} {side} {self.metric.format(self.bound)}"


def read_limits(side: Side, bounds: Bounds) -> list[Limit]:
    if bounds is None:
        return []
    if not isinstance(bounds, Mapping):
        raise TypeError(f"{side} pairs metrics with bounds, as in {side}={{ct.recall: 0.9}}.")
    limits = []
    for given, bound in bounds.items():
        metric = as_metric(given)
        if metric.is_rate:
            bound = real_number(bound, f"The bound on {metric.name}, being a share,", 0, 1)
        elif math.isinf(real_number(bound, f"The bound on {metric.name}")):
            raise ValueError(f"The bound on {metric.name} is infinite. For no limit, leave it out.")
        limits.append(Limit(metric, side, float(bound)))
    return limits


def allowed_steps(sweep: Sweep, limits: list[Limit]) -> Mask:
    """Which thresholds obey every limit. An undefined value obeys none."""
    allowed = np.ones(len(sweep.thresholds), bool)
    for place, limit in enumerate(limits):
        values = np.where(allowed, sweep.all_values(limit.metric), math.nan)
        allowed &= limit.room(values) >= -NOISE * abs(limit.bound)
        if not allowed.any():
            wanted = " and ".join(map(str, limits[: place + 1]))
            proviso = ", keeping to the rest" if place > 0 else ""
            nearest = _nearest(sweep, limit, values, proviso)
            raise ValueError(f"No threshold gives {wanted}. {nearest}")
    return allowed


def _nearest(sweep: Sweep, limit: Limit, values: Floats, proviso: str) -> str:
    room = limit.room(values)
    name = limit.metric.name
    if np.isnan(room).all():
        return f"{name} is undefined at every threshold{proviso}."
    step = np.flatnonzero(room == np.nanmax(room))[-1]
    threshold = float(sweep.thresholds[step])
    meaning = ", which calls no case positive" if math.isinf(threshold) else ""
    return (
        f"The nearest that can be had{proviso}: {name} {limit.metric.format(float(values[step]))}, "
        f"at a threshold of {threshold}{meaning}."
    )
