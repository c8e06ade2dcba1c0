"""What a threshold traces as it moves: the points behind both the live and the saved charts."""

from itertools import pairwise

import numpy as np

from ..arithmetic import Metric, fpr, precision, recall
from ..arithmetic.scores import Scores
from .chart import Pair


def spread(scores: Scores, most: int) -> list[int]:
    """Indices of thresholds that cross both classes evenly. All of them, if there are few."""
    last = len(scores._thresholds) - 1
    steps = set(range(last + 1)) if last <= most else {0, last - 1, last}
    for found in (scores._tp[::-1], scores._fp[::-1]):
        steps.update((last - found.searchsorted(np.linspace(0, found[-1], most // 2))).tolist())
    return sorted(steps)


def curves(scores: Scores, most: int) -> dict[tuple[Metric, Metric], list[Pair]]:
    """The ROC curve, and the precision-recall staircase whose area is the average precision."""
    steps = spread(scores, most)
    alarms, found, right = (scores._curve(m, steps).tolist() for m in (fpr, recall, precision))
    stairs = [(x, y) for tread, y in zip(pairwise(found), right, strict=False) for x in tread]
    return {(fpr, recall): list(zip(alarms, found, strict=True)), (recall, precision): stairs}


def calibration(scores: Scores) -> list[tuple[float, float, int]]:
    """For each fifth of the 0 to 1 scale: the mean score, the share positive, and the cases."""
    values, positives = scores._thresholds[:-1], -np.diff(scores._tp)
    cases, bins = positives - np.diff(scores._fp), np.digitize(values, [0.2, 0.4, 0.6, 0.8])
    sums = (np.bincount(bins, weights).tolist() for weights in (values * cases, positives, cases))
    points = [(score / n, found / n, int(n)) for score, found, n in zip(*sums, strict=True) if n]
    return points if 0 <= values[0] <= values[-1] <= 1 else []
