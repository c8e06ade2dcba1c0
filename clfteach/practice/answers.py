"""Read a number as a person types it. The text is matched, and never run."""

import math
import re
from decimal import ROUND_DOWN, Decimal

from ..arithmetic.costs import Costs
from ..arithmetic.metric import Metric
from ..writing.formats import UNDEFINED, rounded

# A Decimal remembers how many digits were typed. A float came from a fraction, and is exact.
Typed = Decimal | float
NUMBER = re.compile(r"[+-]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})(e[+-]?\d\d?)?")
WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
# A space may stand beside a sign or before a group of three digits, but not inside a number.
HARMLESS_SPACE = re.compile(r"(?<!\d)\s+|\s+(?!\d)|\s(?=\d{3}\b)")


def read(answer: object, metric: Metric) -> Typed:
    """Raises an exception for anything that is not a number."""
    if isinstance(answer, float):
        answer = _without_noise(answer)
    text = HARMLESS_SPACE.sub("", str(answer).lower().replace("−", "-"))
    if text in (UNDEFINED, "nan", "0/0"):
        return math.nan
    if text in ("inf", "infinite", "infinity", "∞"):
        return math.inf
    if "/" in text:
        above, below = text.split("/")
        if below == "100":  # a percentage, which may have been rounded
            return _amount(above).scaleb(-2)
        return float(_amount(above)) / float(_amount(below))
    if isinstance(metric, Costs):
        unit = metric.unit.lower().replace(" ", "")
        return _amount(text.removeprefix(unit).removesuffix(unit).strip("$€£"))
    if not metric.is_rate and WITH_THOUSANDS.fullmatch(text):
        return _amount(text)
    return _rate(text)


def _without_noise(answer: float) -> float:
    """53.8 / 100 comes to 0.5379999999999999, and means 0.538."""
    tidy = float(f"{answer:.10g}")
    return tidy if math.isclose(tidy, answer, rel_tol=1e-15) else answer


def _amount(text: str) -> Decimal:
    """A comma marks thousands."""
    if WITH_THOUSANDS.fullmatch(text):
        text = text.replace(",", "")
    return _decimal(text)


def _rate(text: str) -> Decimal:
    """A comma marks decimals."""
    value = _decimal(text.removesuffix("%").replace(",", "."))
    return value.scaleb(-2) if text.endswith("%") else value


def _decimal(text: str) -> Decimal:
    if not NUMBER.fullmatch(text):
        raise ValueError(text)
    return Decimal(text)


def same(one: Typed, other: float) -> bool:
    """Equal but for float noise, or both undefined."""
    both_undefined = math.isnan(one) and math.isnan(other)
    return both_undefined or math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-14)


def fits(typed: Typed, value: float, least_digits: int = 2) -> bool:
    """Whether the answer is the value, or the value rounded or cut to the digits typed."""
    if same(typed, value):
        return True
    if not isinstance(typed, Decimal) or not math.isfinite(value):
        return False
    places = -int(typed.as_tuple().exponent)
    shortened = (rounded(value, places), rounded(value, places, ROUND_DOWN))
    return digits_in(typed) >= least_digits and typed in shortened


def digits_in(typed: Typed) -> int:
    """How many significant digits were typed. A fraction has none."""
    return len(typed.as_tuple().digits) if isinstance(typed, Decimal) else 0


def same_in_float32(one: Typed, other: float) -> bool:
    """Equal as far as single precision can tell, which is what tensors mostly compute in."""
    return same(one, other) or math.isclose(one, other, rel_tol=3e-7)
