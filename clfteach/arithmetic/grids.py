"""Take in a ready-made square of counts, unless it would be misread."""

import numpy as np

from ..writing.formats import listing
from .spelling import Key, axis_key, key
from .validation import caution, whole_number

Rows = tuple[tuple[int, ...], ...]
TOTAL_NAMES = {"all", "total", "totals", "sum", "grand total", "margin", "σ"}
DROP_TOTALS = "Leave out the row and the column of totals."


def square_of_counts(table: object, names: tuple[str, ...]) -> Rows:
    size = len(names)
    grid = np.asarray(table, dtype=object)
    if grid.shape != (size, size):
        cure = f" {DROP_TOTALS}" if grid.shape == (size + 1, size + 1) else ""
        raise ValueError(
            f"{size} labels need {size} rows of {size} counts, not {grid.shape}.{cure}"
        )
    _refuse_other_orders(table, names)
    rows = tuple(tuple(whole_number(cases, "A count") for cases in row) for row in grid)
    _refuse_totals(rows, names)
    return rows


def _refuse_other_orders(table: object, names: tuple[str, ...]) -> None:
    """Counts are paired by position, so a DataFrame's own labels must not say otherwise."""
    axes = list(getattr(table, "axes", []))
    orders = [[axis_key(label) for label in axis] for axis in axes]
    wanted: list[Key] = [axis_key(name) for name in names]
    for axis, order in zip(axes, orders, strict=True):
        if order != wanted and set(order) == set(wanted):
            raise ValueError(_out_of_order(f"the labels are not in the order {listing(axis)}"))

    # A plain 0, 1, 2 down the side is pandas' own numbering, and names no class.
    named = [order for axis, order in zip(axes, orders, strict=True) if not _is_numbering(axis)]
    if len(named) == 2 and named[0] != named[1] and set(named[0]) & set(named[1]):
        down, across = axes
        problem = f"its rows are {listing(down)} but its columns are {listing(across)}"
        raise ValueError(_out_of_order(problem))


def _is_numbering(axis: object) -> bool:
    return type(axis).__name__ == "RangeIndex" and getattr(axis, "name", None) is None


def _out_of_order(problem: str) -> str:
    cure = "table.reindex(index=labels, columns=labels, fill_value=0)"
    return f"The table has its own order of classes, and {problem}. Line them up with {cure}."


def _refuse_totals(rows: Rows, names: tuple[str, ...]) -> None:
    grid = np.array(rows, dtype=object)
    for place, name in enumerate(names):
        corner = grid[place, place]
        others = np.delete(np.delete(grid, place, axis=0), place, axis=1)
        if corner == 0 or corner != others.sum():
            continue
        sums_its_rows = (np.delete(grid[:, place], place) == others.sum(axis=1)).all()
        sums_its_columns = (np.delete(grid[place], place) == others.sum(axis=0)).all()
        adds_up = sums_its_rows and sums_its_columns
        # With two classes, either sign alone turns up by chance.
        has_room = len(names) > 2
        if key(name) in TOTAL_NAMES and (adds_up or has_room):
            raise ValueError(f"{name!r} holds the totals, and is not a class. {DROP_TOTALS}")
        if adds_up and has_room:
            caution(f"{name!r} looks like the totals, yet counts as a class. {DROP_TOTALS}")
