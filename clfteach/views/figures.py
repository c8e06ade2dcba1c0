"""Figures to save and hand on, drawn with matplotlib."""

import base64
import io
import math
from html import escape
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from ..arithmetic import CELLS, Costs, Counts, Metric, Metrics, baselines, chosen, headline, words
from ..arithmetic.matrix import Matrix
from ..arithmetic.metrics import f1, precision, prevalence, recall
from ..arithmetic.scores import Scores
from ..markup import number, percent, short_names
from .classes import averages
from .comparison import compare, interval_text
from .curves import calibration, curves
from .marks import NAMES

BLUE, ORANGE, INK = "#00629e", "#a84b00", "#222222"
CENTRED: dict[str, Any] = {"ha": "center", "va": "center"}


class Picture(Figure):
    """A Figure that shows itself in a notebook, which a bare one does not until pyplot loads."""

    description = ""

    def __repr__(self) -> str:
        return self.description

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=100)
        png = base64.b64encode(image.getvalue()).decode()
        # JupyterLab gives a plain PNG no alternative text.
        html = f'<img alt="{escape(self.description)}" src="data:image/png;base64,{png}">'
        return {"text/html": html, "image/png": png}


def plot(
    subject: Counts | Scores | Matrix,
    *,
    metrics: Metrics = None,
    costs: Costs | None = None,
    intervals: bool = False,
    title: str = "",
) -> Figure:
    """A figure of Counts (a one-page report), Scores (curves and calibration) or a Matrix."""
    # A dollar sign in a price or a class name is not the start of a formula.
    with rc_context({"text.parse_math": False, "font.size": 10}):
        figure = Picture(layout="constrained")
        if isinstance(subject, Counts):
            line = _report(figure, subject, chosen(metrics, costs), intervals)
        elif metrics or costs or intervals or not isinstance(subject, Scores | Matrix):
            raise TypeError("plot takes Counts, or else Scores or a Matrix with only a title.")
        else:
            line = (
                _curves(figure, subject) if isinstance(subject, Scores) else _heat(figure, subject)
            )
        figure.suptitle(f"{fill(str(title or ''), 70)}\n{line}".strip(), fontweight="bold")
    return figure


def _report(figure: Picture, counts: Counts, metrics: list[Metric], intervals: bool) -> str:
    figure.set_size_inches(8, 3.5 + 0.3 * len(metrics))
    halves: Any = figure.subfigures(2, 1, height_ratios=[6, len(metrics) + 2])
    matrix, sheet = (half.subplots() for half in halves)
    for place, cell in enumerate(CELLS):
        row, column = divmod(place, 2)
        hue, solid = (BLUE, ORANGE)[row], row == column
        matrix.bar(column, 0.9, 0.96, row - 0.45, color=hue, edgecolor=hue, fill=solid, linewidth=2)
        text = f"{getattr(counts, cell):,}\n{NAMES[cell]} ({cell.upper()})"
        matrix.text(column, row, text, color="white" if solid else hue, weight="bold", **CENTRED)
    *names, _ = words(counts).values()
    matrix.set_xticks([0, 1], [f"predicted {name}" for name in names])
    matrix.set_yticks([0, 1], [f"actually\n{name}" for name in names])
    matrix.set(xlim=(-0.5, 1.5), ylim=(1.5, -0.5), frame_on=False, box_aspect=0.3)
    matrix.tick_params(length=0, labeltop=True, labelbottom=False)

    rules, notes = baselines(counts), "★ This rule ignores the data and still beats the model."
    rows = [["", "this model", "95% interval" if intervals else "", *rules]]
    for m in metrics:
        rivals = [
            ("★ " if m.beats(m(c), m(counts)) else "") + m.format(m(c)) for c in rules.values()
        ]
        span = interval_text(m, counts) if intervals else ""
        rows.append([m.name, m.format(m(counts)), span, *rivals])
        notes += (
            f" {m.name} is undefined: {m.why_undefined(counts)}." if math.isnan(m(counts)) else ""
        )
        notes += f" {m.sentence(counts)}" if isinstance(m, Costs) else ""
    sheet.table(rows, loc="center", bbox=(0, 0, 1, 1), edges="B").auto_set_column_width(range(5))
    sheet.set_axis_off()
    figure.supxlabel(fill(notes, 105), size=9)
    scored = compare({"this model": counts}, metrics=metrics, intervals=intervals, baselines=True)
    figure.description = f"{counts!r}\n{scored.text}"
    return headline(counts)


def _curves(figure: Picture, scores: Scores) -> str:
    figure.set_size_inches(8.2, 3.5)
    roc, pr, honesty = figure.subplots(1, 3)
    for axes, ((x, y), points) in zip((roc, pr), curves(scores, 20_000).items(), strict=True):
        axes.plot(*zip(*points, strict=True), color=INK)
        axes.set(xlabel=x.name, ylabel=y.name)
    roc.set_title(f"ROC curve\nAUC {number(scores.roc_auc)}")
    pr.set_title(f"Precision-recall curve\nAP {number(scores.average_precision)}")
    bins = calibration(scores)
    honesty.set(xlabel="Mean score", ylabel="Share really positive")
    honesty.set_title(
        "Calibration\n" + ("with the cases in each bin" if bins else "needs scores from 0 to 1")
    )
    honesty.plot([b[0] for b in bins], [b[1] for b in bins], "o-", color=INK)
    for score, share, cases in bins:
        text = honesty.text(min(max(score, 0.06), 0.88), share + 0.09, f"{cases:,}", **CENTRED)
        text.set(color=BLUE, bbox={"color": "white", "pad": 0})
    base = prevalence(scores.at(0))
    guides = (roc, [0, 1], "guessing"), (pr, [base, base], "guessing"), (honesty, [0, 1], "ideal")
    for axes, guide, name in guides:
        axes.plot([0, 1], guide, "--", color="grey", linewidth=1, label=name)
        axes.set(xlim=(-0.05, 1.05), ylim=(-0.05, 1.17), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
        axes.legend(frameon=False, loc="lower right")
    said = [
        f"Of {n:,} scored {number(x, 2)} on average, {percent(y)} are positive." for x, y, n in bins
    ]
    figure.description = "\n".join([repr(scores), *said])
    return f"{headline(scores.at(0))}\n{scores._doubt()}"


def _heat(figure: Picture, matrix: Matrix) -> str:
    size, axes, grid = len(matrix.labels), figure.subplots(), np.array(matrix.rows, dtype=float)
    figure.set_size_inches(8, 5.5 if size <= 20 else 9)
    shade = np.sqrt(grid / (grid.max() or 1))  # the root keeps small errors visible
    axes.imshow(shade, cmap="Greys", vmin=0, vmax=1.15, aspect="auto")
    for i, j in np.argwhere(grid) if size <= 20 else ():
        colour = "white" if shade[i, j] > 0.65 else INK
        axes.text(j, i, f"{grid[i, j]:,.0f}", color=colour, size=min(10, 110 / size), **CENTRED)
    names, small = short_names(matrix.labels), min(10, 400 / size)
    axes.set_xticks(range(size), names, size=small, rotation=90 if max(map(len, names)) > 3 else 0)
    axes.set_yticks(range(size), names, size=small)
    axes.set(xlabel="predicted", ylabel="actual")
    numbers = averages(matrix, [precision, recall, f1], {}).text
    figure.description = f"{matrix!r}\n{numbers}"
    return fill(numbers.splitlines()[-1], 75)
