"""The quizzes, challenges and misconceptions, which are kept as data."""

import math
import operator
import random
from typing import Any

from ..arithmetic import METRICS, Costs, Counts
from ..markup import listing, load

Entry = dict[str, Any]
QUIZZES, CHALLENGES, MISCONCEPTIONS = load("quizzes"), load("challenges"), load("misconceptions")


def look_up(bank: dict[str, Entry], name: str) -> Entry:
    if name not in bank:
        raise ValueError(f"Nothing is called {name!r}. Choose from {listing(bank, len(bank))}.")
    return bank[name]


def options(question: Entry) -> list[Entry]:
    """The options in an order that is the same every time, and says nothing of the answer."""
    shuffled = [question["right"], *question["wrong"]]
    dice = random.Random(question["ask"])
    return sorted(shuffled, key=lambda _: dice.random())


def is_met(challenge: Entry, counts: Counts) -> bool:
    """Whether counts, moved from the start, have every figure above, below or at its bound."""
    figures = {key: metric(counts) for key, metric in METRICS.items()} | vars(counts)
    figures["cost"] = Costs(**challenge.get("costs", {"fp": 1, "fn": 1}))(counts)
    return counts != Counts(**challenge["start"]) and all(
        holds(figures[key], bound)
        for side, holds in (("above", operator.gt), ("below", operator.lt), ("at", math.isclose))
        for key, bound in challenge.get(side, {}).items()
    )
