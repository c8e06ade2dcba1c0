"""The charts that a threshold moves a dot along. All but the dot is drawn only once."""

import math

from markupsafe import Markup

from ..arithmetic.costs import Costs
from ..arithmetic.counts import Counts
from ..arithmetic.curves import Bin, Curve, shortest_threshold, spread_thresholds
from ..arithmetic.metric import Metric
from ..arithmetic.metrics import fpr
from ..arithmetic.scores import Scores
from ..writing.formats import number, percent
from ..writing.markup import NOTHING, joined
from .chart import PLAIN, Chart, label, title

# Enough points for a curve to look smooth on screen.
POINTS = 150
SQUARE = Chart(330, 280, left=58)


def axis_name(metric: Metric) -> str:
    return "False positive rate (FPR)" if metric is fpr else metric.name


class CurveChart:
    """A ROC or precision-recall curve."""

    def __init__(self, curve: Curve) -> None:
        self._curve = curve
        self._still = joined(
            [
                title(f"{curve.name} ({curve.area_name} {number(curve.area)})"),
                SQUARE.y_axis(axis_name(curve.up)),
                SQUARE.x_axis(axis_name(curve.across)),
                SQUARE.axis_lines(),
                SQUARE.line(curve.guessing, "clf-dashed"),
                SQUARE.line(curve.points),
            ]
        )

    def at(self, counts: Counts) -> Markup:
        curve = self._curve
        x = curve.across(counts)
        y = curve.up(counts)
        place = f"{curve.up.name} {percent(y)} against {curve.across.name} {percent(x)}"
        return SQUARE.svg(f"{curve.name}, now at {place}", self._still, SQUARE.dot(x, y))

    def whole(self) -> Markup:
        curve = self._curve
        return SQUARE.svg(f"{curve.name}, {curve.area_name} {number(curve.area)}", self._still)


def calibration_chart(bins: list[Bin]) -> Markup:
    remark = "with the cases in each bin" if bins else "needs scores from 0 to 1"
    parts = [
        title(f"Calibration, {remark}"),
        SQUARE.y_axis("Share really positive"),
        SQUARE.x_axis("Mean score", PLAIN),
        SQUARE.axis_lines(),
        SQUARE.line([(0, 0), (1, 1)], "clf-dashed"),
        SQUARE.line((each.mean_score, each.share_positive) for each in bins),
    ]
    said = ["Calibration."]
    for score, share, cases in bins:
        x = SQUARE.pixel_x(max(score, 0.04))  # clear of the axis
        y = SQUARE.pixel_y(share) + (22 if share > 0.9 else -14)
        parts += [SQUARE.dot(score, share), label(x, y, f"{cases:,}", "clf-mark")]
        said.append(f"Of {cases:,} scored about {number(score, 2)}, {percent(share)} are positive.")
    return SQUARE.svg(" ".join(said), *parts)


class CostChart:
    """The cost at every threshold, with a spot on the cheapest."""

    def __init__(self, scores: Scores, costs: Costs, stops: list[float], height: int) -> None:
        span = (stops[0], stops[-1])
        # The last stop is above every score, so it stands for a threshold of infinity.
        best = scores.best(costs)
        self.cheapest = shortest_threshold(scores, min(best, stops[-1]))
        where = "by calling none positive" if math.isinf(best) else "at the grey spot"
        thresholds = sorted({*stops, *spread_thresholds(scores, POINTS), self.cheapest})
        cost_at = {threshold: costs(scores.at(threshold)) for threshold in thresholds}
        lowest = cost_at[self.cheapest]

        # The dearer baseline would flatten the part of the curve that matters.
        cheaper_baseline = min(cost_at[end] for end in span)
        top = 1.1 * cheaper_baseline
        if top == 0:  # a baseline is free if one price is
            top = max(cost_at.values()) or 1
        self._chart = chart = Chart(420, height, xs=span, ys=(0, top), left=78)
        self._still = joined(
            [
                title(f"Cost: lowest {costs.format(lowest)}, {where}"),
                chart.y_axis(write=costs.format),
                chart.x_axis("threshold", PLAIN),
                chart.line(cost_at.items()),
                # This hides the part of the curve that is pinned above the scale.
                chart.line([(end, math.inf) for end in span], "clf-edge"),
                chart.dot(self.cheapest, lowest, "clf-ring"),
            ]
        )

    def at(self, threshold: float, cost: float) -> Markup:
        chart = self._chart
        warning = NOTHING
        if cost > chart.ys[1]:
            warning = label(chart.width, 12, "▲ off the scale", "clf-end")
        said = f"Cost against threshold. It is lowest at {self.cheapest:g}."
        return chart.svg(said, self._still, warning, chart.dot(threshold, cost))
