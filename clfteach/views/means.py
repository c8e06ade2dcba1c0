"""The harmonic mean beside the plain mean."""

from ..markup import percent, text_table
from .chart import Chart
from .marks import Scene, side_by_side

CHART = Chart(400, 280)


def means(precision: float, recall: float) -> Scene:
    """From percentages, so that each figure needs just one division."""
    plain = {r: (precision + r) / 200 for r in sorted({*range(1, 101), recall})}
    harmonic = {r: 2 * precision * r / (100 * (precision + r)) for r in plain}
    rows = [("Plain mean", percent(plain[recall])), ("F1", percent(harmonic[recall]))]
    lower = "recall" if recall < precision else "precision"
    said = (
        "The two means agree."
        if precision == recall
        else f"F1 leans towards the lower rate, {lower}."
    )
    numbers = text_table([f"Precision {precision:g}%, recall {recall:g}%", "Value"], rows) + said
    parts = CHART.y_axis("F1 (solid line) and the plain mean (dashed)")
    parts += CHART.x_axis(f"recall, with precision held at {precision:g}%")
    for mean, line, dot in ((plain, "clf-dashed", "clf-ring"), (harmonic, "clf-line", "clf-here")):
        parts += CHART.line([(r / 100, y) for r, y in mean.items()], line)
        parts += CHART.dot(recall / 100, mean[recall], dot)
    picture = CHART.svg(f"Both means as recall rises. {said}", parts)
    return Scene(
        side_by_side(picture, f'<div class="clf-plain clf-big">{numbers.html}</div>'), numbers
    )
