"""The eleven metrics, built from their definitions in data/metrics.toml."""

from collections.abc import Iterable
from typing import Any

from ..markup import load
from .costs import Costs
from .metric import AnyMetric, Metric, Ratio, as_metric


def _balanced_accuracy(c: Any) -> Any:
    # Over one denominator, so that there is a single rounding.
    positives, negatives = c.tp + c.fn, c.tn + c.fp
    return (c.tp * negatives + c.tn * positives) / (2 * positives * negatives)


def _mcc(c: Any) -> Any:
    # Dividing before the root keeps a perfect model at exactly 1, however large the counts.
    agreement = c.tp * c.tn - c.fp * c.fn
    margins = (c.tp + c.fp) * (c.tp + c.fn) * (c.tn + c.fp) * (c.tn + c.fn)
    sign = 2 * (agreement >= 0) - 1
    return sign * (agreement**2 / margins) ** 0.5


_FORMULAS = {"balanced_accuracy": _balanced_accuracy, "mcc": _mcc}
METRICS = {
    key: Metric(compute=_FORMULAS[key], **entry) if key in _FORMULAS else Ratio(**entry)
    for key, entry in load("metrics").items()
}
CORE = [METRICS[key] for key in ("accuracy", "tnr", "precision", "recall", "f1")]
accuracy, tnr, precision, recall, f1 = CORE
fpr, fnr, npv, prevalence = (METRICS[key] for key in ("fpr", "fnr", "npv", "prevalence"))
balanced_accuracy, mcc = METRICS["balanced_accuracy"], METRICS["mcc"]
Metrics = Iterable[AnyMetric] | None


def chosen(metrics: Metrics, costs: Costs | None = None, usual: Metrics = None) -> list[Metric]:
    """What a view shows: the metrics asked for, or its usual ones, and then the cost."""
    if callable(metrics) or isinstance(metrics, str):
        raise TypeError("metrics must be a list, such as metrics=[ct.recall].")
    if costs is not None and not isinstance(costs, Costs):
        raise TypeError(f"costs must be made with Costs(fp=, fn=), not given as {costs!r}.")
    shown = [as_metric(metric) for metric in ((usual or CORE) if metrics is None else metrics)]
    return shown if costs is None or costs in shown else [*shown, costs]
