"""The four counts of a confusion matrix."""

import math
from dataclasses import dataclass, field, replace
from decimal import Decimal
from html import escape
from numbers import Real
from typing import Any

from ..markup import block, paragraph, rounded, short_names, shortened, table

# In reading order: rows are actual, columns are predicted, and positive comes first.
CELLS = ("tp", "fn", "fp", "tn")
WORDS = ("positive", "negative", "items")


def real_number(value: Any, name: str, low: float = -math.inf, high: float = math.inf) -> float:
    if isinstance(value, bool) or not isinstance(value, Real | Decimal) or math.isnan(value):
        raise TypeError(f"{name} must be a number, not {value!r}.")
    if not low <= float(value) <= high:
        bounds = f"from {low:,} to {high:,}" if high < math.inf else f"{low} or more"
        raise ValueError(f"{name} must be {bounds}, not {value}.")
    return float(value)


def whole_number(value: Any, name: str, low: int = 0, high: float = math.inf) -> int:
    if math.isinf(real_number(value, name, low, high)) or value != int(value):
        raise ValueError(f"{name} must be a whole number, not {value}.")
    return int(value)


@dataclass(frozen=True, kw_only=True)
class Counts:
    """True and false positives and negatives, with the story's three words (ignored by `==`)."""

    tp: int
    fp: int
    fn: int
    tn: int
    positive: str = field(default="positive", compare=False)
    negative: str = field(default="negative", compare=False)
    items: str = field(default="cases", compare=False)

    def __post_init__(self) -> None:
        vars(self).update({cell: whole_number(getattr(self, cell), cell) for cell in CELLS})
        vars(self).update({word: str(getattr(self, word)) for word in WORDS})

    @classmethod
    def from_labels(
        cls, actual: Any, predicted: Any, *, positive: object = None, items: str = "cases"
    ) -> "Counts":
        """Count two columns of labels, paired by position. `positive` must be given."""
        from .labels import count_outcomes  # NumPy loads on first use

        return cls(**count_outcomes(actual, predicted, positive), items=items)

    @classmethod
    def from_rates(
        cls, *, recall: float, tnr: float, prevalence: float, total: int, **story: Any
    ) -> "Counts":
        """The whole counts nearest to these rates. `story` takes positive, negative and items."""

        def share(rate: float, name: str, whole: int) -> int:
            return int(rounded(Decimal(str(real_number(rate, name, 0, 1))) * int(whole), 0))

        positives = share(prevalence, "prevalence", whole_number(total, "total"))
        tp, tn = share(recall, "recall", positives), share(tnr, "tnr", total - positives)
        return cls(tp=tp, fp=total - positives - tn, fn=positives - tp, tn=tn, **story)

    @property
    def total(self) -> int:
        return self.tp + self.fp + self.fn + self.tn

    def swapped(self) -> "Counts":
        """The same model, with the other class as positive."""
        renamed = replace(self, positive=self.negative, negative=self.positive)
        return replace(renamed, tp=self.tn, fp=self.fn, fn=self.fp, tn=self.tp)

    def _repr_html_(self) -> str:
        tp, fn, fp, tn = (f"{cell.upper()} <b>{getattr(self, cell):,}</b>" for cell in CELLS)
        yes, no = escape(self.positive), escape(self.negative)
        rows = [[f"actually {yes}", tp, fn], [f"actually {no}", fp, tn]]
        grid = table(["", f"predicted {yes}", f"predicted {no}"], rows)
        return block(paragraph(headline(self)) + grid)


NO_STORY = Counts(tp=0, fp=0, fn=0, tn=0)


def require_counts(counts: object) -> Counts:
    if not isinstance(counts, Counts):
        ways = "Counts(tp=, fp=, fn=, tn=), Counts.from_labels or scores.at"
        raise TypeError(f"Expected Counts, not {type(counts).__name__}. Make them with {ways}.")
    return counts


def words(counts: Counts) -> dict[str, str]:
    """The story's words, short enough to sit in a sentence."""
    yes, no = short_names([counts.positive, counts.negative])
    items = counts.items if len(counts.items) <= 16 else "cases"
    return {"positive": yes, "negative": no, "items": items}


def headline(counts: Counts) -> str:
    size = "1 case" if counts.total == 1 else f"{counts.total:,} {shortened(counts.items, 36)}"
    return f"{size} · positive class: {shortened(counts.positive, 60)}"


def baselines(counts: Counts) -> dict[str, Counts]:
    """The two rules that ignore the data, tried on the same cases."""
    positives, negatives = counts.tp + counts.fn, counts.fp + counts.tn
    yes, no, _ = words(counts).values()
    yes, no = ("positive", "negative") if yes == no else (yes, no)
    return {
        f"always “{yes}”": replace(counts, tp=positives, fp=negatives, fn=0, tn=0),
        f"always “{no}”": replace(counts, tp=0, fp=0, fn=positives, tn=negatives),
    }
