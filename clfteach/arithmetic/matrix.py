"""A confusion matrix of many classes, each of which folds into four counts."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np

from ..markup import listing, text_table
from .counts import CELLS, Counts, whole_number
from .labels import MOST_CLASSES, classes, encode_pair, key, spelling
from .metric import AnyMetric, as_metric

AVERAGES = ("macro", "weighted", "micro")


@dataclass(frozen=True)
class Matrix:
    """`rows[i][j]` cases really are `labels[i]` and were predicted to be `labels[j]`."""

    rows: Any
    labels: Any
    items: str = field(default="cases", compare=False, kw_only=True)

    def __post_init__(self) -> None:
        labels, grid = tuple(map(spelling, self.labels)), np.asarray(self.rows, dtype=object)
        size = whole_number(len(labels), "The number of classes", 1, MOST_CLASSES)
        if len(set(keys := list(map(key, labels)))) < size:
            raise ValueError(f"Give each class its own label. Some repeat in {listing(labels)}.")
        if grid.shape != (size, size):
            raise ValueError(f"{size} labels need {size} rows of {size} counts, not {grid.shape}.")
        for axis in getattr(self.rows, "axes", ()):  # a DataFrame has labels of its own
            if (own := list(map(key, axis))) != keys and set(own) == set(keys):
                raise ValueError(f"Give the labels in the table's own order: {listing(axis)}.")
        rows = tuple(tuple(whole_number(n, "A count") for n in row) for row in grid)
        vars(self).update(rows=rows, labels=labels)

    @classmethod
    def from_labels(cls, actual: Any, predicted: Any, *, items: str = "cases") -> "Matrix":
        """Count two columns of labels, paired by position. The classes come out sorted."""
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
        right, total = sum(row[i] for i, row in enumerate(self.rows)), sum(map(sum, self.rows))
        return float(right / total) if total else math.nan

    def one_vs_rest(self, label: object) -> Counts:
        """The four counts with this class as positive and all the others as negative."""
        keys = [key(name) for name in self.labels]
        if key(label) not in keys:
            raise ValueError(f"There is no class {label!r}. Choose from {listing(self.labels)}.")
        i = keys.index(key(label))
        name, tp, total = self.labels[i], self.rows[i][i], sum(map(sum, self.rows))
        fn, fp = sum(self.rows[i]) - tp, sum(row[i] for row in self.rows) - tp
        story = {"positive": name, "negative": f"not {name}", "items": self.items}
        return Counts(tp=tp, fp=fp, fn=fn, tn=total - tp - fp - fn, **story)

    def average(self, metric: AnyMetric, how: str) -> float:
        """One figure for all classes: "macro", "weighted" (by class size) or "micro" (pooled)."""
        if how not in AVERAGES:
            raise ValueError(f"There is no {how!r} average. Choose from {listing(AVERAGES)}.")
        metric, folds = as_metric(metric), [self.one_vs_rest(label) for label in self.labels]
        if how == "micro":
            pooled: dict[str, Any] = {c: sum(getattr(fold, c) for fold in folds) for c in CELLS}
            return metric(Counts(**pooled))
        weights = [1 if how == "macro" else fold.tp + fold.fn for fold in folds]
        terms = [(metric(fold), w) for fold, w in zip(folds, weights, strict=True) if w]
        if not terms or not all(math.isfinite(value) for value, _ in terms):
            return math.nan
        return float(sum(Fraction(str(value)) * w for value, w in terms) / sum(weights))

    def _repr_html_(self) -> str:
        pairs = zip(self.labels, self.rows, strict=True)
        rows = [[f"actually {label}", *(f"{n:,}" for n in row)] for label, row in pairs]
        return text_table(["predicted →", *self.labels], rows)._repr_html_()
