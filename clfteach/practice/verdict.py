"""What `check` answers."""

import math
from dataclasses import dataclass

from markupsafe import Markup

from ..arithmetic.counts import Counts
from ..arithmetic.metric import Metric
from ..writing.markup import NOTHING, cell_output, fold, paragraph, tag

TITLES = {True: "✓ Right.", False: "✗ Not yet.", None: "Not tried yet."}
COLOURS = {True: "#388e3c", False: "#c76a00", None: "#888888"}


@dataclass(frozen=True, repr=False)
class Verdict:
    """`correct` is True, False, or None for not tried yet. `message` says why."""

    correct: bool | None
    message: str
    hints: Markup = NOTHING
    misconception: str = ""  # the key of the idea behind a wrong answer, if it is known

    def __bool__(self) -> bool:
        return self.correct is True

    def __repr__(self) -> str:
        return f"{TITLES[self.correct]} {self.message}"

    def _repr_html_(self) -> str:
        said = tag("p", tag("b", TITLES[self.correct]), " ", self.message)
        hints = NOTHING if self.correct else self.hints
        style = f"border-left:4px solid {COLOURS[self.correct]};padding:2px 12px"
        return cell_output(tag("div", said, hints, style=style))


NOT_TRIED = Verdict(None, "Replace the three dots with your answer, and run the cell again.")


def working(metric: Metric, counts: Counts) -> str:
    """The formula, the formula with its numbers, and the result."""
    value = metric(counts)
    result = metric.format(value)
    if math.isnan(value):
        result += f", because {metric.why_undefined(counts)}"
    with_numbers = metric.formula(lambda key: f"{getattr(counts, key):,}")

    steps = []
    for step in (metric.name, metric.formula(), with_numbers, result):
        if step and step not in steps:  # a single count would otherwise read TP = TP = 5 = 5
            steps.append(step)
    return " = ".join(steps)


def hints(metric: Metric, counts: Counts, solution: str) -> Markup:
    """Three steps, each folded inside the one before."""
    last = fold("Show the worked answer", tag("p", solution))
    cells = metric.cells()
    if not cells:
        return last
    if len(cells) == 1:
        where = (
            "It is a single cell. What the cases really are gives its row, "
            "and what they were called gives its column."
        )
    else:
        where = f"It uses {', '.join(cell.symbol for cell in cells)}."
    second = fold("Hint: the cells", paragraph(where), last)
    return fold("Hint: the question in words", paragraph(metric.question(counts)), second)
