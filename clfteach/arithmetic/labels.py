"""Turn a column of labels, however it is stored or spelled, into small whole numbers."""

import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np

from ..writing.formats import listing

Array = np.ndarray[Any, Any]
Key = str | Decimal
MOST_CLASSES, MOST_SPELLINGS, CHUNK = 100, 1_000, 65_536
# A comma before exactly three digits may be a thousands mark, so "1,000" stays text.
NUMERAL = re.compile(r"[+-]?(\d+([.]\d*|,(?!\d{3}$)\d+)?|[.]\d+)(e[+-]?\d{1,3})?")
# How NumPy, pandas and spreadsheets print a gap. The words "NA" and "None" can be real classes.
MISSING = {"", "nan", "NaN", "NaT", "<NA>", "#N/A"}
USE_SCORES = "These look like scores: use Scores, or read_scores for a file."


class Column(NamedTuple):
    """Case i has the label `labels[codes[i]]`. Two codes may be spellings of one class."""

    labels: list[str]
    codes: Array


def spelling(label: object) -> str:
    text = label.decode(errors="replace") if isinstance(label, bytes) else str(label)
    return "" if label is None else " ".join(text.split())


def key(label: object) -> Key:
    """What two spellings of one class share: "Yes" and "yes ", or 1, "1.0" and True."""
    text = unicodedata.normalize("NFC", spelling(label)).casefold()
    text = {"true": "1", "false": "0"}.get(text, text)
    return Decimal(text.replace(",", ".")) if NUMERAL.fullmatch(text) else text


def as_column(values: Any, name: str, length: int | None = None) -> Array:
    values = values.tolist() if isinstance(values, np.ma.MaskedArray) else values
    # Left to itself, NumPy would turn every label in a list into text.
    array = np.asarray(values, dtype=None if hasattr(values, "__array__") else object)
    if array.ndim == 0:
        raise TypeError(f"{name} must be a list, array or column, not {type(values).__name__}.")
    if array.size != len(array):
        raise ValueError(f"{name} has several columns (shape {array.shape}). Pass just one.")
    if length not in (None, len(array)):
        raise ValueError(f"actual has {length} values but {name} has {len(array)}. Pair them up.")
    return array.reshape(-1)


def refuse_gaps(gaps: Array, problem: str) -> None:
    if gaps.any():
        where = listing(np.flatnonzero(gaps)[:9].tolist())
        raise ValueError(f"{problem} at positions {where} (from 0). Fill them in, or drop them.")


def _number_labels(array: Array) -> Column:
    # Two comparisons settle the usual case, with no sorting and no Python loop.
    with suppress(TypeError, ValueError):  # no labels, or odd ones such as pandas' NA
        differs = array != array[:1]
        second = array[[differs.argmax()]]
        if not differs.any() or np.array_equal(array == second, differs):
            labels = {array[0]: 0, second[0]: 1}  # a dict, which refuses lists as labels
            return Column(list(map(spelling, labels)), differs.view(np.uint8))
    seen: dict[Any, int] = defaultdict(lambda: len(seen))
    chunks = [np.empty(0, np.int32)]
    for start in range(0, len(array), CHUNK):
        codes = map(seen.__getitem__, array[start : start + CHUNK].tolist())
        chunks.append(np.fromiter(codes, np.int32))
        if len(seen) > MOST_SPELLINGS:  # not labels, so there is no need to read on
            break
    return Column(list(map(spelling, seen)), np.concatenate(chunks))


def _has_fractions(column: Column) -> bool:
    return any(isinstance(k, Decimal) and k != int(k) for k in map(key, column.labels))


def encode(values: Any, name: str, length: int | None = None) -> Column:
    array = as_column(values, name, length)
    try:
        column = _number_labels(array)
    except TypeError:
        raise TypeError(f"{name} must hold one label for each case, not lists of them.") from None
    if gaps := [code for code, label in enumerate(column.labels) if label in MISSING]:
        refuse_gaps(np.isin(column.codes, gaps), f"{name} has missing labels")
    if len(column.labels) > MOST_SPELLINGS or len(classes(column)) > MOST_CLASSES:
        fix = USE_SCORES if _has_fractions(column) else "Are these IDs? Pass the classes instead."
        raise ValueError(f"{name} has over {MOST_CLASSES} labels: {listing(column.labels)} {fix}")
    return column


def encode_pair(actual: Any, predicted: Any) -> tuple[Column, Column]:
    truth = encode(actual, "actual")
    calls = encode(predicted, "predicted", len(truth.codes))
    if _has_fractions(calls) and not _has_fractions(truth):
        raise ValueError(f"predicted holds {listing(calls.labels, 4)}. {USE_SCORES}")
    return truth, calls


def classes(*columns: Column) -> dict[Key, str]:
    """Each class by its key, under the first spelling met."""
    labels = [label for column in columns for label in column.labels]
    first = {key(label): label for label in reversed(labels)}
    return {k: first[k] for k in map(key, labels)}


def split(positive: object, *columns: Column) -> tuple[dict[str, str], list[Array]]:
    """The names of the two classes, and which cases of each column are positive."""
    found, wanted = classes(*columns), key(positive)
    labels = listing(found.values())
    if spelling(positive) in MISSING:
        raise ValueError(f"Say which class is positive, with positive=. The labels are {labels}.")
    if len(found) > 2:
        fix = "Correct any slips. For more classes, use Matrix, or read_matrix for a file."
        raise ValueError(f"Expected two classes but found {len(found)} labels: {labels}. {fix}")
    name = found.pop(wanted, spelling(positive))
    if len(found) > 1:
        raise ValueError(f"positive={positive!r} is not among the labels. Choose from {labels}.")
    masks = [np.zeros(len(column.codes), bool) for column in columns]
    for mask, (spellings, codes) in zip(masks, columns, strict=True):
        for code in (code for code, label in enumerate(spellings) if key(label) == wanted):
            mask |= codes == code
    return {"positive": name, "negative": next(iter(found.values()), f"not {name}")}, masks


def count_outcomes(actual: Any, predicted: Any, positive: object) -> dict[str, Any]:
    names, (really, called) = split(positive, *encode_pair(actual, predicted))
    tp = np.count_nonzero(really & called)
    fp, fn = np.count_nonzero(called) - tp, np.count_nonzero(really) - tp
    return {"tp": tp, "fp": fp, "fn": fn, "tn": len(really) - tp - fp - fn, **names}
