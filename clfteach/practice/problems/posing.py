"""The two kinds of problem: one asks for a number, and the other for a choice."""

from collections.abc import Iterable

from ...arithmetic.counts import Counts
from ...arithmetic.metric import Metric
from ...writing.display import Display, stack
from ..chance import Chance
from .problem import Problem, Slip


class Unsuitable(Exception):
    """These numbers make no good problem, so others must be drawn."""


def require(condition: bool) -> None:
    if not condition:
        raise Unsuitable


def is_whole_percentage(rate: float) -> bool:
    return round(100.0 * rate, 9).is_integer()


def numerical(
    *parts: Display | str,
    ask: str,
    metric: Metric,
    answer: float,
    slips: Iterable[Slip],
    solution: str,
    counts: Counts | None = None,
) -> Problem:
    how = ""
    if metric.is_rate:
        places = "" if is_whole_percentage(answer) else ", to one decimal place"
        how = f" Give a percentage{places}."
    return Problem(
        told=stack(*parts, ask + how),
        metric=metric,
        answer=answer,
        slips=tuple(slips),
        solution=solution,
        counts=counts,
    )


def multiple_choice(
    *parts: Display | str,
    ask: str,
    answer: str,
    slips: Iterable[Slip],
    solution: str,
    rng: Chance | None = None,
    counts: Counts | None = None,
) -> Problem:
    """The options are shuffled by `rng`. Without it they are sorted, as A, B and C should be."""
    slips = tuple(slips)
    options = sorted([answer, *(str(slip.reply) for slip in slips)])
    require(len(set(options)) == len(options))
    return Problem(
        told=stack(*parts, ask),
        options=tuple(rng.shuffled(options) if rng else options),
        answer=answer,
        slips=slips,
        solution=f"{solution} So: {answer}.",
        counts=counts,
    )
