"""Work out which classes some columns of labels hold."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..writing.formats import listing
from .columns import Array, plain
from .labels import USE_SCORES, Column, refuse_missing_numbers
from .spelling import MISSING, Key, is_fraction, key, loose_key, place_of, spelling, strict_key
from .validation import caution


class Classes(NamedTuple):
    names: list[str]  # each under the first spelling met
    place: dict[str, int]  # where in `names` each spelling belongs
    oddity: str  # what is probably wrong with these labels, if anything


class Split(NamedTuple):
    positive: str
    negative: str
    is_positive: list[Array]  # for each column, which of its cases are positive


def find_classes(*columns: Column) -> Classes:
    refuse_missing_numbers(columns)
    _refuse_scores_as_predictions(columns)
    clashing = _keys_shared_by_codes(columns)

    names: list[str] = []
    place_of_key: dict[Key, int] = {}
    place = {}
    for label in (label for column in columns for label in column.labels):
        class_key = strict_key(label) if key(label) in clashing else key(label)
        if class_key not in place_of_key:
            place_of_key[class_key] = len(names)
            names.append(label)
        place[label] = place_of_key[class_key]
    return Classes(names, place, _near_twins(names) or _nothing_shared(columns, place))


def _refuse_scores_as_predictions(columns: Sequence[Column]) -> None:
    actual, *predictions = columns
    if any(map(is_fraction, actual.labels)):
        return
    for column in predictions:
        if any(map(is_fraction, column.labels)):
            raise ValueError(f"{column.name} holds {listing(column.labels, 4)}. {USE_SCORES}")


def _keys_shared_by_codes(columns: Sequence[Column]) -> set[Key]:
    """007 and 7 in one column are two codes. In two columns, one has merely lost its zeros."""
    shared = set()
    for column in columns:
        codes: dict[Key, set[Key]] = defaultdict(set)
        for label in column.labels:
            codes[key(label)].add(strict_key(label))
        shared |= {number for number, spellings in codes.items() if len(spellings) > 1}
    return shared


def _near_twins(names: list[str]) -> str:
    met: dict[Key, str] = {}
    for name in names:
        twin = met.setdefault(loose_key(name), name)
        if key(twin) != key(name):
            pair = f"{twin!r} and {name!r} differ only in punctuation, and count as two classes."
            return f"{pair} If they are one, spell them alike."
    return ""


def _nothing_shared(columns: Sequence[Column], place: dict[str, int]) -> str:
    # With just one label in each, the model may simply be wrong every time.
    if len(set(place.values())) <= 2:
        return ""
    actual, *predictions = columns
    real_classes = {place[label] for label in actual.labels}
    for column in predictions:
        if real_classes.isdisjoint(place[label] for label in column.labels):
            return (
                f"No label is shared: {actual.name} has {listing(actual.labels, 3)}, but "
                f"{column.name} has {listing(column.labels, 3)}. Give the classes the same names."
            )
    return ""


def split(positive: object, *columns: Column) -> Split:
    """Sort the labels into the positive class and the one other class."""
    positive = plain(positive, "positive")
    classes = find_classes(*columns)
    labels = listing(classes.names)
    if spelling(positive) in MISSING:
        raise ValueError(f"Say which class is positive, with positive=. The labels are {labels}.")
    if len(classes.names) > 2:
        problem = f"Expected two classes but found {len(classes.names)} labels: {labels}."
        cure = "Correct any slips. For more classes, use Matrix, or read_matrix for a file."
        raise ValueError(f"{problem} {classes.oddity or cure}")

    wanted = place_of(positive, classes.names)
    others = [name for place, name in enumerate(classes.names) if place != wanted]
    if wanted is None and len(classes.names) == 2:
        raise ValueError(f"positive={positive!r} is not among the labels. Choose from {labels}.")
    if classes.oddity:
        caution(classes.oddity)

    name = spelling(positive) if wanted is None else classes.names[wanted]
    masks = [_members(column, classes, wanted) for column in columns]
    return Split(name, others[0] if others else f"not {name}", masks)


def _members(column: Column, classes: Classes, wanted: int | None) -> Array:
    is_member = np.zeros(len(column.codes), bool)
    for code, label in enumerate(column.labels):
        if classes.place[label] == wanted:
            is_member |= column.codes == code
    return is_member
