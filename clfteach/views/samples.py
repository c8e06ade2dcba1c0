"""Many test sets drawn from the same models, to show how far a metric wanders."""

import math

import numpy as np

from ..arithmetic import Counts, Metric, interval
from ..markup import percent, shortened, text_table
from .chart import PLAIN, Chart, label
from .marks import Scene

DRAWS = 20
# Hue means the actual class elsewhere, so models differ by shape: solid, then hollow.
SHAPES = ("●○", "■□", "▲△", "◆◇")
# The scale never changes, so that larger test sets visibly settle.
CHART = Chart(830, 330, (0.3, DRAWS + 0.7))


def samples(models: dict[str, Counts], metric: Metric, size: int, seed: int) -> Scene:
    """Treat each model's counts as the truth about all cases, and draw test sets from it."""
    dice = np.random.RandomState(seed)  # its stream is the same in every NumPy version
    parts = CHART.y_axis(f"{metric.name} on test sets of {size:,} cases, with 95% intervals")
    parts += CHART.x_axis(
        "test set (dashed: the true value · hollow: the interval misses it)", PLAIN
    )
    rows, results = [], {}
    for place, (name, c) in enumerate(models.items()):
        drawn = dice.multinomial(size, [n / c.total for n in (c.tp, c.fp, c.fn, c.tn)], DRAWS)
        sets = [Counts(tp=tp, fp=fp, fn=fn, tn=tn) for tp, fp, fn, tn in drawn]
        results[name], truth, misses = list(map(metric, sets)), metric(c), 0
        parts += CHART.line([(x, truth) for x in CHART.xs], "clf-dashed")
        defined = {i: value for i, value in enumerate(results[name]) if not math.isnan(value)}
        for i, value in defined.items():
            x = i + 1 + (place - (len(models) - 1) / 2) * 0.6 / len(models)
            low, high = interval(metric, sets[i])
            misses += (missed := not low <= truth <= high)
            parts += CHART.line([(x, low), (x, high)], "clf-whisker")
            parts += label(
                *CHART.place(x, value), SHAPES[place][missed], f"clf-mark clf-model-{place}"
            )
        ends = [percent(end(defined.values(), default=math.nan)) for end in (min, max)]
        tally = [f"{misses} of {len(defined)}", str(DRAWS - len(defined))]
        title = f"{SHAPES[place][0]} {shortened(name)} (positive: {shortened(c.positive)})"
        rows.append([title, percent(truth), " to ".join(ends), *tally])
    numbers = text_table(
        ["", f"True {metric.name}", "Seen", "Intervals that miss", "Undefined"], rows
    )
    for best, c in models.items():
        rivals = [name for name in models if metric.beats(metric(c), metric(models[name]))]
        if rivals and len(rivals) == len(models) - 1:
            draws = zip(results[best], *(results[name] for name in rivals), strict=True)
            upsets = sum(any(metric.beats(r, own) for r in rest) for own, *rest in draws)
            numbers += f"“{best}” is truly best, and is beaten in {upsets} of {DRAWS} draws."
    picture = CHART.svg(f"{metric.name} on each test set. The table below gives the range.", parts)
    return Scene(f'{picture}<div class="clf-plain">{numbers.html}</div>', numbers)
