"""Pictures of one threshold on a set of scores. What stays still is drawn only once."""

import math
from decimal import ROUND_FLOOR, Context, Decimal
from functools import cache

import numpy as np

from ..arithmetic import Costs, Metric, prevalence, words
from ..arithmetic.scores import Scores
from ..markup import Display, number, paragraph, percent
from .chart import PLAIN, Chart, label, round_up, ticks
from .comparison import summary
from .curves import curves, spread
from .marks import Scene, heading, side_by_side, small_matrix
from .readout import readout

BINS, HEIGHT = 40, 210
SQUARE = Chart(205, HEIGHT)


class Thresholds:
    def __init__(self, scores: Scores, metrics: list[Metric]) -> None:
        self.scores, self.metrics = scores, metrics
        low, high = scores._thresholds[[0, -2]].tolist()
        step = round_up((high - low or 1) / BINS)
        low = min(low, math.floor(low / step) * step)  # so that the axis starts on a round number
        # One spare bin. Its far edge is above every score, so there none is called positive.
        self.span = (low, float(f"{high + (high - low or abs(high) or 1) / BINS:.15g}"))
        # Round values carry the slider across gaps, and real scores through the crowded parts.
        crowded = map(self.tidy, scores._thresholds[spread(scores, 150)].tolist())
        self.stops = sorted({*ticks(self.span, 110), *crowded})
        self.start = 0.5 if 0 <= low <= high <= 1 else self.stops[len(self.stops) // 2]
        self.cheapest = cache(self._cheapest)
        self._about, self._doubt = Display() + repr(scores), paragraph(scores._doubt(), "clf-why")

        self._histogram, self._bars = Chart(400, HEIGHT, self.span, (0, 2.3), left=14), {}
        edges = [*np.linspace(low, high, BINS + 1), self.span[1]]
        for cell, floor in (("tp", 1.25), ("fp", 0)):
            # A log scale keeps the thin tails, where the mistakes are, in sight.
            heights = np.log1p(-np.diff([getattr(scores.at(edge), cell) for edge in edges]))
            ys = floor + 0.85 * np.repeat([0, *heights, 0], 2)[1:-1] / (heights.max() or 1)
            outline = [*zip(np.repeat(edges, 2), ys, strict=True), (low, floor)]
            self._bars[cell] = self._histogram.line(outline, f"clf-bars clf-{cell}")

        self._curves, base = {}, prevalence(scores.at(low))
        areas = f"AUC {number(scores.roc_auc)}", f"AP {number(scores.average_precision)}"
        guesses = [(0.0, 0.0), (1.0, 1.0)], [(0.0, base), (1.0, base)]
        for ((x, y), points), area, guess in zip(
            curves(scores, 150).items(), areas, guesses, strict=True
        ):
            axes = SQUARE.y_axis(f"{y.name} · {area}") + SQUARE.x_axis(x.name)
            self._curves[x, y] = axes + SQUARE.line(guess, "clf-dashed") + SQUARE.line(points)

    def tidy(self, threshold: float) -> float:
        """The shortest number, of four digits or more, that splits the cases as this one does."""
        exact, split = Decimal(str(min(threshold, self.span[1]))), self.scores.at(threshold)
        shorter = (float(Context(digits, ROUND_FLOOR).plus(exact)) for digits in range(4, 18))
        return next((value for value in shorter if self.scores.at(value) == split), float(exact))

    def _cheapest(self, costs: Costs) -> tuple[float, Chart, str]:
        """The best threshold at these prices, and the cost curve with a spot on it."""
        best = self.tidy(self.scores.best(costs))
        cost = {t: costs(self.scores.at(t)) for t in sorted({*self.stops, best})}
        # The dearer baseline would flatten the part of the curve that matters.
        top = 1.1 * min(cost[self.stops[0]], cost[self.stops[-1]]) or max(cost.values()) or 1
        chart = Chart(420, HEIGHT, self.span, (0, top), left=78)
        axes = chart.y_axis(
            f"Cost: lowest {costs.format(cost[best])}, at the grey spot", costs.format
        )
        curve = chart.line(cost.items()) + chart.line(
            [(t, math.inf) for t in self.span], "clf-edge"
        )
        curve += chart.dot(best, cost[best], "clf-ring")
        return best, chart, axes + chart.x_axis("threshold", PLAIN) + curve

    def _histograms(self, threshold: float, names: dict[str, str]) -> str:
        chart, title = self._histogram, f"Called “{names['positive']}”: from the line rightwards"
        cut = chart.place(threshold, 0)[0]
        parts = label(0, 12, title, "clf-title") + chart.x_axis("score (log-scale heights)", PLAIN)
        # Solid where the model is right: above the cut for positives, below it for negatives.
        for cell, side, x, y in (
            ("tp", "positive", cut, 2.17),
            ("fp", "negative", cut - 400, 0.92),
        ):
            window = f'x="{x:.1f}" width="400" viewBox="{x:.1f} 0 400 {HEIGHT}"'
            parts += f'{self._bars[cell]}<svg class="clf-solid" {window}>{self._bars[cell]}</svg>'
            parts += label(14, chart.place(0, y)[1], f"actually {names[side]}", f"clf-{cell}")
        said = f"The scores of each class, cut at {threshold:g}. The matrix below has the counts."
        return chart.svg(said, parts, chart.line([(threshold, 0), (threshold, math.inf)]))

    def scene(self, threshold: float, costs: Costs | None) -> Scene:
        counts, shown = self.scores.at(threshold), self.metrics + ([costs] if costs else [])
        if costs:
            best, chart, still = self.cheapest(costs)
            said = f"Cost against threshold. It is lowest at {best:g}."
            off = (
                label(420, 12, "▲ off the scale", "clf-end") if costs(counts) > chart.ys[1] else ""
            )
            right = chart.svg(said, still, off, chart.dot(threshold, costs(counts)))
        else:
            pair = []
            for (x, y), still in self._curves.items():
                said = f"{y.name} {percent(y(counts))} against {x.name} {percent(x(counts))}"
                pair.append(SQUARE.svg(said, still, SQUARE.dot(x(counts), y(counts))))
            right = side_by_side(*pair)
        charts = side_by_side(self._histograms(threshold, words(counts)), right)
        numbers = side_by_side(
            small_matrix(counts), readout(counts, shown, brief=True), "clf-lopsided"
        )
        stand_in = self._about + f"Threshold {threshold:g}" + summary(counts, shown)
        return Scene(heading(counts) + self._doubt + charts + numbers, stand_in, counts)
