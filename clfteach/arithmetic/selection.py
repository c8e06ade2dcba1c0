"""Which metrics a view shows."""

from collections.abc import Iterable, Sequence

from .costs import Costs
from .metric import AnyMetric, Metric
from .metrics import CORE
from .own_metrics import as_ranking

Metrics = Iterable[AnyMetric] | None


def chosen(
    metrics: Metrics, costs: Costs | None = None, usual: Sequence[Metric] = CORE
) -> list[Metric]:
    """The metrics asked for, or else the usual ones, and then the cost."""
    if callable(metrics) or isinstance(metrics, str):
        raise TypeError("metrics must be a list, such as metrics=[ct.recall].")
    if costs is not None and not isinstance(costs, Costs):
        raise TypeError(f"costs must be made with Costs(fp=, fn=), not given as {costs!r}.")
    if metrics is None:
        metrics = usual
    shown = [as_ranking(metric) for metric in metrics]
    if costs is not None and costs not in shown:
        shown.append(costs)
    return shown
