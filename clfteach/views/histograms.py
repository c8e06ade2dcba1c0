"""How the scores of each class are spread, with the threshold as a line through both."""

import math
from itertools import pairwise

from markupsafe import Markup

from ..arithmetic.cells import COLUMNS, Cell
from ..arithmetic.counts import words
from ..arithmetic.curves import histogram
from ..arithmetic.scores import Scores
from ..writing.markup import tag
from .chart import PLAIN, Chart, Pair, label, title

BINS = 40
# The two histograms stand one above the other, on a scale of the chart's own.
FLOOR = {"positive": 1.25, "negative": 0.0}
TALLEST_BAR = 0.85
CEILING = 2.3


class Histograms:
    """The bars stay still as the threshold moves, so they are drawn only once."""

    def __init__(self, scores: Scores, span: Pair, width: int, height: int) -> None:
        self.chart = Chart(width, height, xs=span, ys=(0, CEILING), left=14)
        self._names = words(scores.at(math.inf))
        low, high = span
        edges = [low + (high - low) * i / BINS for i in range(BINS)] + [high]
        self._bars = {
            cell: self._outline(cell, edges, histogram(scores, cell, edges))
            for cell in COLUMNS["positive"]
        }

    def _outline(self, cell: Cell, edges: list[float], cases: list[int]) -> Markup:
        # A log scale keeps the thin tails, where the mistakes are, in sight.
        heights = [math.log1p(size) for size in cases]
        scale = TALLEST_BAR / (max(heights) or 1)
        floor = FLOOR[cell.actual]
        points = [(edges[0], floor)]
        for (left, right), height in zip(pairwise(edges), heights, strict=True):
            top = floor + scale * height
            points += [(left, top), (right, top)]
        points += [(edges[-1], floor), (edges[0], floor)]
        return self.chart.line(points, f"clf-bars clf-{cell.key}")

    def cut_at(self, threshold: float) -> Markup:
        chart = self.chart
        parts = [
            title(f"Called “{self._names['positive']}”: from the line rightwards"),
            chart.x_axis("score (log-scale heights)", PLAIN),
        ]
        for cell, bars in self._bars.items():
            name_y = chart.pixel_y(FLOOR[cell.actual] + TALLEST_BAR + 0.07)
            name = f"actually {self._names[cell.actual]}"
            parts += [bars, self._solid_part(cell, threshold)]
            parts.append(label(chart.left, name_y, name, f"clf-{cell.key}"))
        parts.append(chart.line([(threshold, 0), (threshold, math.inf)], "clf-line clf-cut"))
        said = f"The scores of each class, cut at {threshold:g}. The matrix below has the counts."
        return chart.svg(said, *parts)

    def _solid_part(self, cell: Cell, threshold: float) -> Markup:
        """The bars again, filled, seen through a window on the side where the model is right."""
        width = self.chart.width
        cut = self.chart.pixel_x(threshold)
        left = cut if cell.actual == "positive" else cut - width
        window = f"{left:.1f} 0 {width} {self.chart.height}"
        bars = self._bars[cell]
        return tag("svg", bars, class_="clf-solid", x=f"{left:.1f}", width=width, viewBox=window)
