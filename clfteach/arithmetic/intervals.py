"""How far a metric could be from its true value, given the size of the test set."""

import math
from statistics import NormalDist

from .counts import Counts, real_number, require_counts
from .metric import AnyMetric, Ratio, as_metric


def interval(metric: AnyMetric, counts: Counts, level: float = 0.95) -> tuple[float, float]:
    """The Wilson interval (low, high) of a ratio metric. Both are NaN where it is undefined."""
    if not isinstance(metric, Ratio):
        name = as_metric(metric).name
        raise ValueError(f"{name} has no interval. Only ratios, such as recall or F1, have one.")
    if not 0 < real_number(level, "level") < 1:
        raise ValueError(f"level must lie between 0 and 1, such as 0.95, not {level}.")
    part, whole = metric.cases(require_counts(counts))
    if whole == 0:
        return math.nan, math.nan
    z = NormalDist().inv_cdf((1 + level) / 2)
    centre = (part + z**2 / 2) / (whole + z**2)
    margin = z * math.sqrt(part * (whole - part) / whole + z**2 / 4) / (whole + z**2)
    ends = (centre - margin if part else 0.0, centre + margin if part < whole else 1.0)
    # F1 counts TP twice, so it is 2J / (1 + J), where J = TP / (TP + FP + FN) is a true share.
    weight = metric.above.count(metric.above[0])
    low, high = (weight * j / (1 + (weight - 1) * j) for j in ends)
    return low, high
