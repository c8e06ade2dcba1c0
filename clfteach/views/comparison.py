"""Models side by side, in a plain table that survives in any notebook viewer."""

import math
from collections.abc import Mapping
from html import escape

from .. import arithmetic
from ..arithmetic import Costs, Counts, Metric, Metrics, Ratio, chosen, interval, require_counts
from ..markup import Display, percent, text_table


def named_counts(models: Mapping[str, Counts]) -> dict[str, Counts]:
    if not isinstance(models, Mapping) or not models:
        raise TypeError('Give the models by name, as in {"old": old_counts, "new": new_counts}.')
    return {str(name): require_counts(counts) for name, counts in models.items()}


def interval_text(metric: Metric, counts: Counts) -> str:
    if not isinstance(metric, Ratio) or math.isnan(metric(counts)):
        return "no interval"
    return " to ".join(map(percent, interval(metric, counts)))


def is_swap(counts: Counts, other: Counts) -> bool:
    """Whether two Counts tell one story from opposite sides."""
    ours, theirs = ([c.positive.casefold(), c.negative.casefold()] for c in (counts, other))
    return ours == theirs[::-1] != theirs


def _cell(text: str) -> str:
    figure, _, below = escape(text).replace("★ ", "★&nbsp;").partition("\n")
    figure = f"<b>{figure}</b>" if figure.startswith("★") else figure
    return f"{figure}<br><small>{below}</small>" if below else figure


def compare(
    models: Mapping[str, Counts],
    *,
    metrics: Metrics = None,
    costs: Costs | None = None,
    intervals: bool = False,
    baselines: bool = False,
    stars: bool = True,
    large: bool = False,
) -> Display:
    """A table with a row for each model or group, and the best of each column starred."""
    named, shown = named_counts(models), chosen(metrics, costs)
    first = next(iter(named.values()))
    pairs = [*named.items(), *(arithmetic.baselines(first).items() if baselines else ())]
    # Counts written without words belong to the same story as the rest.
    positives = {counts.positive for _, counts in pairs} - {"positive"} or {"positive"}
    mixed = len(positives) > 1 or any(is_swap(counts, first) for _, counts in pairs)
    rows = [[f"{name}\npositive: {counts.positive}" if mixed else name] for name, counts in pairs]
    notes = [] if mixed else [f"Positive class: {positives.pop()}."]
    notes += ["Ranges are 95% Wilson intervals."] if intervals else []
    for metric in shown:
        # A price belongs to a mistake, so it follows that mistake when the classes are swapped.
        values = [(metric.swapped() if is_swap(c, first) else metric)(c) for _, c in pairs]
        for row, (name, counts), value in zip(rows, pairs, values, strict=True):
            figure = metric.format(value)
            beaten = any(metric.beats(other, value) for other in values)
            if stars and not beaten and any(metric.beats(value, other) for other in values):
                figure = f"★ {figure}"
                notes.insert(0, "★ marks the best of each column.")
            if math.isnan(value):
                notes.append(
                    f"{metric.name} is undefined for {name}: {metric.why_undefined(counts)}."
                )
            ranged = intervals and name in named  # a baseline's 0% and 100% are exact
            row.append(f"{figure}\n({interval_text(metric, counts)})" if ranged else figure)
    grid = text_table(["", *(metric.name for metric in shown)], rows, _cell)
    return Display(large=large) + grid + " ".join(dict.fromkeys(notes))


def summary(counts: Counts, metrics: list[Metric], large: bool = False) -> Display:
    """What stands in for a live view where it cannot be shown."""
    scored = compare({"this model": counts}, metrics=metrics, baselines=not large)
    return Display(repr(counts), counts._repr_html_(), large) + scored
