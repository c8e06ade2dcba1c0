"""The explorer's matrix, with each cell's cases drawn as dots."""

import math

from markupsafe import Markup

from ..arithmetic.cells import COLUMNS, ROWS, Cell
from ..arithmetic.counts import Counts, count, count_all, words
from ..writing.markup import joined, paragraph, tag
from .chart import round_up
from .marks import column_label, row_label

DOTS_PER_ROW = 15
MOST_DOTS = 100
SPACING = 10  # pixels; the style sheet's dashes repeat at the same distance


def cases_per_dot(counts: Counts) -> int:
    largest_class = max(count_all(row, counts) for row in ROWS.values())
    return round(round_up(max(1, largest_class / MOST_DOTS)))


def _rows_of_dots(dots: int) -> str:
    """An SVG path. Each row is one dashed line, which is far quicker to draw than circles."""
    path = ""
    for row, start in enumerate(range(0, dots, DOTS_PER_ROW)):
        length = SPACING * (min(DOTS_PER_ROW, dots - start) - 1) + 1
        path += f"M5 {5 + SPACING * row}h{length}"
    return path


def dots(cell: Cell, counts: Counts) -> Markup:
    """A cell's name and its cases."""
    # Rounded up, so that a single case still shows.
    how_many = math.ceil(count(cell, counts) / cases_per_dot(counts))
    path = _rows_of_dots(how_many)
    lines = [tag("path", d=path)]
    if not cell.is_right:
        lines.append(tag("path", class_="clf-hole", d=path))
    said = f"{cell.name} as dots: {how_many}"
    picture = tag("svg", *lines, viewBox="0 0 150 70", role="img", aria_label=said)
    name = tag("b", cell.name.capitalize())
    style = f"clf-dots clf-{cell.key}"
    return tag("div", name, picture, class_=style, style=f"grid-area:{cell.key}-dots")


def axes(counts: Counts) -> Markup:
    """The labels of the matrix's columns and rows."""
    parts = []
    for side in COLUMNS:
        area = f"grid-area:called-{side}"
        parts.append(tag("div", column_label(counts, side), class_="clf-top", style=area))
    for side in ROWS:
        area = f"grid-area:really-{side}"
        parts.append(tag("div", row_label(counts, side), class_="clf-side", style=area))
    return joined(parts)


def legend(counts: Counts) -> Markup:
    size = cases_per_dot(counts)
    scale = "one case" if size == 1 else f"up to {size:,} {words(counts)['items']}"
    return paragraph(f"A dot is {scale}. Solid: right. Hollow: wrong.", "clf-note clf-legend")


def grid_areas() -> str:
    """The matrix's part of a CSS grid: a line of labels, then dots and controls for each row."""
    lines = [[".", *(f"called-{side}" for side in COLUMNS)]]
    for side, cells in ROWS.items():
        for part in ("dots", "controls"):
            lines.append([f"really-{side}", *(f"{cell.key}-{part}" for cell in cells)])
    return " ".join(f'"{" ".join(line)}"' for line in lines)
