"""A confusion matrix of many classes, each of which folds into four counts."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from ..writing.cards import table_card
from ..writing.formats import listing
from .cells import CELLS
from .counts import NO_STORY, Counts, count, with_cells
from .labels import MOST_CLASSES, classes, encode_pair, key, spelling
from .metric import AnyMetric, as_metric
from .validation import whole_number

AVERAGES = ("macro", "weighted", "micro")


@dataclass(frozen=True, init=False)
class Matrix:
    """`rows[i][j]` cases really are `labels[i]` and were predicted to be `labels[j]`.

    >>> camera = ct.Matrix([[76, 3, 1], [4, 10, 1], [3, 1, 1]], labels=["deer", "fox", "lynx"])
    >>> camera.accuracy
    0.87
    """

    rows: tuple[tuple[int, ...], ...]
    labels: tuple[str, ...]
    items: str = field(compare=False)

    def __init__(
        self, rows: Iterable[object], labels: Iterable[object], *, items: str = "cases"
    ) -> None:
        names = _class_names(labels)
        # The class is frozen, so its values have to go in by way of `object`.
        object.__setattr__(self, "rows", _square_of_counts(rows, names))
        object.__setattr__(self, "labels", names)
        object.__setattr__(self, "items", items)

    @classmethod
    def from_labels(
        cls, actual: Iterable[object], predicted: Iterable[object], *, items: str = "cases"
    ) -> "Matrix":
        """Count two columns of labels, paired by position. The classes come out sorted.

        >>> ct.Matrix.from_labels(["fox", "deer", "fox"], ["fox", "fox", "fox"]).rows
        ((0, 1), (0, 2))
        """
        columns = encode_pair(actual, predicted)
        found = classes(*columns)
        order, size = sorted(found, key=lambda k: (isinstance(k, str), k)), len(found)
        row, column = (
            np.array([order.index(key(label)) for label in labels], dtype=np.int32)[codes]
            for labels, codes in columns
        )
        rows = np.bincount(row * size + column, minlength=size**2).reshape(size, size)
        return cls(rows, [found[k] for k in order], items=items)

    @property
    def accuracy(self) -> float:
        """The share of all the cases that lie on the diagonal.

        >>> ct.Matrix([[3, 1], [1, 5]], labels=["cat", "dog"]).accuracy
        0.8
        """
        right = sum(row[i] for i, row in enumerate(self.rows))
        total = sum(map(sum, self.rows))
        return right / total if total else math.nan

    def one_vs_rest(self, label: object) -> Counts:
        """The four counts with this class as positive and all the others as negative.

        >>> ct.Matrix([[3, 1], [2, 5]], labels=["cat", "dog"]).one_vs_rest("dog")
        Counts(tp=5, fp=1, fn=2, tn=3, positive='dog', negative='not dog', items='cases')
        """
        keys = [key(name) for name in self.labels]
        if key(label) not in keys:
            raise ValueError(f"There is no class {label!r}. Choose from {listing(self.labels)}.")
        return self._fold(keys.index(key(label)))

    def _fold(self, i: int) -> Counts:
        name = self.labels[i]
        tp = self.rows[i][i]
        fn = sum(self.rows[i]) - tp
        fp = sum(row[i] for row in self.rows) - tp
        tn = sum(map(sum, self.rows)) - tp - fn - fp
        return Counts(
            tp=tp, fp=fp, fn=fn, tn=tn, positive=name, negative=f"not {name}", items=self.items
        )

    def average(self, metric: AnyMetric, how: str) -> float:
        """One figure for all classes: "macro", "weighted" (by class size) or "micro" (pooled).

        >>> ct.Matrix([[90, 0], [5, 5]], labels=["deer", "lynx"]).average(ct.recall, "macro")
        0.75
        """
        if how not in AVERAGES:
            raise ValueError(f"There is no {how!r} average. Choose from {listing(AVERAGES)}.")
        return average_over(folds(self), as_metric(metric), how)

    def _repr_html_(self) -> str:
        lines = []
        for label, row in zip(self.labels, self.rows, strict=True):
            lines.append([f"actually {label}", *(f"{cases:,}" for cases in row)])
        return table_card(["predicted →", *self.labels], lines)


def folds(matrix: Matrix) -> list[Counts]:
    """Each class in turn, against the rest."""
    return [matrix._fold(i) for i in range(len(matrix.labels))]


def average_over(folds: list[Counts], metric: AnyMetric, how: str) -> float:
    if how == "micro":
        pooled = {cell: sum(count(cell, fold) for fold in folds) for cell in CELLS}
        return metric(with_cells(NO_STORY, pooled))

    weighted_sum = Fraction(0)
    total_weight = 0
    for fold in folds:
        weight = 1 if how == "macro" else fold.tp + fold.fn
        if weight == 0:
            continue
        value = metric(fold)
        if not math.isfinite(value):
            return math.nan
        weighted_sum += weight * Fraction(str(value))
        total_weight += weight
    return float(weighted_sum / total_weight) if total_weight else math.nan


def _class_names(labels: Iterable[object]) -> tuple[str, ...]:
    names = tuple(spelling(label) for label in labels)
    whole_number(len(names), "The number of classes", 1, MOST_CLASSES)
    if len({key(name) for name in names}) < len(names):
        raise ValueError(f"Give each class its own label. Some repeat in {listing(names)}.")
    return names


def _square_of_counts(rows: object, names: tuple[str, ...]) -> tuple[tuple[int, ...], ...]:
    size = len(names)
    grid = np.asarray(rows, dtype=object)
    if grid.shape != (size, size):
        raise ValueError(f"{size} labels need {size} rows of {size} counts, not {grid.shape}.")
    keys = [key(name) for name in names]
    for axis in getattr(rows, "axes", ()):  # a DataFrame has labels of its own
        own = [key(label) for label in axis]
        if own != keys and set(own) == set(keys):
            raise ValueError(f"Give the labels in the table's own order: {listing(axis)}.")
    return tuple(tuple(whole_number(cases, "A count") for cases in row) for row in grid)
