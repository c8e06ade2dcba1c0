"""A figure worked out from test cases, with its interval."""

from dataclasses import dataclass, field

from .intervals import z_value

# An interval is read off this many draws. Its ends are then steady to about 1% of its width.
DRAWS = 40_000
# The draws are seeded, so an interval is the same on every run.
SEED = 0


@dataclass(frozen=True, repr=False)
class Finding:
    """A `value`, and the `low` and `high` ends of its interval. It shows as a sentence."""

    value: float
    low: float
    high: float
    text: str = field(default="", compare=False)

    def __repr__(self) -> str:
        return self.text

    @property
    def leaves_out_zero(self) -> bool:
        return self.low > 0 or self.high < 0


def tails(level: float) -> tuple[float, float]:
    """The two quantiles that enclose a share `level` of the draws."""
    z_value(level)  # refuses a level that is no share
    return (1 - level) / 2, (1 + level) / 2


def interval_name(level: float) -> str:
    return f"{100 * level:.6g}% interval"
