"""Small stock widgets, dressed for the live views."""

from collections.abc import Sequence
from typing import TypeVar

import ipywidgets as w
from markupsafe import escape

W = TypeVar("W", bound=w.DOMWidget)


class Html(w.HTML):
    def show(self, content: str) -> None:
        """Markup is shown as markup, and any other string as text."""
        self.value = str(escape(content))


def styled(widget: W, *classes: str) -> W:
    for name in classes:
        widget.add_class(f"clf-{name}")
    return widget


def controls(*children: w.Widget) -> w.HBox:
    """A row of controls."""
    return styled(w.HBox(children), "controls")


def slider_for(box: w.Widget, stops: Sequence[float]) -> w.IntSlider:
    """A slider that steps a number box through `stops`. The box still takes any value."""

    def nearest_step(value: float) -> int:
        within = min(max(value, stops[0]), stops[-1])
        return min(range(len(stops)), key=lambda step: abs(stops[step] - within))

    slider = w.IntSlider(max=len(stops) - 1, readout=False)
    w.link((box, "value"), (slider, "value"), transform=(nearest_step, stops.__getitem__))
    return slider


def dial(box: w.Widget, stops: Sequence[float]) -> w.HBox:
    """A row of a number box and its slider."""
    return controls(styled(box, "dial"), styled(slider_for(box, stops), "wide"))
