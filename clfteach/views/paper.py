"""Keep a report to one sheet of A4 or Letter. Browser tests print crowded ones, to check this."""

import math
from unicodedata import east_asian_width

from ..arithmetic.counts import Counts
from ..arithmetic.metric import Metric

MOST_MODELS = 12
MOST_COLUMNS = 8
# In points, from 10.5 down to 6.
TYPE_SIZES = [quarters / 4 for quarters in range(42, 23, -1)]
# Roughly what a sheet holds at the largest type: down it, across it, and across a name's column.
LINES = 46
LINE_WIDTH = 90
NAME_WIDTH = 18
COLUMNS_ABREAST = 5  # with more, each interval takes two lines
FIXED_LINES = 7
# In lines: the space round a table's row, and the small type of an interval.
ROW_PADDING = 0.35
INTERVAL_HEIGHT = 0.7


def refuse_too_many(models: dict[str, Counts], metrics: list[Metric]) -> None:
    if len(models) > MOST_MODELS or len(metrics) > MOST_COLUMNS:
        most = f"One page holds up to {MOST_MODELS} models and {MOST_COLUMNS} metrics"
        raise ValueError(f"{most}, not {len(models)} and {len(metrics)}. For more, use compare.")


def type_size(paragraphs: list[str], models: dict[str, Counts], metrics: list[Metric]) -> float:
    """The largest at which the page should fit."""
    for size in TYPE_SIZES:
        stretch = TYPE_SIZES[0] / size
        if _lines(paragraphs, models, metrics, stretch) <= LINES * stretch:
            return size
    cure = "Give fewer models, or shorter names for them, the classes or the title."
    raise ValueError(f"This will not fit on one page in type that can be read. {cure}")


def _lines(
    paragraphs: list[str], models: dict[str, Counts], metrics: list[Metric], stretch: float
) -> float:
    """About how many lines it takes. Smaller type stretches what each line holds."""

    def wrapped(text: str, width: int) -> int:
        return math.ceil(sum(map(_width, text)) / (width * stretch))

    story = next(iter(models.values()))
    classes = [story.positive, story.negative]
    prose = [*paragraphs, *classes, story.items, *(m.name + m.asks for m in metrics)]
    lines = FIXED_LINES + sum(wrapped(text, LINE_WIDTH) for text in prose)
    rows = [*models, *models, *classes]  # models are in two tables, and each class has a baseline
    if len(models) == 1:
        rows += classes  # the rows of its matrix
    lines += sum(wrapped(name, NAME_WIDTH) for name in rows)
    interval_lines = len(models) * math.ceil(len(metrics) / (COLUMNS_ABREAST * stretch))
    return lines + ROW_PADDING * len(rows) + INTERVAL_HEIGHT * interval_lines


def _width(letter: str) -> float:
    """Beside that of a small Latin letter."""
    if east_asian_width(letter) in "WF":
        return 2
    if letter.isupper():
        return 1.65
    return 1 if letter.isascii() else 1.2
