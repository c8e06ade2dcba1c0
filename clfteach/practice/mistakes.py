"""The likely wrong ways to compute a metric, derived from its definition."""

import math
from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from ..arithmetic import CELLS, METRICS, Costs, Counts, Metric, Ratio
from ..arithmetic.metrics import balanced_accuracy, f1, fpr, precision, recall, tnr
from ..markup import load, rounded
from .answers import same

SAY = load("feedback")
# Four different primes: two metrics that agree here have the same formula.
TELLING = Counts(tp=101, fp=23, fn=7, tn=59)
# "How many false negatives?" is checked like any other metric.
CELL_COUNTS = {
    c: Metric(name=c.upper(), asks=SAY[c], written=f"{{{c}}}", compute=attrgetter(c), is_rate=False)
    for c in CELLS
}


class Mistake(NamedTuple):
    message: str
    value: Callable[[Counts], float]


def mistakes(metric: Metric, story: Counts) -> list[Mistake]:
    """Other methods, likeliest first. One that amounts to another metric names that metric."""
    crossed = SAY.get(f"crossed_{metric.name.lower()}", SAY["crossed"])
    slips = [Mistake(crossed, lambda c: metric(replace(c, fp=c.fn, fn=c.fp)))]
    if isinstance(metric, Costs):
        slips.append(Mistake(SAY["only_fp"], replace(metric, fn=0)))
        slips.append(Mistake(SAY["only_fn"], replace(metric, fp=0)))
        slips.append(Mistake(SAY["unpriced"], Costs(fp=1, fn=1)))
    slips.append(Mistake(SAY["swapped"].format(story.positive), lambda c: metric(c.swapped())))
    if metric.is_rate:
        slips.append(Mistake(SAY["complement"], lambda c: 1 - metric(c)))
    if metric is f1:
        slips.append(Mistake(SAY["plain_mean"], lambda c: (precision(c) + recall(c)) / 2))
        slips.append(Mistake(SAY["single_tp"], lambda c: f1(c) / (2 - f1(c))))
    if metric is fpr:
        slips.append(Mistake(SAY["not_precision"], lambda c: 1 - precision(c)))
    if isinstance(metric, Ratio) and len(metric.above) == 1:
        slips.append(Mistake(SAY["by_total"], lambda c: metric.cases(c)[0] / (c.total or math.nan)))

    family = CELL_COUNTS if metric in CELL_COUNTS.values() else METRICS
    others = [] if isinstance(metric, Costs) else list(family.values())
    named = [Mistake(SAY["other"].format(m.name, m.question(story)), m) for m in others]
    found = []
    for message, value in slips:
        twins = [other.message for other in named if same(other.value(TELLING), value(TELLING))]
        found.append(Mistake(" ".join([message, *twins]), value))
    return [m for m in found + named if not same(m.value(TELLING), metric(TELLING))]


def rounded_early(metric: Metric, counts: Counts) -> list[float]:
    """What the right method gives when the rates that go into it are rounded first."""
    rates = {f1: (precision, recall), balanced_accuracy: (recall, tnr)}
    pairs = [[float(rounded(r(counts), n)) for r in rates.get(metric, ())] for n in (1, 2, 3, 4)]
    results = [float(rounded(metric(counts), places)) for places in (2, 3)]
    for a, b in filter(any, pairs):
        results.append(2 * a * b / (a + b) if metric is f1 else (a + b) / 2)
    return results
