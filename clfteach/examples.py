"""The course's stories and data sets. docs/data.md credits their sources."""

from typing import Any

from .arithmetic import Costs, Counts
from .markup import DATA

# Both stories are hypothetical, with figures from published teaching examples.
churn = Counts(tp=85, fp=9, fn=5, tn=1, positive="churn", negative="stay", items="customers")
doodads = Counts(
    tp=4577, fp=19, fn=233, tn=171, positive="good", negative="defective", items="doodads"
)
doodad_costs = Costs(fp=100, fn=10, unit="$")


def doodad_scores() -> Any:
    """Scores: simulated, calibrated probabilities that each doodad is good."""
    from .arithmetic.scores import Scores

    table = _table("doodad-scores")
    return Scores(table.actual, table.score, positive="good", items="doodads")


def tumours() -> Any:
    """A DataFrame of 569 diagnoses, with two models' predictions and scores for "malignant"."""
    return _table("tumours")


def digits() -> Any:
    """A DataFrame of 1,797 handwritten digits, with a naive Bayes model's predictions."""
    return _table("digits")


def penguins() -> Any:
    """A DataFrame of 333 penguins, with their sex and the sex predicted from body mass alone."""
    return _table("penguins")


def _table(name: str) -> Any:
    import pandas

    return pandas.read_csv(DATA / f"{name}.csv")
