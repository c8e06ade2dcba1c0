"""Which of two models was right, case by case, and whether their disagreements could be luck."""

import math
from typing import NamedTuple

# A p-value below this is, by custom, taken as more than luck.
CLEAR = 0.05


class Agreement(NamedTuple):
    both_right: int
    first_only: int
    second_only: int
    both_wrong: int

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def first_right(self) -> int:
        return self.both_right + self.first_only

    @property
    def second_right(self) -> int:
        return self.both_right + self.second_only

    @property
    def disagreements(self) -> int:
        return self.first_only + self.second_only


class ByClass(NamedTuple):
    """The eight counts of a paired test."""

    positives: Agreement
    negatives: Agreement

    @property
    def overall(self) -> Agreement:
        return Agreement(*map(sum, zip(self.positives, self.negatives, strict=True)))


def with_disagreements(start: Agreement, first_only: int, second_only: int) -> Agreement:
    """As many cases, with the first model right as often as before, or as nearly as can be."""
    agreed = start.total - first_only - second_only
    if agreed < 0:
        raise ValueError(f"The two counts cannot add up to more than the {start.total:,} cases.")
    both_right = min(max(start.first_right - first_only, 0), agreed)
    return Agreement(both_right, first_only, second_only, agreed - both_right)


def chance_of_heads(heads: float, tosses: int) -> float:
    """For a fair coin. It works in logarithms, since 2 ** tosses soon outgrows a float."""
    ways = math.lgamma(tosses + 1) - math.lgamma(heads + 1) - math.lgamma(tosses - heads + 1)
    return math.exp(ways - tosses * math.log(2))


def mcnemar(agreement: Agreement) -> float:
    """The chance that a fair coin would split the disagreements at least this unevenly."""
    tosses = agreement.disagreements
    fewer = min(agreement.first_only, agreement.second_only)
    if fewer == tosses // 2:  # no split is more even
        return 1.0
    one_side = 0.0
    for heads in range(fewer, -1, -1):
        chance = chance_of_heads(heads, tosses)
        if one_side + chance == one_side:  # the rest are too small to count
            break
        one_side += chance
    return 2 * one_side
