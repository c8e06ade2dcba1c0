"""Read a number as a person types it. The text is matched, and never run."""

import math
import re
from decimal import ROUND_DOWN, Decimal

from ..arithmetic import Costs, Metric
from ..markup import UNDEFINED, rounded

# A Decimal remembers how many digits were typed. A float came from a fraction, and is exact.
Typed = Decimal | float
NUMBER = re.compile(r"[+-]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})(e[+-]?\d\d?)?")
GROUPED = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


def _decimal(text: str, comma_groups: bool) -> Decimal:
    if comma_groups and GROUPED.fullmatch(text):
        text = text.replace(",", "")
    if not NUMBER.fullmatch(text):
        raise ValueError(text)
    return Decimal(text)


def read(answer: object, metric: Metric) -> Typed:
    """Raises an exception for anything that is not a number."""
    # A space may stand beside a sign or before a group of three digits, but not inside a number.
    text = re.sub(r"(?<!\d)\s+|\s+(?!\d)|\s(?=\d{3}\b)", "", str(answer).lower().replace("−", "-"))
    if text in (UNDEFINED, "nan", "0/0"):
        return math.nan
    if "/" in text:
        above, below = (_decimal(side, comma_groups=True) for side in text.split("/"))
        return float(above) / float(below)
    if isinstance(metric, Costs):
        unit = metric.unit.lower().replace(" ", "")
        return _decimal(text.removeprefix(unit).removesuffix(unit).strip("$€£"), comma_groups=True)
    if not metric.is_rate and GROUPED.fullmatch(text):
        return _decimal(text, comma_groups=True)
    value = _decimal(text.removesuffix("%").replace(",", "."), comma_groups=False)
    return value.scaleb(-2) if text.endswith("%") else value


def same(one: Typed, other: float) -> bool:
    """Equal but for float noise, or both undefined."""
    both_undefined = math.isnan(one) and math.isnan(other)
    return both_undefined or math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-14)


def fits(typed: Typed, value: float, least_digits: int = 2) -> bool:
    """Whether the answer is the value, or the value rounded or cut to the digits typed."""
    if same(typed, value) or not isinstance(typed, Decimal) or not math.isfinite(value):
        return same(typed, value)
    _, digits, exponent = typed.as_tuple()
    shortened = (rounded(value, -int(exponent)), rounded(value, -int(exponent), ROUND_DOWN))
    return len(digits) >= least_digits and typed in shortened
