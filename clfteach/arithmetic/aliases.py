"""The same metrics, under the names that other fields use."""

from collections.abc import Iterable

from .definition import alias
from .metric import Metric
from .metrics import precision, recall, tnr

sensitivity = alias(recall, "sensitivity", name="Sensitivity", other_names="recall, TPR, SE")
specificity = alias(tnr, "specificity", name="Specificity", other_names="TNR, SP")
ppv = alias(precision, "ppv", name="PPV", other_names="precision, positive predictive value")
tpr = alias(recall, "tpr", name="TPR", other_names="recall, true positive rate, sensitivity")

ALIASES = {each.__name__: each for each in (sensitivity, specificity, ppv, tpr)}
MEDICAL: list[Metric] = [sensitivity, specificity, ppv]


def renamed(metric: Metric, in_use: Iterable[Metric]) -> Metric:
    """A metric under the name that goes with those in use. One medical name brings the others."""
    in_use = list(in_use)
    if any(each in MEDICAL for each in in_use):
        in_use += MEDICAL
    return next((each for each in in_use if metric in (each, each.alias_of)), metric)
