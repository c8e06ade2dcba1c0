import math

import pytest

import clfteach as ct
from clfteach.writing.formats import number, percent, short_names


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (1 / 32, "3.13%"),
        (1 / 800, "0.13%"),
        (201 / 20_000, "1.01%"),
        (0, "0.00%"),
        (1, "100.00%"),
        (1e-9, "<0.01%"),
        (1 - 1e-9, ">99.99%"),
        (0.99995, ">99.99%"),
        (0.00005, "0.01%"),
        (math.nan, "undefined"),
    ],
)
def test_percentages_round_half_up_and_never_to_a_false_extreme(value, shown):
    assert percent(value) == shown


def test_numbers():
    assert [number(v) for v in (0.0565, -0.0001, 4230.0)] == ["0.057", "0.000", "4,230"]


@pytest.mark.parametrize(
    ("unit", "value", "shown"),
    [("$", 4230, "$4,230"), ("hours", 1.5, "1.50 hours"), ("€", 0.004, "€0.0040"), ("", 0, "0")],
)
def test_amounts(unit, value, shown):
    assert ct.Costs(fp=1, fn=1, unit=unit).format(value) == shown


def test_long_names_stay_distinct():
    assert short_names(["a customer who will leave", "a customer who will stay"], 8) == [
        "…l leave",
        "…ll stay",
    ]
