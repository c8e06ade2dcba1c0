"""Retell a story's counts in numbers that are kind to pencil and paper."""

import math
import random
from dataclasses import replace

from ..arithmetic.counts import Counts
from ..arithmetic.metrics import CORE, prevalence, recall, tnr
from .mistakes import mistakes

TOTALS = (100, 200, 500, 1_000, 2_000, 5_000, 10_000)


def retold(story: Counts, variants: int, seed: int) -> list[Counts]:
    """Different counts near the story's rates, on which no likely mistake looks right."""
    if math.isnan(recall(story)) or math.isnan(tnr(story)):
        raise ValueError("A worksheet needs cases of both classes. Give counts that have both.")
    rng = random.Random(seed)
    found: list[Counts] = []
    spread = 0.08
    while len(found) < variants:
        spread = min(1, spread + 0.002)  # stray further as the near numbers run out
        counts = _draw(story, spread, rng)
        if _is_new(counts, found) and _shows_up_mistakes(counts):
            found.append(counts)
    return found


def _draw(story: Counts, spread: float, rng: random.Random) -> Counts:
    positives, negatives = _class_sizes(prevalence(story), rng)
    tp = _right_calls(positives, recall(story) + rng.uniform(-spread, spread))
    tn = _right_calls(negatives, tnr(story) + rng.uniform(-spread, spread))
    return replace(story, tp=tp, fn=positives - tp, tn=tn, fp=negatives - tn)


def _class_sizes(share_positive: float, rng: random.Random) -> tuple[int, int]:
    """Positives and negatives, in multiples of 20."""
    rare_share = max(0.01, min(share_positive, 1 - share_positive))
    large_enough = [total for total in TOTALS if total * rare_share >= 20]
    total = rng.choice(large_enough[:3])
    few = 20 * max(1, round(total * rare_share * rng.uniform(0.65, 1.35) / 20))
    return (few, total - few) if share_positive <= 0.5 else (total - few, few)


def _right_calls(size: int, rate: float) -> int:
    """Near `rate` of a class, at a multiple of 5%, and leaving neither cell empty."""
    step = size // 20
    nearest = step * round(size * rate / step)
    return min(max(nearest, step), size - step)


def _is_new(counts: Counts, earlier: list[Counts]) -> bool:
    """Whether it shares neither row with an earlier variant."""
    for other in earlier:
        if (counts.tp, counts.fn) == (other.tp, other.fn):
            return False
        if (counts.fp, counts.tn) == (other.fp, other.tn):
            return False
    return True


def _shows_up_mistakes(counts: Counts) -> bool:
    for metric in CORE:
        for mistake in mistakes(metric, counts):
            if abs(mistake.value(counts) - metric(counts)) <= 0.001:
                return False
    return True
