"""The explorer: four counts to move, and the metrics that answer."""

from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as w

from ..arithmetic import CELLS, NO_STORY, Counts, Metric, require_counts, words
from ..arithmetic.counts import whole_number
from ..markup import Display
from ..views.comparison import is_swap, summary
from ..views.marks import axis_labels, dots, heading, legend
from ..views.readout import readout
from .live import Live, controls, styled

ROW_MATE = {"tp": "fn", "fn": "tp", "fp": "tn", "tn": "fp"}
MOST_CASES = 10**15  # a browser holds whole numbers exactly only up to about 9 × 10**15


def within_limit(counts: Counts) -> Counts:
    whole_number(require_counts(counts).total, "The explorer's total", 0, MOST_CASES)
    return counts


class Explorer(Live):
    _counts: Counts
    _start: Counts

    def __init__(self, counts: Counts, metrics: list[Metric], large: bool = False) -> None:
        self._given, self._large = (within_limit(counts), metrics), large
        self._keep = w.Checkbox(value=True, description="Keep class sizes", indent=False)
        self._watch(self._keep, lambda _: self._fit_sliders())
        self._reset()
        self._cells, cells = {}, []
        for cell in CELLS:
            box = self._watch(w.IntText(description=cell.upper()), partial(self._type, cell))
            slider = self._watch(w.IntSlider(readout=False), partial(self._move, cell))
            self._cells[cell] = (w.HTML(), box, slider)
            cells.append(styled(w.VBox(self._cells[cell]), "cell", cell))
        self._axes = [styled(w.HTML(), axis) for axis in ("top", "top", "side", "side")]
        self._heading, self._legend, self._readout = w.HTML(), w.HTML(), w.HTML()
        self._swap_button = self._button("Swap positive class", self._swap)
        matrix = styled(w.Box([*self._axes[:3], *cells[:2], self._axes[3], *cells[2:]]), "matrix")
        buttons = controls(self._keep, self._swap_button, self._button("Reset", self._reset))
        inputs = styled(w.VBox([matrix, self._legend, buttons]), "inputs")
        self._show(self._heading, styled(w.Box([inputs, self._readout]), "explorer"))
        if large:
            styled(self, "large")

    @property
    def counts(self) -> Counts:
        """The counts on show. Set it to move the explorer from code."""
        return self._counts

    @counts.setter
    def counts(self, counts: Counts) -> None:
        if words(within_limit(counts)) == words(NO_STORY):
            counts = replace(self._counts, **{cell: getattr(counts, cell) for cell in CELLS})
        if is_swap(counts, self._counts):
            self._swap()
        self._counts = counts
        self._fit_sliders()
        self._redraw()

    def _row_size(self, cell: str) -> int:
        return int(getattr(self._counts, cell) + getattr(self._counts, ROW_MATE[cell]))

    def _fit_sliders(self) -> None:
        """Never called during a drag, when a new range would pull the handle from the pointer."""
        least, room = (1, 1) if self._keep.value else (10, 2)
        self._ranges = {cell: max(least, room * self._row_size(cell)) for cell in CELLS}

    def _move(self, cell: str, value: int) -> None:
        moved: dict[str, Any] = {cell: whole_number(value, cell.upper())}
        size = self._row_size(cell)
        if self._keep.value:
            moved = {cell: min(value, size), ROW_MATE[cell]: max(size - value, 0)}
        self._counts = within_limit(replace(self._counts, **moved))
        if self._keep.value and value > size:
            way_out = "" if self._keep.disabled else " Untick “Keep class sizes” to go higher."
            raise ValueError(f"{cell.upper()} stops at {size:,}, the size of its row.{way_out}")

    def _type(self, cell: str, value: int) -> None:
        self._move(cell, value)
        self._fit_sliders()

    def _swap(self) -> None:
        self._counts, self._start = self._counts.swapped(), self._start.swapped()
        self._metrics: list[Metric] = [metric.swapped() for metric in self._metrics]
        self._fit_sliders()

    def _reset(self) -> None:
        self._counts, self._metrics = self._given
        self._start = self._counts
        self._fit_sliders()

    def _draw(self) -> None:
        counts, start, numbers = self._counts, None if self._large else self._start, ""
        try:
            numbers = readout(counts, self._metrics, start, brief=self._large)
        finally:  # if a user's metric fails, old figures must not stand beside new counts
            self._readout.value = numbers
            for cell, (picture, box, slider) in self._cells.items():
                slider.max = self._ranges[cell]
                slider.value = box.value = getattr(counts, cell)
                picture.value = dots(cell, counts)
            for axis, text in zip(self._axes, axis_labels(counts), strict=True):
                axis.value = text
            self._heading.value, self._legend.value = heading(counts), legend(counts)

    def _summary(self) -> Display:
        return summary(self._counts, self._metrics, self._large)
