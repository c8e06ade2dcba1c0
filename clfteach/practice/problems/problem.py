"""One problem, and how a reply to it is marked."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from ...arithmetic.counts import Counts
from ...arithmetic.metric import Metric
from ...writing.display import Display, stack
from ..answers import Typed, fits, read, same, same_in_float32
from ..verdict import NOT_TRIED, Verdict

UNREADABLE = "That cannot be read as a number. Give one such as 40, 75% or 3/4."
NOT_AN_OPTION = "That is not one of the options."
TOO_ROUNDED = "That may be right, but it is too rounded to tell. Give another digit, or a fraction."


class Slip(NamedTuple):
    """A likely wrong reply, what to say to it, and the key of the misconception behind it."""

    reply: float | str
    message: str
    misconception: str


UNKNOWN = Slip("", "That matches none of the usual mistakes.", "")


@dataclass(frozen=True, kw_only=True, repr=False)
class Problem:
    """A problem from `problems`: its `question`, any `options`, its `answer` and `solution`."""

    told: Display
    answer: float | str
    solution: str
    slips: tuple[Slip, ...]
    counts: Counts | None = None
    options: tuple[str, ...] = ()
    metric: Metric | None = None  # how its number is read and written, if it asks for one
    skill: str = ""

    @property
    def question(self) -> str:
        """Plain text, complete in itself."""
        return self.told.text

    def check(self, reply: object) -> Verdict:
        """Mark a number, or the text of an option. The message ends with the worked solution."""
        if reply is ...:
            return NOT_TRIED
        if problem := self.cannot_mark(reply):
            return Verdict(False, problem)
        slip = self.slip_in(reply)
        if slip is None:
            return Verdict(True, self.solution)
        return Verdict(False, f"{slip.message} {self.solution}", misconception=slip.misconception)

    def cannot_mark(self, reply: object) -> str:
        """Why a reply is neither right nor wrong, if it is neither."""
        if self.options:
            return "" if str(reply).strip() in self.options else NOT_AN_OPTION
        try:
            typed = self._read(reply)
        except Exception:  # even turning an object into text can fail
            return UNREADABLE
        truth = float(self.answer)
        if same(typed, truth) or not fits(typed, truth, least_digits=1):
            return ""
        if fits(typed, truth):
            return TOO_ROUNDED if self._slip_fitting(typed) else ""
        # One digit says little, unless it is exactly what a mistake gives.
        return "" if self._slip_fitting(typed) else TOO_ROUNDED

    def slip_in(self, reply: object) -> Slip | None:
        """None if the reply is right."""
        if self.options:
            return next((slip for slip in self.slips if slip.reply == str(reply).strip()), None)
        typed = self._read(reply)
        if fits(typed, float(self.answer)) or same_in_float32(typed, float(self.answer)):
            return None
        return self._slip_fitting(typed) or UNKNOWN

    def _slip_fitting(self, typed: Typed) -> Slip | None:
        exact = [slip for slip in self.slips if same(typed, float(slip.reply))]
        rounded = [slip for slip in self.slips if fits(typed, float(slip.reply))]
        return next(iter(exact + rounded), None)

    def _read(self, reply: object) -> Typed:
        """A percentage was asked for, so it need not have its sign."""
        assert self.metric
        typed = read(reply, self.metric)
        if self.metric.is_rate and isinstance(typed, Decimal) and "%" not in str(reply):
            as_percentage = typed.scaleb(-2)
            if typed > 1 or fits(as_percentage, float(self.answer)):
                return as_percentage
        return typed

    def _shown(self) -> Display:
        return stack(self.told, *(f"○ {option}" for option in self.options))

    def __repr__(self) -> str:
        return self._shown().text

    def _repr_html_(self) -> str:
        return self._shown()._repr_html_()
