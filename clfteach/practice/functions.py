"""Try a learner's function on many matrices, smallest first."""

import io
import math
from collections.abc import Callable
from contextlib import redirect_stdout
from itertools import product

from ..arithmetic.cells import CELLS
from ..arithmetic.counts import Counts, count
from ..arithmetic.metric import Metric, Mistake
from ..arithmetic.validation import real_number
from ..writing.formats import UNDEFINED
from ..writing.markup import tag
from .answers import same
from .mistakes import TELLING, mistakes
from .verdict import NOT_TRIED, Verdict

Function = Callable[[Counts], object]
# What the function gave for each matrix, with NaN for no value.
Results = dict[Counts, float]

SMALL = [Counts(tp=a, fp=b, fn=c, tn=d) for a, b, c, d in product(range(4), repeat=4)]
LARGE = [TELLING, Counts(tp=13, fp=4_001, fn=577, tn=90_019)]
MATRICES = sorted(SMALL, key=lambda counts: (counts.total, -counts.tp)) + LARGE

WHAT_IT_IS_GIVEN = "(It is given one Counts, c, which holds c.tp, c.fp, c.fn and c.tn.)"
BRACKETS = "Check the cells you used, and your brackets: Python reads a / b + c as (a / b) + c."
TIMES_100 = "It returns a percentage. Return the share itself, from 0 to 1."
ZERO_OVER_ZERO = '0/0 is neither 0 nor 1. Let the division fail, or return float("nan").'


def in_python(metric: Metric) -> str:
    """The worked answer: the metric as the last line of a function of `c`."""
    if not metric.python:
        return "This exercise has no formula to show."
    return tag("code", f"return {metric.python}")


def check_function(function: Function, metric: Metric, story: Counts) -> Verdict:
    results: Results = {}
    for counts in [*MATRICES, story]:
        try:
            result = _call(function, counts)
            if result is ...:
                return NOT_TRIED
            if result is None and not math.isnan(metric(counts)):
                said = "your function gave nothing back. Is a `return` missing?"
                return Verdict(False, f"On {_spelt_out(counts)}, {said}")
            results[counts] = _as_value(result)
        except (Exception, SystemExit) as error:
            said = f"your function stopped with {type(error).__name__}: {error}"
            return Verdict(False, f"On {_spelt_out(counts)}, {said} {WHAT_IT_IS_GIVEN}")

    differing = [counts for counts in results if not same(results[counts], metric(counts))]
    wrong = [counts for counts in differing if not _is_excused(counts, results[counts])]
    if wrong:
        return Verdict(False, _what_went_wrong(wrong, results, metric, story))
    said = f"Your function computes {metric.name}. It was tried on {len(results)} matrices."
    return Verdict(True, said + _remark(differing, metric))


def _call(function: Function, counts: Counts) -> object:
    try:
        with redirect_stdout(io.StringIO()):  # a print inside would run hundreds of times
            return function(counts)
    except ZeroDivisionError:
        return math.nan


def _as_value(result: object) -> float:
    if str(result) in ("None", UNDEFINED, "nan", "inf"):
        return math.nan
    return real_number(result, "What it returns")


def _is_excused(counts: Counts, result: float) -> bool:
    """Dividing by zero is excused where a cell is empty."""
    return math.isnan(result) and any(count(cell, counts) == 0 for cell in CELLS)


def _remark(excused: list[Counts], metric: Metric) -> str:
    if not excused:
        return ""
    example = excused[0]
    there = f"where {metric.name} is {metric(example):g}"
    return f" One remark: it divides by zero on {_spelt_out(example)}, {there}."


def _what_went_wrong(wrong: list[Counts], results: Results, metric: Metric, story: Counts) -> str:
    # An example on which the metric has a value is the clearer one.
    with_a_value = [counts for counts in wrong if not math.isnan(metric(counts))]
    example = with_a_value[0] if with_a_value else wrong[0]
    why = _diagnosis(results, metric, story) if with_a_value else ZERO_OVER_ZERO
    gives = f"your function gives {_figure(results[example])}"
    should = f"{metric.name} is {_figure(metric(example))}"
    return f"On {_spelt_out(example)}, {gives}, but {should}. {why}"


def _diagnosis(results: Results, metric: Metric, story: Counts) -> str:
    as_a_percentage = Mistake(TIMES_100, lambda c: 100 * metric(c))
    for mistake in [*mistakes(metric, story), as_a_percentage]:
        if all(same(results[counts], mistake.value(counts)) for counts in LARGE):
            return mistake.message
    return BRACKETS


def _figure(value: float) -> str:
    return UNDEFINED if math.isnan(value) else f"{value:.12g}"


def _spelt_out(counts: Counts) -> str:
    return f"TP {counts.tp:,}, FP {counts.fp:,}, FN {counts.fn:,}, TN {counts.tn:,}"
