"""The `define` decorator, which turns a plain function of the counts into a full metric."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial, update_wrapper
from inspect import cleandoc
from typing import Any

from .counts import NO_STORY, Counts, count_all, require_counts, words
from .formula import SYMBOLS, FourValues, Proportion, as_proportion
from .intervals import Interval, wilson
from .metric import AnyMetric, Better, Blend, IntervalRecipe, Metric, Mistake


class FormulaMetric(Metric):
    """A metric. Call it with Counts, or put ?? after its name to read its arithmetic."""

    __name__: str
    says: str = ""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        update_wrapper(self, function)  # so that Jupyter's ? and ?? find the function
        self._arithmetic = function
        formula = self._arithmetic(SYMBOLS)
        self.template = formula.template
        self.python = formula.python
        # One division of whole numbers needs no help from fractions, which are slow.
        self._rounds_once = formula.divided is not None and formula.python.count("/") == 1
        self._rounds_once &= "sqrt" not in formula.python
        self.proportion = as_proportion(formula)
        if self.proportion:
            self.interval_recipe = partial(_wilson_interval, self.proportion)

    def __call__(self, counts: Counts) -> float:
        if isinstance(counts, FourValues):  # it is being used inside another metric's formula
            return self._arithmetic(counts)
        require_counts(counts)
        try:
            return float(self._arithmetic(counts if self._rounds_once else _as_fractions(counts)))
        except ZeroDivisionError:
            return math.nan

    def over_arrays(self, arrays: FourValues) -> Sequence[float]:
        values: Sequence[float] = self._arithmetic(arrays)
        return values

    def sentence(self, counts: Counts) -> str:
        if not self.says:
            return self.question(counts)
        figures = {key: getattr(counts, key) for key in FourValues._fields}
        figures["errors"] = counts.fp + counts.fn
        if self.proportion:
            figures["part"] = count_all(self.proportion.part, counts)
            figures["whole"] = count_all(self.proportion.whole, counts)
        written = {name: f"{figure:,}" for name, figure in figures.items()}
        return self.says.format(**written, **words(counts))

    def __reduce__(self) -> str:
        return self.__name__  # pickled by name, as a function is


def _as_fractions(counts: Counts) -> FourValues:
    """With these the answer is rounded only once, so equal values come out equal."""
    return FourValues(*(Fraction(getattr(counts, key)) for key in FourValues._fields))


def _wilson_interval(proportion: Proportion, counts: Counts, level: float) -> Interval:
    return wilson(count_all(proportion.part, counts), count_all(proportion.whole, counts), level)


def _help_text(metric: Metric, docstring: str) -> str:
    """The function's docstring, with the formula and the other names after its first paragraph."""
    summary, _, rest = cleandoc(docstring).partition("\n\n")
    facts = [
        repr(metric),
        f"It asks: {metric.question()}",
        f"Also called: {metric.other_names}.",
        f"Its blind spot: {metric.blind_spot}",
    ]
    return "\n\n".join([summary, "\n".join(facts), rest])


def define(
    *,
    name: str,
    other_names: str,
    asks: str,
    blind_spot: str,
    says: str = "",
    better: Better = "higher",
    is_rate: bool = True,
    interval: IntervalRecipe | None = None,
    mistakes: Sequence[Mistake] = (),
    blend: Blend | None = None,
) -> Callable[[AnyMetric], FormulaMetric]:
    """Make a metric of a function that uses only + - * /, sqrt, ratio and other metrics.

    `asks` and `says` may hold {positive}, {negative} and {items}. `says` may also hold {tp}, {fp},
    {fn}, {tn} and {errors}, and for a proportion {part} and {whole}. A proportion gets Wilson's
    interval by itself; anything else has only the `interval` that it is given here.
    """

    def decorate(function: AnyMetric) -> FormulaMetric:
        metric = FormulaMetric(function)
        metric.name = name
        metric.other_names = other_names
        metric.asks = asks
        metric.blind_spot = blind_spot
        metric.says = says
        metric.better = better
        metric.is_rate = is_rate
        metric.interval_recipe = interval or metric.interval_recipe
        metric.mistakes = mistakes
        metric.blend = blend
        metric.__doc__ = _help_text(metric, function.__doc__ or "")
        metric.sentence(NO_STORY)  # a gap that nothing fills fails here, and not in a view
        return metric

    return decorate


def alias(metric: FormulaMetric, key: str, *, name: str, other_names: str) -> FormulaMetric:
    """The same metric under another name. `key` is what it is called in Python."""
    twin = FormulaMetric.__new__(FormulaMetric)
    vars(twin).update(vars(metric))
    twin.alias_of = metric
    twin.name = name
    twin.other_names = other_names
    twin.__name__ = key
    twin.__module__ = f"{__package__}.aliases"
    docstring = (metric._arithmetic.__doc__ or "").replace(f"ct.{metric.__name__}", f"ct.{key}")
    twin.__doc__ = _help_text(twin, docstring)
    return twin
