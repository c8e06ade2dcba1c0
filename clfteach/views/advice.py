"""The three sentences that open a report: what it does, whether it pays, and how sure that is."""

import math
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from itertools import count
from typing import NamedTuple

from ..arithmetic.agreement import Agreement, ByClass
from ..arithmetic.costs import Costs
from ..arithmetic.counts import Counts, baselines
from ..arithmetic.metric import Metric
from ..arithmetic.metrics import accuracy, recall, tnr
from ..arithmetic.paired import Paired, difference
from ..arithmetic.uncertainty import interval
from ..writing.formats import rough_percent
from .standings import could_share_cases
from .verdicts import is_clear

# With no prices, models are ranked by their number of mistakes.
MISTAKES = Costs(fp=1, fn=1)


class Model(NamedTuple):
    name: str
    counts: Counts


def advice(models: dict[str, Counts], costs: Costs | None, paired: Paired | None) -> list[str]:
    if not could_share_cases(models):
        return _on_different_cases(models)
    price = costs or MISTAKES
    best, *rest = sorted(map(Model._make, models.items()), key=lambda model: price(model.counts))
    counts = best.counts
    if math.isnan(recall(counts)) or math.isnan(tnr(counts)):
        return _on_one_class(counts)

    subject = "The model"
    if rest:
        does_better = "costs less" if costs else "makes fewer mistakes"
        subject = f"No model here {does_better} than “{best.name}”, which"
    return [
        f"{subject} {_what_it_does(counts)}.",
        _against_the_rules(counts, costs) if costs else _prices_at_which_it_pays(counts),
        _against_the_next(best, rest[0], costs, paired) if rest else _how_sure(counts),
    ]


def _mistakes(number: float) -> str:
    return "1 mistake" if number == 1 else f"{number:,.0f} mistakes"


def _what_it_does(c: Counts) -> str:
    if c.tp + c.fp == 0:
        return f"calls nothing “{c.positive}”, so it misses all {c.fn:,} that are"
    return (
        f"finds {c.tp:,} of the {c.tp + c.fn:,} “{c.positive}” {c.items} and misses {c.fn:,}, "
        f"and wrongly calls {c.fp:,} of the other {c.fp + c.tn:,} “{c.positive}”"
    )


class Rule(NamedTuple):
    """A baseline."""

    says_yes: bool
    counts: Counts

    def __str__(self) -> str:
        answer = self.counts.positive if self.says_yes else self.counts.negative
        return f"simply calling everything “{answer}”"


def _cheaper_rule(counts: Counts, costs: Costs) -> Rule:
    always_yes, always_no = baselines(counts).values()
    if costs(always_yes) <= costs(always_no):
        return Rule(True, always_yes)
    return Rule(False, always_no)


def _against_the_rules(counts: Counts, costs: Costs) -> str:
    rule = _cheaper_rule(counts, costs)
    own_cost = costs(counts)
    rule_cost = costs(rule.counts)
    facts = (
        f"Its mistakes cost {costs.format(own_cost)}, against {costs.format(rule_cost)} for {rule}"
    )
    if own_cost >= rule_cost:
        return f"{facts}, so on these figures it is not worth using."
    if difference(_beside_a_rule(counts, rule.says_yes), costs).leaves_out_zero:
        return f"{facts}, so it is worth using unless running it would eat up the saving."
    return f"{facts}, but that saving could be luck, so test more cases before relying on it."


def _beside_a_rule(c: Counts, says_yes: bool) -> ByClass:
    """A rule's answer to every case is known, so four counts are enough to pair it with a model."""
    if says_yes:
        return ByClass(Agreement(c.tp, 0, c.fn, 0), Agreement(0, c.tn, 0, c.fp))
    return ByClass(Agreement(0, c.tp, 0, c.fn), Agreement(c.tn, 0, c.fp, 0))


def _prices_at_which_it_pays(c: Counts) -> str:
    rule = _cheaper_rule(c, MISTAKES)
    facts = f"It makes {_mistakes(MISTAKES(c))}, against {MISTAKES(rule.counts):,.0f} for {rule}"
    if c.tp * c.tn <= c.fp * c.fn:
        return f"{facts}, and at no prices would it beat both fixed answers here, so do not use it."
    if c.fp + c.fn == 0:
        return f"{facts}, so here it beats a fixed answer whatever the mistakes cost."
    proviso = "as long as" if MISTAKES(c) < MISTAKES(rule.counts) else "only if"
    return (
        f"{facts}; it pays {proviso} a miss costs {_paying_range(c)} times as much as a wrong "
        f"“{c.positive}”, so price the two before deciding."
    )


def _paying_range(c: Counts) -> str:
    """If an FN costs r times an FP, the model beats both rules when FP / TP < r < TN / FN."""
    if c.fn == 0:
        return f"more than {Context(3, ROUND_CEILING).divide(c.fp, c.tp):,f}"
    # The ends are rounded inwards, so that the sentence stays true.
    for digits in count(3):
        low = Context(digits, ROUND_CEILING).divide(c.fp, c.tp)
        high = Context(digits, ROUND_FLOOR).divide(c.tn, c.fn)
        if low < high:
            break
    return f"between {low:,f} and {high:,f}" if low else f"less than {high:,f}"


def _how_sure(c: Counts) -> str:
    def span(metric: Metric) -> str:
        return " to ".join(map(rough_percent, interval(metric, c)))

    return (
        f"On new cases like these it may well recognise {span(recall)} of the “{c.positive}” and "
        f"{span(tnr)} of the “{c.negative}”; if a low end would not do, test more cases first."
    )


def _against_the_next(
    best: Model, second: Model, costs: Costs | None, paired: Paired | None
) -> str:
    price = costs or MISTAKES
    lead = price(second.counts) - price(best.counts)
    if lead == 0:
        return f"“{second.name}” ties with it on these cases, so they give no reason to switch."
    amount = costs.format(lead) if costs else _mistakes(lead)
    facts = f"Its lead of {amount} over “{second.name}”"
    if paired is None:
        return f"{facts} may be luck, so have the two compared case by case before you switch."

    if is_clear(paired, costs or accuracy):
        proviso = "" if costs else " if both kinds of mistake cost the same"
        return f"{facts} is more than luck would explain, so it is the better of the two{proviso}."
    return f"{facts} could be luck, so test more cases, or choose between them on other grounds."


def _on_one_class(c: Counts) -> list[str]:
    absent = c.positive if c.tp + c.fn == 0 else c.negative
    return [
        f"None of the {c.total:,} {c.items} in this test is really “{absent}”.",
        "Giving every case the same answer would be perfect here, so no model can show its worth.",
        "Test on cases of both classes before deciding.",
    ]


def _on_different_cases(models: dict[str, Counts]) -> list[str]:
    found = {name: recall(c) for name, c in models.items() if not math.isnan(recall(c))}
    spread = "None of them holds a positive case, so none shows how many would be found."
    if found:
        worst = min(found, key=found.__getitem__)
        best = max(found, key=found.__getitem__)
        spread = (
            f"The share of positives found runs from {rough_percent(found[worst])} for “{worst}” "
            f"to {rough_percent(found[best])} for “{best}”."
        )
    return [
        f"These {len(models)} results come from different cases, so their costs and counts "
        "cannot be compared.",
        spread,
        "If they are rival models, test them on the same cases before choosing one.",
    ]
