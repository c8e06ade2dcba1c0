"""What a metric is: a function of the four counts that can also explain itself."""

import math
from collections import Counter
from collections.abc import Callable
from html import escape
from typing import Any

from ..markup import UNDEFINED, block, number, paragraph, percent
from .counts import CELLS, NO_STORY, Counts, require_counts, words

AnyMetric = Callable[[Counts], float]
# Writes one cell into a formula: as its symbol, its number or a coloured mark.
Writer = Callable[[str], str]

# Why the whole matrix, a column or a row can add up to nothing.
EMPTY = {
    ("tp", "fn", "fp", "tn"): "there are no {items}",
    ("tp", "fp", "fn"): "nothing is “{positive}”, and nothing was called so",
    ("tp", "fp"): "nothing was called “{positive}”",
    ("tn", "fn"): "nothing was called “{negative}”",
    ("tp", "fn"): "nothing really is “{positive}”",
    ("tn", "fp"): "nothing really is “{negative}”",
}


class Metric:
    """The attributes are those of an entry in data/metrics.toml."""

    name = other_names = asks = written = blind_spot = ""
    better = "higher"
    is_rate = True
    # The arithmetic alone. The kit's own metrics take four arrays as well as four numbers.
    compute: Callable[[Any], Any]
    takes_arrays = True

    def __init__(self, **definition: Any) -> None:
        vars(self).update(definition)

    def __call__(self, counts: Counts) -> float:
        try:
            value = self.compute(require_counts(counts))
        except ZeroDivisionError:
            return math.nan
        return math.nan if value in (None, UNDEFINED) else float(value)

    def formula(self, write: Writer = str.upper) -> str:
        return self.written.format(**{cell: write(cell) for cell in CELLS})

    def cells(self) -> list[str]:
        return [cell for cell in CELLS if f"<{cell}>" in self.formula("<{}>".format)]

    def format(self, value: float) -> str:
        return percent(value) if self.is_rate else number(value)

    def question(self, counts: Counts = NO_STORY) -> str:
        return self.asks.format(**words(counts))

    def sentence(self, counts: Counts) -> str:
        return self.question(counts)

    def why_undefined(self, counts: Counts) -> str:
        for cells, reason in EMPTY.items():
            if set(cells) <= set(self.cells()) and not any(getattr(counts, c) for c in cells):
                return reason.format(**words(counts))
        return "it has no value for these counts"

    def beats(self, value: float, other: float) -> bool:
        return {"higher": value > other, "lower": value < other, "neither": False}[self.better]

    def swapped(self) -> "Metric":
        """The metric to use once the other class is positive."""
        return self

    def __repr__(self) -> str:
        return f"{self.name} = {self.formula()}"

    def _repr_html_(self) -> str:
        also = self.other_names and f"Also called: {self.other_names}."
        formula = f"<p><b>{escape(self.name)}</b> = {self.formula()}</p>"
        return block(formula + paragraph(self.question()) + paragraph(also))


class Ratio(Metric):
    """Some cells divided by some cells."""

    above: list[str]
    below: list[str]
    says: str

    def compute(self, counts: Any) -> Any:
        above, below = ([getattr(counts, c) for c in side] for side in (self.above, self.below))
        return sum(above) / sum(below)

    def formula(self, write: Writer = str.upper) -> str:
        def side(cells: list[str]) -> str:
            terms = [(f"{n}×" if n > 1 else "") + write(c) for c, n in Counter(cells).items()]
            return terms[0] if len(terms) == 1 else f"({' + '.join(terms)})"

        return f"{side(self.above)} / {side(self.below)}"

    def cases(self, counts: Counts) -> list[int]:
        """How many cases stand above and below the line, each counted once."""
        return [sum(getattr(counts, c) for c in set(side)) for side in (self.above, self.below)]

    def sentence(self, counts: Counts) -> str:
        part, whole = self.cases(counts)
        figures = {"part": f"{part:,}", "whole": f"{whole:,}", "rest": f"{whole - part:,}"}
        return self.says.format(**figures, **words(counts))


def as_metric(metric: AnyMetric) -> Metric:
    if isinstance(metric, Metric):
        return metric
    if not callable(metric):
        raise TypeError(f"{metric!r} is not a metric. Pass one such as ct.recall, or a function.")
    name = getattr(metric, "__name__", "<lambda>").replace("<lambda>", "your function")
    return Metric(name=name, compute=metric, is_rate=False, takes_arrays=False)
