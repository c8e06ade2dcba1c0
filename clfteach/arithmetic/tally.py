"""Count the cases in columns of labels. With `weights`, each row stands for that many cases."""

import numpy as np

from .agreement import Agreement, ByClass
from .classes import find_classes, split
from .columns import Array
from .counts import Counts
from .labels import Column
from .spelling import key
from .validation import caution


def tally_outcomes(
    actual: Column, predicted: Column, positive: object, weights: Array | None = None
) -> Counts:
    def cases(among: Array) -> int:
        return int(np.count_nonzero(among) if weights is None else weights[among].sum())

    sides = split(positive, actual, predicted)
    really, called = sides.is_positive
    tp = cases(really & called)
    return Counts(
        tp=tp,
        fp=cases(called) - tp,
        fn=cases(really) - tp,
        tn=cases(~(really | called)),
        positive=sides.positive,
        negative=sides.negative,
    )


def tally_agreement(really: Array, first: Array, second: Array) -> ByClass:
    """The three arrays say which cases are positive, and which each model called so."""
    first_wrong = first != really
    second_wrong = second != really
    # Each case's place among the eight counts, in the order of ByClass and Agreement.
    places = 4 * ~really + 2 * first_wrong + second_wrong
    cases = np.bincount(places, minlength=8).tolist()
    return ByClass(positives=Agreement(*cases[:4]), negatives=Agreement(*cases[4:]))


def tally_classes(
    actual: Column, predicted: Column, weights: Array | None = None
) -> tuple[Array, list[str]]:
    """The rows of a confusion matrix, and its labels in sorted order."""
    classes = find_classes(actual, predicted)
    if classes.oddity:
        caution(classes.oddity)
    # Numbers come first, in order of size, and then words.
    names = sorted(classes.names, key=lambda name: (isinstance(key(name), str), key(name)))
    rank_of = {label: names.index(classes.names[place]) for label, place in classes.place.items()}

    def sorted_places(column: Column) -> Array:
        ranks = np.array([rank_of[label] for label in column.labels], np.int32)
        places: Array = ranks[column.codes]
        return places

    size = len(names)
    cells = sorted_places(actual) * size + sorted_places(predicted)
    return np.bincount(cells, weights, minlength=size**2).reshape(size, size), names
