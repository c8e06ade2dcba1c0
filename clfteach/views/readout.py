"""The panel of metrics that answers when something moves."""

import math
from html import escape

from ..arithmetic import CELLS, Counts, Metric, baselines
from ..markup import paragraph, percent
from .marks import chip


def _change(metric: Metric, now: float, before: float) -> str:
    if now == before or not math.isfinite(now - before):
        return "–"
    gap = abs(round(now - before, 15))  # without the noise of the subtraction
    size = percent(gap).rstrip("%") if metric.is_rate else metric.format(gap)
    return f"{'▲' if now > before else '▼'} {escape(size)}"


def _title(metric: Metric) -> str:
    """The name, after a tiny matrix with the metric's cells drawn in."""
    used, alias = metric.cells(), metric.other_names.split(",")[0]
    marks = "".join(f'<i class="clf-{cell if cell in used else "unused"}"></i>' for cell in CELLS)
    icon = f'<span class="clf-used" role="img" aria-label="Uses {", ".join(used)}">{marks}</span>'
    aside = "lower is better" if metric.better == "lower" else alias if len(alias) < 12 else ""
    return f"{icon if used else ''}{escape(metric.name)} <small>{aside}</small>"


def readout(
    counts: Counts, metrics: list[Metric], start: Counts | None = None, brief: bool = False
) -> str:
    """Each metric beside its change since `start` and what the two baselines would score."""
    rules = baselines(counts)
    titles = ["this model", *(["since start"] if start else []), *map(escape, rules)]
    head = "".join(f'<th scope="col">{title.replace(" ", "<br>", 1)}</th>' for title in titles)
    html = f"<thead><tr><td></td>{head}</tr></thead>"
    for metric in metrics:
        value = metric(counts)
        bar = f' style="--share:{value:.1%}"' if metric.is_rate and value >= 0 else ""
        row = f'<th scope="row">{_title(metric)}</th>'
        row += f'<td class="clf-value"{bar}>{escape(metric.format(value))}</td>'
        row += f"<td>{_change(metric, value, metric(start))}</td>" if start else ""
        for rival in map(metric, rules.values()):
            tag = "b" if metric.beats(rival, value) else "span"
            row += f"<td><{tag}>{escape(metric.format(rival))}</{tag}></td>"
        formula = metric.formula(lambda cell: chip(cell, f"{getattr(counts, cell):,}"))
        detail = "" if brief else f'<p class="clf-formula">{formula}</p>'
        if math.isnan(value):
            detail += paragraph(f"Undefined, because {metric.why_undefined(counts)}.", "clf-why")
        elif not brief:
            detail += paragraph(metric.sentence(counts))
        more = detail and f'<tr><td class="clf-detail" colspan="5">{detail}</td></tr>'
        html += f"<tbody><tr>{row}</tr>{more}</tbody>"
    note = "A bold baseline beats the model." + (
        " Rates change in percentage points." if start else ""
    )
    html = f'<table class="clf-readout">{html}</table>{paragraph(note, "clf-note")}'
    return html if metrics else ""
