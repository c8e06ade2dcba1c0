"""How far a metric could be from its true value, given the size of the test set."""

from .counts import Counts, require_counts
from .metric import AnyMetric
from .own_metrics import as_metric


def interval(metric: AnyMetric, counts: Counts, level: float = 0.95) -> tuple[float, float]:
    """The range (low, high) in which a metric's true value may well lie.

    A share of cases gets Wilson's interval, and F1 gets one derived from it. A likelihood ratio
    gets the log interval, unless a zero count makes it 0 or infinite. Both ends are NaN then, and
    where the metric is undefined. The counts must be of real cases: on those from
    `Counts.from_rates`, whose total is invented, an interval means nothing.

    >>> low, high = ct.interval(ct.tnr, ct.examples.churn)
    >>> round(low, 3), round(high, 3)
    (0.018, 0.404)
    """
    metric = as_metric(metric)
    if metric.interval_recipe is None:
        have_one = "Shares of cases, such as recall, have one, and so do F1, LR+ and LR−."
        raise ValueError(f"{metric.name} has no interval. {have_one}")
    return metric.interval_recipe(require_counts(counts), level)
