"""A many-class matrix, with one class folded into four counts."""

import math
from html import escape

from ..arithmetic import Counts, Metric
from ..arithmetic.matrix import AVERAGES, Matrix
from ..markup import Display, listing, percent, short_names, table, text_table
from .marks import Scene, chip, heading, side_by_side, small_matrix


def averages(matrix: Matrix, metrics: list[Metric], chosen: dict[str, Counts]) -> Display:
    """Each metric for any chosen classes and on average, and which classes leave it undefined."""
    folds = [matrix.one_vs_rest(label) for label in matrix.labels]
    rows, notes = [], [f"Accuracy over all {len(folds)} classes: {percent(matrix.accuracy)}."]
    for metric in metrics:
        values = [*map(metric, chosen.values()), *(matrix.average(metric, a) for a in AVERAGES)]
        rows.append([metric.name, *map(metric.format, values)])
        if gaps := [fold for fold in folds if math.isnan(metric(fold))]:
            notes.append(
                f"{metric.name} is undefined for class {listing((f.positive for f in gaps), 4)} "
                f"({metric.why_undefined(gaps[0])}), and so is any average that gives it weight."
            )
    return text_table(["", *chosen, *AVERAGES], rows) + " ".join(notes)


def folded(matrix: Matrix, metrics: list[Metric], label: str) -> Scene:
    counts, picked = matrix.one_vs_rest(label), matrix.labels.index(label)
    names = list(map(escape, short_names(matrix.labels, 12)))
    rows = []
    for i, row in enumerate(matrix.rows):
        on, off = ("tp", "fn") if i == picked else ("fp", "tn")
        rows.append(
            [names[i], *(chip(on if j == picked else off, f"{n:,}") for j, n in enumerate(row))]
        )
    style = "clf-classes clf-upright" if max(map(len, names)) > 3 else "clf-classes"
    grid = (
        '<p class="clf-note">Rows are actual, and columns are predicted.</p>'
        f'<div class="{style}" tabindex="0" role="group" aria-label="Confusion matrix">'
        f"{table(['', *names], rows, 'center')}</div>"
    )
    numbers = averages(matrix, metrics, {"this class": counts})
    right = f'{small_matrix(counts)}<div class="clf-plain">{numbers.html}</div>'
    stand_in = Display(repr(counts), counts._repr_html_()) + numbers
    return Scene(heading(counts) + side_by_side(grid, right), stand_in, counts)
