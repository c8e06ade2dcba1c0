"""Read counts, scores or a matrix from two named columns of a CSV, TSV or xlsx file."""

import math
import re
from typing import Any

from ..arithmetic.counts import Counts
from ..arithmetic.matrix import Matrix
from ..arithmetic.scores import Scores
from .tables import File, Sheet, read_columns

THOUSANDS = re.compile(r"\s*[+−-]?[1-9]\d{0,2},\d{3}\s*")


def read_counts(
    path: File, *, actual: str, predicted: str, positive: object = None, sheet: Sheet = None
) -> Counts:
    """Counts from a column of actual labels and a column of predicted ones.

    >>> ct.read_counts(
    ...     "predictions.csv", actual="diagnosis", predicted="prediction", positive="malignant"
    ... )
    Counts(tp=203, fp=3, fn=9, tn=354, positive='malignant', negative='benign', items='cases')
    """
    truth, calls, _ = read_columns(path, [actual, predicted], sheet, both_labels=True)
    return Counts.from_labels(truth, calls, positive=positive)


def read_matrix(path: File, *, actual: str, predicted: str, sheet: Sheet = None) -> Matrix:
    """A Matrix from a column of actual labels and a column of predicted ones.

    >>> ct.read_matrix("predictions.csv", actual="diagnosis", predicted="prediction").rows
    ((354, 3), (9, 203))
    """
    return Matrix.from_labels(*read_columns(path, [actual, predicted], sheet, both_labels=True)[:2])


def read_scores(
    path: File, *, actual: str, score: str, positive: object = None, sheet: Sheet = None
) -> Scores:
    """Scores from a column of actual labels and a column of the positive class's scores.

    >>> ct.read_scores("predictions.csv", actual="diagnosis", score="score", positive="malignant")
    Scores of 569 cases · positive class: malignant · AUC 0.995 · average precision 0.994
    """
    truth, cells, rows = read_columns(path, [actual, score], sheet, both_labels=False)
    values, texts = list(map(_number, cells)), [cell for cell in cells if isinstance(cell, str)]
    bad = [cell for cell, value in zip(cells, values, strict=True) if not math.isfinite(value)]
    problem = "which is not a score. Put a plain number there, or name another column"
    commas = [text for text in texts if "," in text]
    if not bad and (all(map(THOUSANDS.fullmatch, commas)) or any("." in text for text in texts)):
        bad, problem = commas, "whose comma could mark decimals or thousands. Use a decimal point"
    if bad:
        row = rows[cells.index(bad[0])]
        raise ValueError(f"Row {row} of column {score!r} holds {bad[0]!r}, {problem}.")
    return Scores(truth, values, positive=positive)


def _number(cell: Any) -> float:
    text = str(cell).strip().replace(",", ".").replace("−", "-")
    try:
        return float(text[:-1].strip() + "e-2" if text.endswith("%") else text)
    except ValueError:
        return math.nan
