"""Whether a model is worth more than a fixed answer, and at what prices."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from itertools import count
from typing import NamedTuple

from ..arithmetic.agreement import Agreement, ByClass
from ..arithmetic.costs import Costs
from ..arithmetic.counts import Counts, baselines
from ..arithmetic.metric import Metric
from ..arithmetic.metrics import balanced_accuracy
from ..arithmetic.paired import difference

# With no prices, all mistakes count alike.
MISTAKES = Costs(fp=1, fn=1)


class Rule(NamedTuple):
    """A baseline, on the same cases as a model."""

    answer: str
    counts: Counts
    cases: ByClass

    def __str__(self) -> str:
        return f"simply calling everything “{self.answer}”"

    def differs_clearly(self, metric: Metric) -> bool:
        return difference(self.cases, metric).leaves_out_zero


def _rules(c: Counts, costs: Costs) -> list[Rule]:
    """The cheaper first. A rule's every answer is known, so four counts are enough to pair it."""
    always_yes, always_no = baselines(c).values()
    beside_yes = ByClass(
        positives=Agreement(both_right=c.tp, first_only=0, second_only=c.fn, both_wrong=0),
        negatives=Agreement(both_right=0, first_only=c.tn, second_only=0, both_wrong=c.fp),
    )
    beside_no = ByClass(
        positives=Agreement(both_right=0, first_only=c.tp, second_only=0, both_wrong=c.fn),
        negatives=Agreement(both_right=c.tn, first_only=0, second_only=c.fp, both_wrong=0),
    )
    both = [Rule(c.positive, always_yes, beside_yes), Rule(c.negative, always_no, beside_no)]
    return sorted(both, key=lambda rule: costs(rule.counts))


def beats_the_rules(c: Counts, costs: Costs | None) -> bool:
    """On these cases: at the prices given, or with none, at some prices."""
    if costs is None:
        return c.tp * c.tn > c.fp * c.fn
    return costs(c) < costs(_rules(c, costs)[0].counts)


def mistakes_text(number: float) -> str:
    return "1 mistake" if number == 1 else f"{number:,.0f} mistakes"


def worth_at_prices(c: Counts, costs: Costs) -> str:
    cheaper, dearer = _rules(c, costs)
    own_cost = costs.format(costs(c))
    rule_cost = costs.format(costs(cheaper.counts))
    facts = f"Its mistakes cost {own_cost}, against {rule_cost} for {cheaper}"
    test_more = "could be luck, so test more cases before relying on it"
    if not beats_the_rules(c, costs):
        return f"{facts}, so on these figures it is not worth using."
    if not cheaper.differs_clearly(costs):
        return f"{facts}, but that saving {test_more}."
    if not dearer.differs_clearly(costs):
        return f"{facts}, but its saving over {dearer} {test_more}."
    return f"{facts}, so it is worth using unless running it would eat up the saving."


def worth_without_prices(c: Counts) -> str:
    rule, _ = _rules(c, MISTAKES)
    own_mistakes = mistakes_text(MISTAKES(c))
    facts = f"It makes {own_mistakes}, against {MISTAKES(rule.counts):,.0f} for {rule}"
    if not beats_the_rules(c, None):
        return f"{facts}, and at no prices would it beat both fixed answers here, so do not use it."
    if not rule.differs_clearly(balanced_accuracy):  # which is 50% for any way of guessing
        return f"{facts}, and lucky guessing could do as well, so test more cases before using it."
    if c.fp + c.fn == 0:
        return f"{facts}, so here it beats a fixed answer whatever the mistakes cost."
    return (
        f"{facts}; here it beats both fixed answers only if {_paying_prices(c)}, "
        "so price the two before deciding."
    )


def _paying_prices(c: Counts) -> str:
    """If an FN costs r times an FP, the model beats both rules when FP / TP < r < TN / FN."""
    false_alarm = f"a wrong “{c.positive}”"
    # Turned round, a range below 1 is easier to picture, and one that starts at 0 has one end.
    if c.tn <= c.fn or c.fp == 0:
        return f"{false_alarm} costs {_between(c.fn, c.tn, c.tp, c.fp)} times as much as a miss"
    return f"a miss costs {_between(c.fp, c.tp, c.tn, c.fn)} times as much as {false_alarm}"


def _between(low_top: int, low_bottom: int, high_top: int, high_bottom: int) -> str:
    """Two fractions, rounded inwards so that the sentence stays true."""
    for digits in count(3):
        low = Context(digits, ROUND_CEILING).divide(low_top, low_bottom)
        if high_bottom == 0:
            return f"more than {low:,f}"
        high = Context(digits, ROUND_FLOOR).divide(high_top, high_bottom)
        if low < high:
            break
    return f"between {low:,f} and {high:,f}"
