"""Cut columns out of many lines at once. It is quick, but only if nothing in them is odd."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..arithmetic.columns import Array
from ..arithmetic.spelling import BYTE_ORDER_MARK

# A column of text, or the array of bytes that `cut_columns` gives.
Cells = list[str] | Array
LONGEST_CELL = 100
NEW_LINE = ord("\n")
QUOTE = ord('"')


class Block(NamedTuple):
    text: str  # whole lines, each with its line break
    delimiter: str


def cut_columns(block: Block, width: int, places: list[int]) -> list[Array] | None:
    """Each column as an array of UTF-8 bytes. None unless every line has `width` simple cells."""
    if BYTE_ORDER_MARK in block.text:
        return None
    data = np.frombuffer(block.text.encode() + bytes(LONGEST_CELL), np.uint8)
    is_new_line = data == NEW_LINE
    ends = np.flatnonzero(is_new_line | (data == ord(block.delimiter)))
    lines = np.count_nonzero(is_new_line)
    if len(ends) != lines * width or not is_new_line[ends[width - 1 :: width]].all():
        return None
    starts = np.concatenate([[0], ends[:-1] + 1])

    if '"' in block.text:
        is_quoted = (data[starts] == QUOTE) & (data[ends - 1] == QUOTE) & (ends - starts >= 2)
        if np.count_nonzero(data == QUOTE) != 2 * np.count_nonzero(is_quoted):
            return None  # a quoted cell holds a delimiter, a line break or another quote
        starts += is_quoted
        ends -= is_quoted

    columns = []
    for place in places:
        lengths = ends[place::width] - starts[place::width]
        if lengths.min() == 0 or lengths.max() > LONGEST_CELL:
            return None
        columns.append(_cells(data, starts[place::width], lengths.astype(np.uint8)))
    return columns


def _cells(data: Array, starts: Array, lengths: Array) -> Array:
    """Take as many bytes as the longest cell has, and blank those beyond each cell's end."""
    longest = int(lengths.max())
    one_cell = f"S{longest}"
    windows = sliding_window_view(data, longest).view(one_cell)[:, 0]
    # Row n of these has n ones and then zeros.
    masks = np.tri(longest + 1, longest, -1, dtype=np.uint8)
    cells: Array = windows[starts].view(np.uint8).reshape(-1, longest) * masks.take(lengths, axis=0)
    return cells.view(one_cell)[:, 0]


def as_text(cells: Cells) -> list[str]:
    if isinstance(cells, list):
        return cells
    return [cell.decode() for cell in cells.tolist()]
