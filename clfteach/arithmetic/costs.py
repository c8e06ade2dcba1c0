"""A price for each kind of mistake."""

from dataclasses import dataclass, replace
from decimal import Decimal
from html import escape
from typing import Any

from ..markup import number
from .counts import Counts, real_number, require_counts
from .metric import Metric, Writer


@dataclass(frozen=True, kw_only=True)
class Costs(Metric):
    """The price of one false positive and of one false negative. Call it for the total."""

    fp: float
    fn: float
    unit: str = ""

    name, better, is_rate = "Cost", "lower", False
    asks = "What do all the mistakes cost, added up?"

    def __post_init__(self) -> None:
        for cell in ("fp", "fn"):
            real_number(getattr(self, cell), f"The price {cell}", 0, 10**15)
        if not isinstance(self.unit, str):
            raise TypeError(f'unit must be text, such as "$" or "hours", not {self.unit!r}.')

    def __call__(self, counts: Counts) -> float:
        # In decimals, three errors at 0.1 cost exactly what one costs at 0.3.
        fp, fn = Decimal(str(float(self.fp))), Decimal(str(float(self.fn)))
        return float(fp * require_counts(counts).fp + fn * counts.fn)

    def compute(self, counts: Any) -> Any:
        return float(self.fp) * counts.fp + float(self.fn) * counts.fn

    def formula(self, write: Writer = str.upper) -> str:
        fp, fn = map(escape, self._prices())
        return f"{fp} × {write('fp')} + {fn} × {write('fn')}"

    def format(self, value: float, places: int = 2) -> str:
        """With a symbol in front ($4,230) or a word behind (12 hours)."""
        # A price below one cent needs its own digits, or it would read as free.
        figure = number(float(value), max(places, 1 - Decimal(float(value)).adjusted()))
        return f"{figure} {self.unit}" if self.unit[-1:].isalpha() else self.unit + figure

    def _prices(self) -> list[str]:
        """With every digit, since a rounded price would not give the total."""
        prices = [float(self.fp), float(self.fn)]
        return [self.format(p, max(2, len(f"{p:.12g}".partition(".")[2]))) for p in prices]

    def sentence(self, counts: Counts) -> str:
        fp, fn = self._prices()
        return f"Each false positive costs {fp}, and each false negative {fn}."

    def swapped(self) -> "Costs":
        """The same prices, for when the other class is positive."""
        return replace(self, fp=self.fn, fn=self.fp)
