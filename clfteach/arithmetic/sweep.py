"""The four counts at every threshold, as arrays."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .formula import FourValues
from .metric import Metric

Floats = NDArray[np.floating]
Steps = slice | list[int]
# How many thresholds are worked on at a time, to keep memory small.
CHUNK = 65_536


class Sweep(NamedTuple):
    """Step i calls every score from `thresholds[i]` upwards positive.

    The thresholds are the distinct scores, rising, and then infinity, where none is positive.
    """

    thresholds: Floats
    tp: NDArray[np.int32]
    fp: NDArray[np.int32]

    @property
    def positives(self) -> int:
        return int(self.tp[0])

    @property
    def negatives(self) -> int:
        return int(self.fp[0])

    def values(self, metric: Metric, steps: Steps) -> Floats:
        """A metric at some of the steps."""
        tp = self.tp[steps].astype(float)
        fp = self.fp[steps].astype(float)
        arrays = FourValues(tp=tp, fp=fp, fn=self.positives - tp, tn=self.negatives - fp)
        with np.errstate(invalid="ignore", divide="ignore"):
            return np.asarray(metric.over_arrays(arrays), dtype=float)

    def all_values(self, metric: Metric) -> Floats:
        values = np.empty(len(self.thresholds))
        for start in range(0, len(values), CHUNK):
            chunk = slice(start, start + CHUNK)
            values[chunk] = self.values(metric, chunk)
        return values


def sweep(scores: Floats, is_positive: NDArray[np.bool_]) -> Sweep:
    rising, is_positive = _in_rising_order(scores, is_positive)
    positives_from_here = is_positive[::-1].cumsum(dtype=np.int32)[::-1]
    cases_from_here = np.arange(len(scores), -1, -1, dtype=np.int32)
    every_case = Sweep(rising, tp=positives_from_here, fp=cases_from_here - positives_from_here)

    # Tied scores cross a threshold together, so only the first of each tie is a step.
    starts_a_tie = np.concatenate([[True], rising[1:] != rising[:-1]])
    if starts_a_tie.all():
        return every_case
    return Sweep(rising[starts_a_tie], every_case.tp[starts_a_tie], every_case.fp[starts_a_tie])


def _in_rising_order(
    scores: Floats, is_positive: NDArray[np.bool_]
) -> tuple[Floats, NDArray[np.bool_]]:
    """The scores sorted, with infinity at the end, and which of them belong to positives."""
    # Sorting each class and then merging is several times quicker than one argsort.
    positives = np.count_nonzero(is_positive)
    both = np.concatenate([scores.compress(is_positive), scores.compress(~is_positive), [math.inf]])
    both[:positives].sort()
    both[positives:].sort()
    order = both.argsort(kind="stable")
    return both.take(order), order < positives
