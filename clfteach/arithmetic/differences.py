"""How far the difference between two models could be from the one that a paired test saw.

The truth about all cases is eight shares: two actual classes, each with four ways for the two
models to be right or wrong. Truths that fit the test are drawn from a Dirichlet distribution, on
the eight counts plus half a case each. The halves allow for outcomes that happened not to occur,
which a plain bootstrap would take to be impossible.
"""

import math

import numpy as np

from .agreement import Agreement, ByClass
from .columns import Array
from .counts import Counts
from .findings import DRAWS, SEED, Finding, tails
from .formula import FourValues
from .intervals import NO_INTERVAL, Interval
from .metric import Metric
from .own_metrics import OwnMetric

HALF = 0.5


class ExpectedCounts(Counts):
    """Counts that need not be whole, to hand to a user's own function."""

    def __post_init__(self) -> None:
        """There is nothing to check."""


def difference_interval(cases: ByClass, metric: Metric, value: float, level: float) -> Interval:
    """For the first model's metric minus the second's, which came to `value`."""
    # A Dirichlet can be drawn in stages: four shares first, and then each is split by class.
    rng = np.random.RandomState(SEED)  # its stream is the same in every NumPy version
    both_classes = _draw_shares(cases.overall, rng) * cases.overall.total
    positive_part = rng.beta(
        np.add(cases.positives, HALF), np.add(cases.negatives, HALF), (DRAWS, 4)
    )
    positives = Agreement(*(both_classes * positive_part).T)
    negatives = Agreement(*(both_classes * (1 - positive_part)).T)

    first = _values(metric, positives, negatives, positives.first_right, negatives.first_right)
    second = _values(metric, positives, negatives, positives.second_right, negatives.second_right)
    return _middle(first - second, value, level)


def accuracy_difference(agreement: Agreement, level: float) -> Finding:
    """Accuracy needs only the first stage, and so only four counts."""
    shares = Agreement(*_draw_shares(agreement, np.random.RandomState(SEED)).T)
    value = (agreement.first_only - agreement.second_only) / agreement.total
    draws = np.subtract(shares.first_only, shares.second_only)
    return Finding(value, *_middle(draws, value, level))


def _draw_shares(agreement: Agreement, rng: np.random.RandomState) -> Array:
    return rng.dirichlet(np.add(agreement, 2 * HALF), DRAWS)


def _values(metric: Metric, positives: Agreement, negatives: Agreement, tp: int, tn: int) -> Array:
    """One model's metric in each draw. Here every count is an array."""
    cells = FourValues(tp=tp, fp=negatives.total - tn, fn=positives.total - tp, tn=tn)
    if not isinstance(metric, OwnMetric):
        return np.asarray(metric.over_arrays(cells))
    draws = np.column_stack(cells).tolist()
    return np.array([metric(ExpectedCounts(tp=a, fp=b, fn=c, tn=d)) for a, b, c, d in draws])


def _middle(draws: Array, value: float, level: float) -> Interval:
    low, high = np.quantile(draws, tails(level)).tolist()
    if not math.isfinite(value) or math.isnan(low):
        return NO_INTERVAL
    # With very few cases the added halves can pull the whole range off the value that was seen.
    return min(low, value), max(high, value)
