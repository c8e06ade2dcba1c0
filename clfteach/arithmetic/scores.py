"""A model's scores, held as the four counts at every distinct threshold."""

import math
from types import SimpleNamespace
from typing import Any

import numpy as np

from ..markup import listing, number
from .counts import Counts, headline, real_number
from .labels import CHUNK, MISSING, Array, as_column, encode, refuse_gaps, spelling, split
from .metric import AnyMetric, Metric, as_metric


def _as_numbers(column: Array) -> Array:
    try:
        if column.dtype.kind not in "biuf":
            column = np.array([math.nan if spelling(v) in MISSING else float(v) for v in column])
    except (TypeError, ValueError):
        sample = listing(column[:9].tolist())
        raise ValueError(f"Give one number for each case as its score, not {sample}.") from None
    refuse_gaps(~np.isfinite(column), "Scores are missing or infinite")
    return column


class Scores:
    """Actual labels with a score each. A score at or above the threshold is called positive."""

    def __init__(self, actual: Any, values: Any, *, positive: object = None, items: str = "cases"):
        names, (really,) = split(positive, encode(actual, "actual"))
        values = _as_numbers(as_column(values, "values", len(really)))
        if not len(values):
            raise ValueError("There are no cases. Give at least one label and its score.")
        self._story = {**names, "items": items}
        # A float32 0.7 is just under 0.7, yet it should pass a threshold of 0.7.
        self._as_score = np.float32 if values.dtype == np.float32 else np.float64

        # Sorting each class and then merging is several times quicker than one argsort.
        merged = np.concatenate([values.compress(really), values.compress(~really), [math.inf]])
        positives = np.count_nonzero(really)
        merged[:positives].sort()
        merged[positives:].sort()
        order = merged.argsort(kind="stable")
        merged, is_positive = merged.take(order), order < positives
        rises = np.concatenate([[True], merged[1:] != merged[:-1]])
        first_of_tie = slice(None) if rises.all() else rises  # with no ties, nothing is copied

        # Every distinct score, rising, and then infinity, where nothing is called positive.
        self._thresholds = merged[first_of_tie]
        self._tp = is_positive[::-1].cumsum(dtype=np.int32)[::-1][first_of_tie]
        self._fp = np.arange(len(values), -1, -1, dtype=np.int32)[first_of_tie] - self._tp

    def at(self, threshold: float) -> Counts:
        """The counts when every score at or above `threshold` is called positive."""
        step = self._thresholds.searchsorted(self._as_score(real_number(threshold, "threshold")))
        tp, fp = self._tp[step], self._fp[step]
        return Counts(tp=tp, fp=fp, fn=self._tp[0] - tp, tn=self._fp[0] - fp, **self._story)

    def _curve(self, metric: Metric, steps: Any) -> Any:
        """A metric at some of the thresholds, picked by a slice or by their indices."""
        if not metric.takes_arrays:
            return [metric(self.at(threshold)) for threshold in self._thresholds[steps]]
        tp, fp = self._tp[steps].astype(float), self._fp[steps].astype(float)
        four_arrays = SimpleNamespace(tp=tp, fp=fp, fn=self._tp[0] - tp, tn=self._fp[0] - fp)
        with np.errstate(invalid="ignore"):
            return metric.compute(four_arrays)

    def best(self, metric: AnyMetric) -> float:
        """The best threshold for a metric: the highest among equals, and inf for "call none"."""
        metric, merit = as_metric(metric), np.empty(len(self._thresholds))
        for start in range(0, len(merit), CHUNK):  # in chunks, to keep memory small
            merit[start : start + CHUNK] = self._curve(metric, slice(start, start + CHUNK))
        top = float((np.fmin if metric.better == "lower" else np.fmax).reduce(merit))
        if math.isnan(top):
            reason = metric.why_undefined(self.at(-math.inf))
            raise ValueError(f"{metric.name} is undefined at every threshold: {reason}.")
        noise = abs(top) * 1e-15 if math.isfinite(top) else 0
        equals = np.flatnonzero((top - noise <= merit) & (merit <= top + noise))
        return float(self._thresholds[equals[-1]])

    @property
    def roc_auc(self) -> float:
        """The chance that a positive case outscores a negative one, with a tie counting half."""
        pairs = int(self._tp[0]) * int(self._fp[0])
        widths, heights = self._fp[:-1] - self._fp[1:], self._tp[:-1] + self._tp[1:]
        twice_area = np.einsum("i,i", widths, heights, dtype=np.int64)
        return int(twice_area) / (2 * pairs) if pairs else math.nan

    @property
    def average_precision(self) -> float:
        """The precision at which each positive case is first found, averaged over them."""
        tp, fp, found = self._tp[:-1], self._fp[:-1], -np.diff(self._tp)
        return float((found * (tp / (tp + fp))).sum() / tp[0]) if tp[0] else math.nan

    def _doubt(self) -> str:
        if math.isnan(self.roc_auc):
            return "Only one class is present, so there is no ROC curve and AUC is undefined."
        if set(self._thresholds[:4]) <= {0, 1, math.inf}:
            return "The only scores are 0 and 1. These are probably predicted labels, not scores."
        if self.roc_auc < 0.4:
            return "AUC is far below 0.5. These are probably the scores of the other class."
        return ""

    def __repr__(self) -> str:
        areas = f"AUC {number(self.roc_auc)} · average precision {number(self.average_precision)}"
        return f"Scores of {headline(self.at(math.inf))} · {areas}\n{self._doubt()}".strip()
