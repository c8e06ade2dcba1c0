"""A live view in which the picture is simply a function of a few controls."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

import ipywidgets as w

from ..arithmetic import Counts
from ..markup import Display
from ..views.marks import Scene
from .live import Live, controls, styled


def dial(box: w.Widget, stops: Sequence[float]) -> list[w.Widget]:
    """A number box that takes any value, and a slider that steps it through `stops`."""
    slider = w.IntSlider(max=len(stops) - 1, readout=False)
    steps = (lambda value: min(bisect_left(stops, value), slider.max), lambda step: stops[step])
    w.link((box, "value"), (slider, "value"), transform=steps)
    return [styled(box, "dial"), styled(slider, "wide")]


class Panel(Live):
    def __init__(
        self, scene: Callable[[], Scene], *rows: list[w.Widget], **buttons: Callable[[], object]
    ) -> None:
        """`scene` reads the controls in `rows`. Any buttons join the last row."""
        self._scene, self._picture = scene, w.HTML()
        for control in (c for row in rows for c in row if c.description):  # a slider moves its box
            self._watch(control)
        rows[-1].extend(self._button(name.replace("_", " "), act) for name, act in buttons.items())
        self._show(*(controls(*row) for row in rows), self._picture)

    @property
    def counts(self) -> Counts | None:
        return self._scene().counts

    def _draw(self) -> None:
        self._picture.value = self._scene().html

    def _summary(self) -> Display:
        return self._scene().stand_in
