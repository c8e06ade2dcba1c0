"""A user's own function of Counts, made into a metric."""

import math
from typing import Literal

from ..writing.formats import UNDEFINED
from .counts import Counts, require_counts
from .metric import AnyMetric, Metric
from .validation import caution

PERFECT = Counts(tp=50, fp=0, fn=0, tn=50)
ALWAYS_WRONG = Counts(tp=0, fp=50, fn=50, tn=0)


class OwnMetric(Metric):
    def __init__(self, function: AnyMetric) -> None:
        self._function = function
        self.name = getattr(function, "__name__", "<lambda>").replace("<lambda>", "your function")

    def __call__(self, counts: Counts) -> float:
        try:
            value: float | str | None = self._function(require_counts(counts))
        except ZeroDivisionError:
            return math.nan
        if value is None or value == UNDEFINED:
            return math.nan
        return float(value)


def metric(
    function: AnyMetric, name: str | None = None, better: Literal["higher", "lower"] = "higher"
) -> Metric:
    """Name your own function of Counts, and say which way is better.

    >>> loss = ct.metric(lambda c: 100 * c.fp + 10 * c.fn, name="Loss", better="lower")
    >>> loss(ct.examples.doodads)
    4230.0
    """
    if not callable(function):
        raise TypeError(f"metric takes a function of Counts, not {function!r}.")
    if better not in ("higher", "lower"):
        raise ValueError(f'better must be "higher" or "lower", not {better!r}.')
    own = OwnMetric(function)
    own.name = own.name if name is None else str(name)
    own.better = better
    return own


def as_metric(given: object) -> Metric:
    if isinstance(given, Metric):
        return given
    if not callable(given):
        raise TypeError(f"{given!r} is not a metric. Pass one such as ct.recall, or a function.")
    return OwnMetric(given)


def as_ranking(given: object) -> Metric:
    """A metric that is about to pick a winner. For a plain function, higher is taken as better."""
    ranking = as_metric(given)
    if ranking is not given and _prefers_mistakes(ranking):
        caution(
            f"Higher is taken as better, but a perfect model scores worst on {ranking.name}. "
            'If lower is better, pass ct.metric(function, better="lower").'
        )
    return ranking


def _prefers_mistakes(ranking: Metric) -> bool:
    try:
        return ranking.beats(ranking(ALWAYS_WRONG), ranking(PERFECT))
    except Exception:  # a function need not cope with counts that it was never meant for
        return False
