"""A model's scores, from which any threshold gives four counts."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ..writing.formats import number
from .classes import split
from .columns import as_scores, check_order
from .counts import NO_STORY, Counts, headline
from .labels import encode
from .limits import Bounds, allowed_steps, read_limits
from .metric import AnyMetric
from .own_metrics import as_ranking
from .sweep import Sweep, sweep
from .validation import real_number


class Scores:
    """Actual labels with a score each. A score at or above the threshold is called positive.

    >>> scores = ct.Scores(["ill", "well", "ill"], [0.9, 0.6, 0.4], positive="ill")
    >>> scores.at(0.5)
    Counts(tp=1, fp=1, fn=1, tn=0, positive='ill', negative='well', items='cases')
    """

    def __init__(
        self,
        actual: Iterable[object],
        values: Iterable[object],
        *,
        positive: object = None,
        items: str = "cases",
    ) -> None:
        check_order(actual, values, "values")
        sides = split(positive, encode(actual, "actual"))
        (is_positive,) = sides.is_positive
        numbers = as_scores(values, len(is_positive))
        if len(numbers) == 0:
            raise ValueError("There are no cases. Give at least one label and its score.")
        self._story = replace(
            NO_STORY, positive=sides.positive, negative=sides.negative, items=items
        )
        # A float32 0.7 is just under 0.7, yet it should pass a threshold of 0.7, as in NumPy.
        self._as_score = numbers.dtype.type if numbers.dtype.kind == "f" else np.float64
        self._sweep = sweep(numbers, is_positive)

    def at(self, threshold: float) -> Counts:
        """The counts when every score at or above `threshold` is called positive.

        >>> ct.examples.doodad_scores().at(0.9355) == ct.examples.doodads
        True
        """
        with np.errstate(over="ignore"):  # to a float16, a million is as good as infinity
            cut = self._as_score(real_number(threshold, "threshold"))
        step = self._sweep.thresholds.searchsorted(cut)
        tp = int(self._sweep.tp[step])
        fp = int(self._sweep.fp[step])
        fn = self._sweep.positives - tp
        tn = self._sweep.negatives - fp
        return replace(self._story, tp=tp, fp=fp, fn=fn, tn=tn)

    def best(self, metric: AnyMetric, *, at_least: Bounds = None, at_most: Bounds = None) -> float:
        """The best threshold for a metric, among those that keep other metrics within bounds.

        It is the highest among equals, and inf if the best is to call no case positive. Under
        bounds, a lower equal is preferred if it finds more with no more false positives.

        >>> scores = ct.Scores([1, 0, 1, 0], [0.9, 0.6, 0.4, 0.1], positive=1)
        >>> scores.best(ct.precision)
        0.9
        >>> scores.best(ct.precision, at_least={ct.recall: 0.99})
        0.4
        """
        metric = as_ranking(metric)
        limits = read_limits("at_least", at_least) + read_limits("at_most", at_most)
        values = self._sweep.all_values(metric)
        if limits:
            values[~allowed_steps(self._sweep, limits)] = math.nan
        better_of_two = np.fmin if metric.better == "lower" else np.fmax  # both skip NaN
        top = float(better_of_two.reduce(values))
        if math.isnan(top) and limits:
            wanted = " and ".join(map(str, limits))
            raise ValueError(f"{metric.name} is undefined at every threshold that gives {wanted}.")
        if math.isnan(top):
            reason = metric.why_undefined(self.at(-math.inf))
            raise ValueError(f"{metric.name} is undefined at every threshold: {reason}.")
        noise = abs(top) * 1e-15 if math.isfinite(top) else 0
        equals = np.flatnonzero((top - noise <= values) & (values <= top + noise))
        step = equals[-1]
        if limits:
            # Precision can be 100% at many thresholds. Miss no case for nothing.
            step = equals[self._sweep.fp[equals] == self._sweep.fp[step]][0]
        return float(self._sweep.thresholds[step])

    @property
    def roc_auc(self) -> float:
        """The chance that a positive case outscores a negative one, with a tie counting half.

        >>> ct.Scores([1, 0, 1, 0], [0.9, 0.6, 0.4, 0.1], positive=1).roc_auc
        0.75
        """
        pairs = self._sweep.positives * self._sweep.negatives
        if pairs == 0:
            return math.nan
        # The area under the ROC curve, as trapezoids measured in whole cases.
        widths = self._sweep.fp[:-1] - self._sweep.fp[1:]
        twice_the_heights = self._sweep.tp[:-1] + self._sweep.tp[1:]
        twice_the_area = np.einsum("i,i", widths, twice_the_heights, dtype=np.int64)
        return int(twice_the_area) / (2 * pairs)

    @property
    def average_precision(self) -> float:
        """The precision at which each positive case is first found, averaged over them.

        >>> ct.Scores([1, 0, 0, 1], [0.9, 0.6, 0.4, 0.1], positive=1).average_precision
        0.75
        """
        if self._sweep.positives == 0:
            return math.nan
        tp = self._sweep.tp[:-1]
        fp = self._sweep.fp[:-1]
        newly_found = -np.diff(self._sweep.tp)
        return float((newly_found * (tp / (tp + fp))).sum() / self._sweep.positives)

    def __repr__(self) -> str:
        areas = f"AUC {number(self.roc_auc)} · average precision {number(self.average_precision)}"
        return f"Scores of {headline(self.at(math.inf))} · {areas}\n{doubt(self)}".strip()


def sweep_of(scores: Scores) -> Sweep:
    """The arrays behind some scores, for the rest of the arithmetic."""
    return scores._sweep


def doubt(scores: Scores) -> str:
    """What is probably wrong with these scores, if anything."""
    if math.isnan(scores.roc_auc):
        return "Only one class is present, so there is no ROC curve and AUC is undefined."
    if set(scores._sweep.thresholds[:4]) <= {0, 1, math.inf}:
        return "The only scores are 0 and 1. These are probably predicted labels, not scores."
    lowest, highest = scores._sweep.thresholds[[0, -2]]
    if lowest >= 0.5 and highest <= 1 and scores.roc_auc < 0.9:
        return (
            "No score is under 0.5. These are probably the confidence in whichever class was "
            "predicted. If so, use 1 − score wherever the negative class was predicted."
        )
    if scores.roc_auc < 0.4:
        return "AUC is far below 0.5. These are probably the scores of the other class."
    return ""
