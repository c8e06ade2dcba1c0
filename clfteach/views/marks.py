"""The marks every view shares. Hue is the actual class; solid is right and hollow is wrong."""

from html import escape
from typing import NamedTuple

from ..arithmetic import CELLS, Counts, headline, words
from ..markup import Display, paragraph, table
from .chart import round_up

DOTS_PER_ROW, MOST_DOTS = 15, 100
NAMES = {
    "tp": "true positives",
    "fn": "false negatives",
    "fp": "false positives",
    "tn": "true negatives",
}


class Scene(NamedTuple):
    """One frame of a live view, and what to show where widgets cannot run."""

    html: str
    stand_in: Display
    counts: Counts | None = None


def chip(cell: str, text: str) -> str:
    return f'<span class="clf-chip clf-{cell}" title="{NAMES[cell]}">{text}</span>'


def cases_per_dot(counts: Counts) -> int:
    largest_class = max(counts.tp + counts.fn, counts.fp + counts.tn)
    return round(round_up(max(1, largest_class / MOST_DOTS)))


def dots(cell: str, counts: Counts) -> str:
    """A cell's name and its cases. Each row of dots is one dashed line."""
    count = -(-getattr(counts, cell) // cases_per_dot(counts))  # up, so that one case shows
    rows = [min(DOTS_PER_ROW, count - start) for start in range(0, count, DOTS_PER_ROW)]
    path = "".join(f"M5 {5 + 10 * i}h{10 * length - 9}" for i, length in enumerate(rows))
    hole = f'<path class="clf-hole" d="{path}"/>' if cell in ("fp", "fn") else ""
    return (
        f'<b>{NAMES[cell].capitalize()}</b><svg class="clf-dots" viewBox="0 0 150 70" role="img" '
        f'aria-label="{NAMES[cell]} as dots: {count}"><path d="{path}"/>{hole}</svg>'
    )


def legend(counts: Counts) -> str:
    size = cases_per_dot(counts)
    scale = "one case" if size == 1 else f"up to {size:,} {words(counts)['items']}"
    return paragraph(f"A dot is {scale}. Solid: right. Hollow: wrong.", "clf-note")


def heading(counts: Counts) -> str:
    return paragraph(headline(counts), "clf-heading")


def axis_labels(counts: Counts) -> list[str]:
    """The two columns, and then the two rows."""
    sides = [(getattr(counts, side), words(counts)[side]) for side in ("positive", "negative")]
    names = [f'<b title="{escape(full)}">{escape(short)}</b>' for full, short in sides]
    return [f"{axis} {name}" for axis in ("predicted", "actually") for name in names]


def small_matrix(counts: Counts) -> str:
    tp, fn, fp, tn = (chip(cell, f"{cell.upper()} {getattr(counts, cell):,}") for cell in CELLS)
    left, right, upper, lower = axis_labels(counts)
    grid = table(["", left, right], [[upper, tp, fn], [lower, fp, tn]], align="center")
    return f'<div class="clf-small-matrix">{grid}</div>'


def side_by_side(left: str, right: str, style: str = "clf-even") -> str:
    return f'<div class="clf-row {style}"><div>{left}</div><div>{right}</div></div>'
