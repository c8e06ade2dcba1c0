"""The ways into the live views, each with the controls it needs."""

import math
from collections.abc import Mapping
from dataclasses import replace

import ipywidgets as w

from ..arithmetic import Costs, Counts, Metric, Metrics, chosen, interval
from ..arithmetic.counts import NO_STORY, whole_number
from ..arithmetic.matrix import Matrix
from ..arithmetic.metrics import CORE, accuracy, f1, precision, prevalence, recall, tnr
from ..arithmetic.scores import Scores
from ..views.classes import folded
from ..views.comparison import named_counts
from ..views.means import means
from ..views.samples import SHAPES, samples
from ..views.thresholds import Thresholds
from ..views.tree import population
from .explorer import Explorer
from .panel import Panel, dial

PREVALENCES = (0.1, 0.2, 0.5, 1, 2, 3, 4, *range(5, 100, 5), 98, 99, 99.9)
SIZES = (10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 100_000)


def explore(
    subject: Counts | Scores | Matrix,
    *,
    metrics: Metrics = None,
    costs: Costs | None = None,
    large: bool = False,
) -> Explorer | Panel:
    """Move four counts, a threshold on Scores, or the positive class of a Matrix."""
    if isinstance(subject, Counts):
        return Explorer(subject, chosen(metrics, costs), large)
    if isinstance(subject, Scores) and not large:
        return _threshold(
            Thresholds(subject, [m for m in chosen(metrics, costs) if m != costs]), costs
        )
    if isinstance(subject, Matrix) and not (large or costs):
        shown = chosen(metrics, usual=[precision, recall, f1])
        label = w.Dropdown(options=subject.labels, description="Positive class")
        return Panel(lambda: folded(subject, shown, label.value), [label])
    raise TypeError("explore takes Counts, Scores (without large) or a Matrix (with only metrics).")


def _threshold(view: Thresholds, costs: Costs | None) -> Panel:
    box = w.FloatText(view.start, step=0.01, description="Threshold")
    if costs is None:
        return Panel(lambda: view.scene(box.value, None), dial(box, view.stops))
    fp = w.BoundedFloatText(costs.fp, max=1e15, step=1, description="Price of one FP")
    fn = w.BoundedFloatText(costs.fn, max=1e15, step=1, description="Price of one FN")

    def prices() -> Costs:
        return replace(costs, fp=fp.value, fn=fn.value)

    def go() -> None:
        box.value = view.cheapest(prices())[0]

    rows = dial(box, view.stops), [fp, fn]
    return Panel(lambda: view.scene(box.value, prices()), *rows, Go_to_lowest_cost=go)


def explore_f1() -> Panel:
    """F1, the harmonic mean of precision and recall, beside their plain mean."""
    # From 1%, since one of the two cannot be zero without the other.
    names = ("Precision %", "Recall %")
    p, r = (w.BoundedFloatText(90, min=1, step=1, description=name) for name in names)
    return Panel(lambda: means(p.value, r.value), dial(p, range(1, 101)), dial(r, range(1, 101)))


def explore_prevalence(counts: Counts) -> Panel:
    """The same model on 100,000 cases, as the positive class grows rarer or commoner."""
    if math.isnan(recall(counts) + tnr(counts)):
        raise ValueError("To hold recall and TNR, start from counts that have both classes.")
    start = min(max(round(100 * prevalence(counts), 3), PREVALENCES[0]), PREVALENCES[-1])
    box = w.BoundedFloatText(start, description="Prevalence %")
    stops = sorted({*PREVALENCES, box.value})
    return Panel(lambda: population(counts, box.value), dial(box, stops))


def explore_sampling(
    models: Mapping[str, Counts], *, metric: Metric = accuracy, size: int = 100
) -> Panel:
    """Twenty test sets of a chosen size for each of up to four models, with their intervals."""
    named, size, seeds = named_counts(models), whole_number(size, "size", 1, 10**9), [0]
    if len(named) > len(SHAPES) or not all(counts.total for counts in named.values()):
        raise ValueError(f"Give up to {len(SHAPES)} models, each with cases to draw from.")
    interval(metric, NO_STORY)  # refuses a metric that has no interval
    shown = w.Dropdown(options={m.name: m for m in [*CORE, metric]}.items(), description="Metric")
    cases = w.Dropdown(options=sorted({*SIZES, size}), value=size, description="Test set size")
    shown.value = metric
    return Panel(
        lambda: samples(named, shown.value, cases.value, seeds[-1]),
        [shown, cases],
        Draw_again=lambda: seeds.append(len(seeds)),
    )
