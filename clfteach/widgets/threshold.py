"""A threshold to move along a model's scores."""

from dataclasses import replace

import ipywidgets as w

from ..arithmetic.costs import HIGHEST_PRICE, Costs
from ..arithmetic.metric import Metric
from ..arithmetic.scores import Scores
from ..views.chart import RIGHT
from ..views.scene import Scene
from ..views.thresholds import Thresholds
from .panel import Panel
from .parts import controls, slider_for, styled


class ThresholdPanel(Panel):
    def __init__(self, scores: Scores, metrics: list[Metric], costs: Costs | None) -> None:
        self._view = Thresholds(scores, metrics, priced=costs is not None)
        self._costs = costs
        self._threshold = w.FloatText(
            self._view.first_threshold(), step=0.01, description="Threshold"
        )
        super().__init__(self._threshold)

        parts = [styled(controls(self._threshold), "at-box"), self._slider()]
        if costs:
            parts.append(self._price_controls(costs))
        parts.append(styled(self._picture, "scattered"))
        self._lay_out(styled(w.Box(parts), "threshold", "priced" if costs else "curves"))
        self._redraw()

    def _slider(self) -> w.IntSlider:
        """It has the margins of the histograms above it, so the handle stays under their line."""
        slider = slider_for(self._threshold, self._view.stops)
        chart = self._view.histograms.chart
        left, right = (f"min({edge}px, {edge / chart.width:.3%})" for edge in (chart.left, RIGHT))
        slider.layout.padding = f"0 {right} 0 {left}"
        slider.layout.max_width = f"{chart.width}px"
        return styled(slider, "at-slider")

    def _price_controls(self, costs: Costs) -> w.HBox:
        self._fp = _price_box(costs.fp, "Price of one FP")
        self._fn = _price_box(costs.fn, "Price of one FN")
        self._watch(self._fp)
        self._watch(self._fn)
        button = self._button("Go to lowest cost", self._go_to_lowest_cost)
        return styled(controls(self._fp, self._fn, button), "at-prices")

    def _prices(self) -> Costs | None:
        if self._costs is None:
            return None
        return replace(self._costs, fp=self._fp.value, fn=self._fn.value)

    def _go_to_lowest_cost(self) -> None:
        self._threshold.value = self._view.cost_chart(self._prices()).cheapest

    def _scene(self) -> Scene:
        return self._view.scene(self._threshold.value, self._prices())


def _price_box(price: float, label: str) -> w.BoundedFloatText:
    return w.BoundedFloatText(price, max=HIGHEST_PRICE, step=1, description=label)
