"""Retell a story's counts in numbers that are kind to pencil and paper."""

import math
import random
from dataclasses import replace

from ..arithmetic.counts import Counts
from ..arithmetic.metrics import CORE, prevalence, recall, tnr
from .mistakes import mistakes

TOTALS = (100, 200, 500, 1_000, 2_000, 5_000)


def _right_calls(size: int, rate: float) -> int:
    """Near `rate` of a class, at a whole percentage, and leaving neither cell empty."""
    step = size // math.gcd(size, 100)
    return min(max(step * round(size * rate / step), step), size - step)


def retold(story: Counts, variants: int, seed: int) -> list[Counts]:
    """Different counts near the story's rates, on which no likely mistake looks right."""
    if math.isnan(recall(story) + tnr(story)):
        raise ValueError("A worksheet needs cases of both classes. Give counts that have both.")
    dice, found = random.Random(seed), list[Counts]()
    slips = [(metric, mistake.value) for metric in CORE for mistake in mistakes(metric, story)]
    rare = max(0.01, min(prevalence(story), 1 - prevalence(story)))
    totals, spread = [total for total in TOTALS if total * rare >= 20][:2], 0.05
    while len(found) < variants:
        total, spread = dice.choice(totals), spread + 0.001  # stray as nearby numbers run out
        few = 10 * max(2, round(total * rare * dice.uniform(0.8, 1.2) / 10))
        positives = few if prevalence(story) <= 0.5 else total - few
        tp = _right_calls(positives, recall(story) + dice.uniform(-spread, spread))
        tn = _right_calls(total - positives, tnr(story) + dice.uniform(-spread, spread))
        c = replace(story, tp=tp, fn=positives - tp, tn=tn, fp=total - positives - tn)
        if c not in found and all(abs(slip(c) - metric(c)) > 0.002 for metric, slip in slips):
            found.append(c)
    return found
