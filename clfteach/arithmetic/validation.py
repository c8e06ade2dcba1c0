"""Refuse an argument that is not the kind of number it should be, or warn of an odd one."""

import inspect
import math
import warnings
from decimal import Decimal
from numbers import Real


def real_number(value: object, name: str, low: float = -math.inf, high: float = math.inf) -> float:
    if isinstance(value, bool) or not isinstance(value, Real | Decimal) or math.isnan(value):
        raise TypeError(f"{name} must be a number, not {value!r}.")
    if not low <= float(value) <= high:
        bounds = f"from {low:,} to {high:,}" if high < math.inf else f"{low} or more"
        raise ValueError(f"{name} must be {bounds}, not {value}.")
    return float(value)


def whole_number(value: float, name: str, low: int = 0, high: float = math.inf) -> int:
    if type(value) is int and low <= value <= high:
        return value  # the usual case, and the checks below are slow
    size = real_number(value, name, low, high)
    if math.isinf(size) or value != int(value):
        raise ValueError(f"{name} must be a whole number, not {value}.")
    return int(value)


def caution(message: str) -> None:
    """A warning that points at the user's own line, however deep in the kit it was raised."""
    level = 1
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith("clfteach."):
        frame = frame.f_back
        level += 1
    warnings.warn(message, stacklevel=level)
