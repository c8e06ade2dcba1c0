"""Models side by side, in a plain table that survives in any notebook viewer."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from ..arithmetic.costs import Costs
from ..arithmetic.counts import NO_STORY, Counts, is_swap, require_counts
from ..arithmetic.counts import baselines as baselines_of
from ..arithmetic.metric import Metric
from ..arithmetic.metrics import lr_negative, lr_positive
from ..arithmetic.selection import Metrics, chosen
from ..arithmetic.uncertainty import interval
from ..writing.display import Display, stack, text_table
from ..writing.markup import joined, tag

STAR = "★"


class Entry(NamedTuple):
    """One row of the table."""

    name: str
    counts: Counts
    values: list[float]
    is_baseline: bool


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
    """A table with a row for each model or group, and the best of each column starred.

    `baselines` adds the two rules that ignore the data, and `large` sets type for a projector.

    >>> always_churn = ct.Counts(tp=90, fp=10, fn=0, tn=0)
    >>> ct.compare({"model": ct.examples.churn, "always": always_churn}, metrics=[ct.accuracy])
    | Accuracy
    model | 86.00%
    always | ★ 90.00%
    ★ marks the best of each column. Positive class: churn.
    """
    shown = chosen(metrics, costs)
    entries = score(named_counts(models), shown, baselines)
    positive = _shared_positive_class(entries)

    rows = []
    any_star = False
    for entry in entries:
        row = [entry.name if positive else f"{entry.name}\npositive: {entry.counts.positive}"]
        for column, metric in enumerate(shown):
            figure = metric.format(entry.values[column])
            if stars and _is_best(
                metric, entry.values[column], [e.values[column] for e in entries]
            ):
                figure = f"{STAR} {figure}"
                any_star = True
            if intervals and not entry.is_baseline:  # a baseline's 0% and 100% are exact
                figure += f"\n({interval_text(metric, entry.counts)})"
            row.append(figure)
        rows.append(row)

    notes = []
    if any_star:
        notes.append(f"{STAR} marks the best of each column.")
    if positive:
        notes.append(f"Positive class: {positive}.")
    if intervals:
        notes.append(interval_note(shown))
    notes += undefined_notes(entries, shown)
    grid = text_table(["", *(metric.name for metric in shown)], rows, _dressed)
    return stack(grid, " ".join(notes), large=large)


def named_counts(models: Mapping[str, Counts]) -> dict[str, Counts]:
    if not isinstance(models, Mapping) or not models:
        raise TypeError('Give the models by name, as in {"old": old_counts, "new": new_counts}.')
    return {str(name): require_counts(counts) for name, counts in models.items()}


def score(models: dict[str, Counts], metrics: list[Metric], baselines: bool) -> list[Entry]:
    first = next(iter(models.values()))

    def entry(name: str, counts: Counts, is_baseline: bool) -> Entry:
        # A price belongs to a mistake, so it follows that mistake when the classes are swapped.
        own = [metric.swapped() if is_swap(counts, first) else metric for metric in metrics]
        return Entry(name, counts, [metric(counts) for metric in own], is_baseline)

    entries = [entry(name, counts, False) for name, counts in models.items()]
    if baselines:
        entries += [entry(name, counts, True) for name, counts in baselines_of(first).items()]
    return entries


def _shared_positive_class(entries: list[Entry]) -> str | None:
    """None if the rows differ. Counts written without words belong to the story of the rest."""
    names = {entry.counts.positive for entry in entries} - {NO_STORY.positive}
    if len(names) > 1 or any(is_swap(entry.counts, entries[0].counts) for entry in entries):
        return None
    return names.pop() if names else NO_STORY.positive


def _is_best(metric: Metric, value: float, column: list[float]) -> bool:
    """Beaten by none, and better than some."""
    is_beaten = any(metric.beats(other, value) for other in column)
    return not is_beaten and any(metric.beats(value, other) for other in column)


def interval_text(metric: Metric, counts: Counts) -> str:
    if metric.interval_recipe is None or math.isnan(metric(counts)):
        return "no interval"
    low, high = interval(metric, counts)
    if math.isnan(low):
        return "no interval"
    return f"{metric.format(low)} to {metric.format(high)}"


def interval_note(metrics: list[Metric]) -> str:
    if lr_positive in metrics or lr_negative in metrics:
        return "Ranges are 95% intervals: Wilson's, and for a likelihood ratio the log interval."
    return "Ranges are 95% Wilson intervals."


def undefined_notes(entries: list[Entry], metrics: list[Metric]) -> list[str]:
    notes = []
    for column, metric in enumerate(metrics):
        for entry in entries:
            if math.isnan(entry.values[column]):
                reason = metric.why_undefined(entry.counts)
                notes.append(f"{metric.name} is undefined for {entry.name}: {reason}.")
    return notes


def _dressed(text: str) -> Markup:
    """A starred figure in bold, and any second line in small type."""
    figure, _, second_line = text.partition("\n")
    parts: list[str] = [figure]
    if figure.startswith(STAR):
        parts = [tag("b", figure.replace(" ", "\N{NO-BREAK SPACE}", 1))]
    if second_line:
        parts += [tag("br"), tag("small", second_line)]
    return joined(parts)


def counts_display(counts: Counts) -> Display:
    return Display(repr(counts), Markup(counts._repr_html_()))


def summary(counts: Counts, metrics: list[Metric], large: bool = False) -> Display:
    """What stands in for a live view where it cannot be shown."""
    scored = compare({"this model": counts}, metrics=metrics, baselines=not large)
    return stack(counts_display(counts), scored, large=large)
