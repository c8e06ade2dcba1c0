"""Retell a story's counts in numbers that are kind to pencil and paper."""

import math
import random
from dataclasses import replace

from ..arithmetic.counts import Counts
from ..arithmetic.metrics import CORE, prevalence, recall, tnr
from .mistakes import mistakes

TOTALS = (100, 200, 500, 1_000, 2_000, 5_000, 10_000)


def _right_calls(size: int, rate: float) -> int:
    """Near `rate` of a class, at a multiple of 5%, and leaving neither cell empty."""
    step = size // 20
    return min(max(step * round(size * rate / step), step), size - step)


def retold(story: Counts, variants: int, seed: int) -> list[Counts]:
    """Different counts near the story's rates, on which no likely mistake looks right."""
    if math.isnan(recall(story) + tnr(story)):
        raise ValueError("A worksheet needs cases of both classes. Give counts that have both.")
    dice, found = random.Random(seed), list[Counts]()
    slips = [(metric, mistake.value) for metric in CORE for mistake in mistakes(metric, story)]
    rare = max(0.01, min(prevalence(story), 1 - prevalence(story)))
    totals, spread = [total for total in TOTALS if total * rare >= 20][:3], 0.08
    while len(found) < variants:
        total, spread = dice.choice(totals), min(1, spread + 0.002)  # stray as numbers run out
        few = 20 * max(1, round(total * rare * dice.uniform(0.65, 1.35) / 20))
        positives = few if prevalence(story) <= 0.5 else total - few
        tp = _right_calls(positives, recall(story) + dice.uniform(-spread, spread))
        tn = _right_calls(total - positives, tnr(story) + dice.uniform(-spread, spread))
        c = replace(story, tp=tp, fn=positives - tp, tn=tn, fp=total - positives - tn)
        is_new = all((c.tp, c.fn) != (o.tp, o.fn) and (c.fp, c.tn) != (o.fp, o.tn) for o in found)
        if is_new and all(abs(slip(c) - metric(c)) > 0.001 for metric, slip in slips):
            found.append(c)
    return found
