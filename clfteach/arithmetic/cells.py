"""The four cells of a confusion matrix, and the one order in which every view lays them out."""

from typing import Literal, NamedTuple

Side = Literal["positive", "negative"]


class Cell(NamedTuple):
    key: str  # as in counts.tp
    name: str
    actual: Side
    predicted: Side

    @property
    def symbol(self) -> str:
        return self.key.upper()

    @property
    def is_right(self) -> bool:
        return self.actual == self.predicted


TP = Cell("tp", "true positives", actual="positive", predicted="positive")
FN = Cell("fn", "false negatives", actual="positive", predicted="negative")
FP = Cell("fp", "false positives", actual="negative", predicted="positive")
TN = Cell("tn", "true negatives", actual="negative", predicted="negative")


def outcome(actual: Side, predicted: Side) -> Cell:
    (found,) = (c for c in (TP, FN, FP, TN) if (c.actual, c.predicted) == (actual, predicted))
    return found


# Rows are actual, columns are predicted, and positive comes first.
SIDES: tuple[Side, Side] = ("positive", "negative")
ROWS = {actual: [outcome(actual, predicted) for predicted in SIDES] for actual in SIDES}
COLUMNS = {predicted: [outcome(actual, predicted) for actual in SIDES] for predicted in SIDES}
CELLS = [cell for row in ROWS.values() for cell in row]


def row_mate(cell: Cell) -> Cell:
    """The other cell that holds cases of the same actual class."""
    (mate,) = (other for other in ROWS[cell.actual] if other != cell)
    return mate
