"""Check a learner's answer, and name the mistake behind a wrong one."""

import math
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from html import unescape

from ..arithmetic import NO_STORY, AnyMetric, Counts, Metric, as_metric, require_counts
from .answers import Typed, fits, read, same
from .functions import check_function, in_python
from .mistakes import CELL_COUNTS, SAY, mistakes, rounded_early
from .verdict import Verdict, hints, working


def check(answer: object, metric: AnyMetric | str, counts: Counts | None = None) -> Verdict:
    """Check a number against a metric of `counts`, or a function against the metric itself.

    `metric` may also be "TP", "FP", "FN" or "TN", to ask for one of the counts.
    """
    cell = CELL_COUNTS.get(metric.lower()) if isinstance(metric, str) else None
    goal = cell or as_metric(metric)  # type: ignore[arg-type]
    story = NO_STORY if counts is None else require_counts(counts)
    if answer is ...:
        verdict = Verdict(None, SAY["blank"])
    elif callable(answer):
        verdict = check_function(answer, goal, story)
    elif counts is None:
        verdict = Verdict(False, SAY["needs_function"])
    else:
        verdict = _check_number(answer, goal, counts)
    solution = in_python(goal) if counts is None or callable(answer) else working(goal, counts)
    return replace(verdict, hints=hints(goal, story, solution))


def _check_number(answer: object, metric: Metric, counts: Counts) -> Verdict:
    try:
        typed = read(answer, metric)
    except Exception:  # even turning an object into text can fail
        return Verdict(False, SAY["unreadable"])
    truth = metric(counts)
    right = Verdict(True, f"{unescape(working(metric, counts))}.")
    if same(typed, truth):
        return right
    if math.isnan(truth) or math.isnan(typed):
        return Verdict(False, SAY["is_undefined" if math.isnan(truth) else "is_defined"])

    wrong_ways = [(m.message, m.value(counts)) for m in mistakes(metric, counts)]
    wrong_ways = [(message, value) for message, value in wrong_ways if not same(value, truth)]
    matches = [message for message, value in wrong_ways if fits(typed, value)]
    if fits(typed, truth, least_digits=1):
        if matches:
            return Verdict(False, SAY["ambiguous"])
        if typed == 0 or (typed == 1 and metric.is_rate):
            return Verdict(False, SAY["not_exactly"])
        return right if fits(typed, truth) else Verdict(False, SAY["few_digits"])

    if not matches and metric.is_rate:
        matches = list(_slips_of_the_pen(typed, metric, counts, wrong_ways))
    return Verdict(False, matches[0] if matches else SAY["unknown"])


def _slips_of_the_pen(
    typed: Typed, metric: Metric, counts: Counts, wrong_ways: list[tuple[str, float]]
) -> Iterator[str]:
    """Why a rate that fits no wrong method may still have come out wrong."""
    hundredth = typed.scaleb(-2) if isinstance(typed, Decimal) else typed / 100
    if fits(hundredth, metric(counts)):
        yield SAY["no_sign"]
    if fits(typed, metric(counts) / 100):
        yield SAY["extra_sign"]
    if any(fits(typed, value) for value in rounded_early(metric, counts)):
        yield SAY["early"]
    yield from (
        SAY["a_count"].format(n.name) for n in CELL_COUNTS.values() if 1 < typed == n(counts)
    )
    yield from (message for message, value in wrong_ways if fits(hundredth, value))
    if not 0 <= typed <= 1:
        yield SAY["out_of_range"]
