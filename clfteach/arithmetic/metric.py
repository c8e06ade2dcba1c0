"""What every metric can do: give its value, and explain itself."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ..writing.cards import definition_card
from ..writing.formats import number, percent
from .cells import CELLS, COLUMNS, FN, FP, ROWS, TP, Cell
from .counts import NO_STORY, Counts, count_all, words
from .formula import FourValues, Proportion
from .intervals import Interval

AnyMetric = Callable[[Counts], float]
Better = Literal["higher", "lower", "neither"]
IntervalRecipe = Callable[[Counts, float], Interval]

# Why the whole matrix, a column or a row can add up to nothing.
WHY_EMPTY = [
    (CELLS, "there are no {items}"),
    ([TP, FP, FN], "nothing is “{positive}”, and nothing was called so"),
    (COLUMNS["positive"], "nothing was called “{positive}”"),
    (COLUMNS["negative"], "nothing was called “{negative}”"),
    (ROWS["positive"], "nothing really is “{positive}”"),
    (ROWS["negative"], "nothing really is “{negative}”"),
]


class Mistake(NamedTuple):
    """A wrong way to work out a metric, and what to tell a learner who took it."""

    message: str
    value: AnyMetric
    misconception: str = ""  # its key in data/misconceptions.toml


class Blend(NamedTuple):
    """How a metric follows from two others. A learner may round those two too early."""

    first: AnyMetric
    second: AnyMetric
    combine: Callable[[float, float], float]


class Metric:
    """A function of the four counts that can also explain itself."""

    name: str
    other_names: str = ""
    asks: str = ""
    blind_spot: str = ""
    better: Better = "higher"
    is_rate: bool = False  # shown as a percentage

    # Its formula, as in Formula. Both are empty if it is not known.
    template: str = ""
    python: str = ""
    proportion: Proportion | None = None

    interval_recipe: IntervalRecipe | None = None
    mistakes: Sequence[Mistake] = ()
    blend: Blend | None = None
    alias_of: "Metric | None" = None

    def __call__(self, counts: Counts) -> float:
        """The metric's value, which is NaN where it is undefined."""
        raise NotImplementedError

    def over_arrays(self, arrays: FourValues) -> Sequence[float]:
        """Its value for many matrices at once, each cell being an array."""
        matrices = zip(*(map(int, cells) for cells in arrays), strict=True)
        return [self(Counts(tp=tp, fp=fp, fn=fn, tn=tn)) for tp, fp, fn, tn in matrices]

    def formula(self, write: Callable[[str], str] = str.upper) -> str:
        """The formula as plain text. `write` turns each cell's key into what stands for it."""
        return self.template.format(**{cell.key: write(cell.key) for cell in CELLS})

    def cells(self) -> list[Cell]:
        """The cells that the formula uses."""
        return [cell for cell in CELLS if "{" + cell.key + "}" in self.template]

    def format(self, value: float) -> str:
        return percent(value) if self.is_rate else number(value)

    def question(self, counts: Counts = NO_STORY) -> str:
        """The question that it answers, in the story's words."""
        return self.asks.format(**words(counts))

    def sentence(self, counts: Counts) -> str:
        """What its value says about these counts."""
        return self.question(counts)

    def why_undefined(self, counts: Counts) -> str:
        used = set(self.cells())
        for cells, reason in WHY_EMPTY:
            if used.issuperset(cells) and count_all(cells, counts) == 0:
                return reason.format(**words(counts))
        return "it has no value for these counts"

    def beats(self, value: float, other: float) -> bool:
        if self.better == "higher":
            return value > other
        if self.better == "lower":
            return value < other
        return False

    def swapped(self) -> "Metric":
        """The metric to use once the other class is positive."""
        return self

    def __repr__(self) -> str:
        return f"{self.name} = {self.formula()}" if self.template else self.name

    def _repr_html_(self) -> str:
        also = f"Also called: {self.other_names}." if self.other_names else ""
        return definition_card(self.name, self.formula(), self.question(), also)
