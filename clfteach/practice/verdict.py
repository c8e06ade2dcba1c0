"""What `check` answers."""

import math
from dataclasses import dataclass
from html import escape

from ..arithmetic import Counts, Metric
from ..markup import block, fold, paragraph
from .mistakes import SAY

TITLES = {True: "✓ Right.", False: "✗ Not yet.", None: "Not tried yet."}
COLOURS = {True: "#388e3c", False: "#c76a00", None: "#888888"}


@dataclass(frozen=True, repr=False)
class Verdict:
    """`correct` is True, False, or None for not tried yet. `message` says why."""

    correct: bool | None
    message: str
    hints: str = ""

    def __bool__(self) -> bool:
        return self.correct is True

    def __repr__(self) -> str:
        return f"{TITLES[self.correct]} {self.message}"

    def _repr_html_(self) -> str:
        said = f"<p><b>{TITLES[self.correct]}</b> {escape(self.message)}</p>"
        style = f"border-left:4px solid {COLOURS[self.correct]};padding:2px 12px"
        return block(f'<div style="{style}">{said}{"" if self.correct else self.hints}</div>')


def working(metric: Metric, counts: Counts) -> str:
    """The formula, the formula with its numbers, and the result, as HTML."""
    numbers, value = metric.formula(lambda cell: f"{getattr(counts, cell):,}"), metric(counts)
    why = f", because {metric.why_undefined(counts)}" if math.isnan(value) else ""
    steps = [escape(metric.name), metric.formula(), numbers, escape(metric.format(value) + why)]
    return " = ".join(dict.fromkeys(filter(None, steps)))


def hints(metric: Metric, counts: Counts, answer: str) -> str:
    """Three steps, each folded inside the one before."""
    steps = fold("Show the worked answer", f"<p>{answer}</p>")
    if cells := ", ".join(metric.cells()).upper():
        where = f"It uses {cells}." if "," in cells else SAY["one_cell"]
        steps = fold("Hint: the cells", paragraph(where) + steps)
        steps = fold("Hint: the question in words", paragraph(metric.question(counts)) + steps)
    return steps
