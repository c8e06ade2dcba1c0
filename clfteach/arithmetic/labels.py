"""Number a column of labels. Every label, from memory or from a file, comes in through here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from ..writing.formats import listing
from .columns import Array, as_column, check_order, is_wrapped, refuse_gaps, unwrapped
from .spelling import (
    MISSING,
    MISSING_NUMBER,
    SPREADSHEET_ERROR,
    is_fraction,
    is_number,
    spelling,
    strict_key,
)

MOST_CLASSES = 100
# A column with more different values than this holds no labels, so there is no need to read on.
MOST_SPELLINGS = 1_000
CHUNK = 65_536
# How many of a chunk's labels are picked out by whole-array comparison.
COMMON_LABELS = 4
USE_SCORES = "These look like scores: use Scores, or read_scores for a file."


@dataclass(frozen=True)
class Column:
    """Case i has the label `labels[codes[i]]`. Two codes may be spellings of one class."""

    name: str
    labels: list[str]
    codes: Array
    rows: Array | None = None  # each case's row, if it came from a file

    def __iter__(self) -> Iterator[str]:
        return (self.labels[code] for code in self.codes)


class Numbering:
    """Gives each value a code, counting up from 0 in the order that they are met."""

    def __init__(self) -> None:
        self.code_of: dict[object, int] = defaultdict(count().__next__)

    @property
    def is_overfull(self) -> bool:
        return len(self.code_of) > MOST_SPELLINGS

    def labels(self) -> list[str]:
        return [spelling(value) for value in self.code_of]

    def one_by_one(self, values: Sequence[object]) -> Array:
        codes = np.fromiter(map(self.code_of.__getitem__, values), np.int32, len(values))
        return codes.clip(0, MOST_SPELLINGS).astype(np.int16)

    def in_bulk(self, values: Array) -> Array:
        """The same codes, but far sooner when there are few labels."""
        comparable = _comparable(values)
        codes = np.zeros(len(values), np.int16)
        is_left = np.ones(len(values), bool)
        for _ in range(COMMON_LABELS):
            first = is_left.argmax()
            is_same = comparable == comparable[first]
            code = self.code_of[values[first]]
            if code:  # they start at 0
                codes += is_same * np.int16(code)  # as codes[is_same] = code, but far quicker
            is_left &= ~is_same
            if not is_left.any():
                return codes
        codes[is_left] = self.one_by_one(_as_objects(values[is_left]))
        return codes


def distinct(values: Array) -> list[str]:
    numbering = Numbering()
    numbering.in_bulk(values)
    return numbering.labels()


def _comparable(values: Array) -> Array:
    """Numbers are far quicker to compare than objects or bytes."""
    if values.dtype == object:
        # Such a column mostly repeats the very same few, so compare addresses, as `is` does.
        return np.frombuffer(values.tobytes(), np.intp)
    if values.dtype.kind == "S" and values.itemsize <= 8:
        return values.astype("S8").view(np.uint64)
    return values


def _as_objects(values: Array) -> list[object]:
    # tolist is quicker, but would widen a float32 label of 0.1 to 0.10000000149.
    if values.dtype.kind in "fMm":
        return list(values)
    objects: list[object] = values.tolist()
    return objects


def encode(values: object, name: str, length: int | None = None) -> Column:
    if isinstance(values, Column):  # a file's, which was numbered as it was read
        return values
    array = as_column(values, name, length)
    column = _two_labels(array, name) or _numbered(array, name)
    if column is None:
        column = _numbered(unwrapped(array, name), name)
    if column is None:
        raise TypeError(f"{name} must hold one label for each case, such as a word or a number.")
    refuse_non_labels(column)
    return column


def _two_labels(array: Array, name: str) -> Column | None:
    """The usual case of two whole numbers or two words, settled by two comparisons."""
    if len(array) == 0 or not (array.dtype.kind in "biu" or _holds_separate_strings(array)):
        return None
    try:
        is_second = array != array[:1]
        place = is_second.argmax()
        has_two = np.array_equal(array == array[place : place + 1], is_second)
    except (TypeError, ValueError):  # such as pandas' NA, which is neither equal nor unequal
        return None
    if not has_two or is_wrapped(array[place]):
        return None
    return Column(name, [spelling(array[0]), spelling(array[place])], is_second.view(np.int8))


def _holds_separate_strings(array: Array) -> bool:
    """Strings that are shared between cases are quicker to tell apart by their addresses."""
    sample = array[:100]
    is_text = array.dtype == object and all(isinstance(value, str) for value in sample)
    return is_text and len(set(map(id, sample))) == len(sample)


def _numbered(array: Array, name: str) -> Column | None:
    """None if the values are containers or tensors, which cannot be told apart as they are."""
    numbering = Numbering()
    codes = np.zeros(len(array), np.int16)
    for start in range(0, len(array), CHUNK):
        chunk = slice(start, start + CHUNK)
        try:
            codes[chunk] = numbering.in_bulk(array[chunk])
        except TypeError:  # a list cannot be a key of a dict
            return None
        if numbering.is_overfull:
            break
    if any(map(is_wrapped, numbering.code_of)):
        return None
    return Column(name, numbering.labels()[: MOST_SPELLINGS + 1], codes)


def encode_pair(actual: object, predicted: object) -> tuple[Column, Column]:
    check_order(actual, predicted, "predicted")
    truth = encode(actual, "actual")
    return truth, encode(predicted, "predicted", len(truth.codes))


def refuse_non_labels(column: Column) -> None:
    """Refuse a column with gaps or spreadsheet errors in it, or with too many classes."""
    for label in column.labels:
        if label in MISSING or SPREADSHEET_ERROR.fullmatch(label):
            _refuse_gap(column, label)

    too_many = len(column.labels) > MOST_SPELLINGS
    if too_many or len(set(map(strict_key, column.labels))) > MOST_CLASSES:
        has_fractions = any(map(is_fraction, column.labels))
        cure = USE_SCORES if has_fractions else "Are these IDs? Pass the classes instead."
        problem = f"has over {MOST_CLASSES} labels: {listing(column.labels)}"
        raise ValueError(f"{_title(column)} {problem} {cure}")


def refuse_missing_numbers(columns: Sequence[Column]) -> None:
    """Among labels that are all numbers, R's NA and its kin are gaps and not classes."""
    labels = {label for column in columns for label in column.labels}
    words = {label for label in labels if not is_number(label)}
    if words == labels or any(word.casefold() not in MISSING_NUMBER for word in words):
        return
    for column in columns:
        for label in column.labels:
            if label in words:
                _refuse_gap(column, label)


def _refuse_gap(column: Column, label: str) -> None:
    alike = MISSING if label in MISSING else {label}
    gaps = np.isin(column.codes, [code for code, each in enumerate(column.labels) if each in alike])
    found = "" if label in MISSING else f" (only {label!r})"
    if column.rows is None:
        refuse_gaps(gaps, f"{column.name} has missing labels{found}")
    else:
        problem = f"Row {column.rows[gaps.argmax()]} has no value in {column.name!r}{found}."
        raise ValueError(f"{problem} Fill it in or delete it.")


def _title(column: Column) -> str:
    return column.name if column.rows is None else f"Column {column.name!r}"
