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
KEY = "test set (dashed line: the true value · hollow mark: the interval misses it)"


def _draw(c: Counts, size: int, dice: np.random.RandomState) -> list[Counts]:
    drawn = dice.multinomial(size, [n / c.total for n in (c.tp, c.fp, c.fn, c.tn)], DRAWS)
    return [Counts(tp=tp, fp=fp, fn=fn, tn=tn) for tp, fp, fn, tn in drawn]


def samples(models: dict[str, Counts], metric: Metric, size: int, seed: int) -> Scene:
    """Treat each model's counts as the truth about all cases, and draw test sets from it."""
    dice = np.random.RandomState(seed)  # its stream is the same in every NumPy version
    sets = {name: _draw(counts, size, dice) for name, counts in models.items()}
    # The scale keeps a margin under the true values, so that larger test sets visibly settle.
    lows = [interval(metric, c)[0] for drawn in sets.values() for c in drawn]
    lowest = min(0.8, *lows, *(metric(c) - 0.2 for c in models.values()))
    chart = Chart(830, 330, (0.3, DRAWS + 0.7), (max(0, math.floor(lowest * 10) / 10), 1))
    parts = chart.y_axis(f"{metric.name} on test sets of {size:,} cases, with 95% intervals")
    rows, notes = [], ""
    for place, (name, model) in enumerate(models.items()):
        truth, misses = metric(model), 0
        parts += chart.line([(x, truth) for x in chart.xs], "clf-dashed")
        values = {i: metric(c) for i, c in enumerate(sets[name]) if not math.isnan(metric(c))}
        for i, value in values.items():
            x = i + 1 + (place - (len(models) - 1) / 2) * 0.6 / len(models)
            low, high = interval(metric, sets[name][i])
            missed = not low <= truth <= high
            misses += missed
            parts += chart.line([(x, low), (x, high)], "clf-whisker")
            parts += label(*chart.place(x, value), SHAPES[place][missed], f"clf-mark clf-m{place}")
        seen = " to ".join(percent(end(values.values(), default=math.nan)) for end in (min, max))
        title = f"{SHAPES[place][0]} {shortened(name)} (positive: {shortened(model.positive)})"
        rows.append([title, percent(truth), seen, str(misses), str(DRAWS - len(values))])
        rivals = [sets[other] for other, c in models.items() if metric.beats(truth, metric(c))]
        if rivals and len(rivals) == len(models) - 1:
            lost = [i for i in values if any(metric.beats(metric(r[i]), values[i]) for r in rivals)]
            notes = f"The truly best model, “{name}”, is beaten in {len(lost)} of {DRAWS} draws."
    header = ["", f"True {metric.name}", "Seen", "Intervals that miss", "Undefined"]
    numbers, said = text_table(header, rows) + notes, f"{metric.name} on each test set, as tabled."
    picture = chart.svg(said, parts, chart.x_axis(KEY, PLAIN))
    return Scene(f'{picture}<div class="clf-plain">{numbers.html}</div>', numbers)
