"""Each count as a metric, so that "How many false negatives?" is checked like any other."""

from ..arithmetic.cells import CELLS, Cell
from ..arithmetic.counts import Counts, count
from ..arithmetic.metric import Metric


class CellCount(Metric):
    def __init__(self, cell: Cell) -> None:
        self._cell = cell
        self.name = cell.symbol
        self.template = "{" + cell.key + "}"
        self.python = f"c.{cell.key}"
        link = "and" if cell.is_right else "but"
        actual = "“{" + cell.actual + "}”"
        predicted = "“{" + cell.predicted + "}”"
        self.asks = f"How many {{items}} really are {actual} {link} were called {predicted}?"

    def __call__(self, counts: Counts) -> float:
        return float(count(self._cell, counts))


CELL_COUNTS = {cell.key: CellCount(cell) for cell in CELLS}
