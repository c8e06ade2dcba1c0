"""Many different counts that all make the same point as one story."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

from ..arithmetic.counts import Counts, baselines
from ..arithmetic.metric import Metric, Mistake
from ..practice.chance import Chance
from ..practice.mistakes import mistakes
from ..practice.retelling import is_faithful, near

# After this many draws in a row are turned down, the least important wish is given up.
PATIENCE = 600
MOST_SIZES = 8
NEIGHBOURS = 8  # how many sheets in a row must differ in both rows of the matrix
Wish = Callable[[Counts], bool]


class Variants(NamedTuple):
    counts: list[Counts]
    astray: list[Counts]  # those that do not keep the story's point


def retold(
    story: Counts, how_many: int, seed: int, metrics: list[Metric], judges: list[Metric]
) -> Variants:
    """`metrics` are the figures asked for, and `judges` those whose winner must not change."""
    rng = Chance(f"sheets {seed}")
    found: dict[Counts, None] = {}  # a set that keeps its order

    def keeps_the_point(counts: Counts) -> bool:
        return is_faithful(counts, story) and _same_winners(counts, story, judges)

    def shares_no_row(counts: Counts) -> bool:
        neighbours = islice(reversed(found), NEIGHBOURS)
        return not any(_share_a_row(counts, other) for other in neighbours)

    likely = {metric: mistakes(metric, story) for metric in metrics}
    likeliest = {metric: likely[metric][:2] for metric in metrics}
    wishes: list[Wish] = [
        keeps_the_point,
        partial(_shows_up, likeliest),
        partial(_shows_up, likely),
        shares_no_row,
    ]
    sizes = 4 + how_many // 25  # more sheets need larger numbers
    refusals = 0
    while len(found) < how_many:
        counts = near(story, rng, min(sizes, MOST_SIZES) + refusals // 200)
        if counts not in found and all(wish(counts) for wish in wishes):
            found[counts] = None
            refusals = 0
        else:
            refusals += 1
        if wishes and refusals == PATIENCE:
            wishes.pop()
            refusals = 0
    return Variants(list(found), [counts for counts in found if not keeps_the_point(counts)])


def _share_a_row(one: Counts, other: Counts) -> bool:
    return (one.tp, one.fn) == (other.tp, other.fn) or (one.fp, one.tn) == (other.fp, other.tn)


def _shows_up(likely: dict[Metric, list[Mistake]], counts: Counts) -> bool:
    """Whether each of these mistakes gives a different answer from the right one."""
    for metric, its_mistakes in likely.items():
        right = metric(counts)
        if any(abs(mistake.value(counts) - right) <= 0.001 for mistake in its_mistakes):
            return False
    return True


def _same_winners(counts: Counts, story: Counts, judges: list[Metric]) -> bool:
    """Where the story has a tie, either of those tied may win."""
    return all(set(winners(judge, counts)) <= set(winners(judge, story)) for judge in judges)


def winners(judge: Metric, counts: Counts) -> list[str]:
    """Which of the model and its two baselines no other beats."""
    rivals = {"the model": counts, **baselines(counts)}
    values = {name: judge(rival) for name, rival in rivals.items()}
    unbeaten = []
    for name, value in values.items():
        if not any(judge.beats(other, value) for other in values.values()):
            unbeaten.append(name)
    return unbeaten
