"""Try a learner's function on many matrices, smallest first."""

import io
import math
from collections.abc import Callable
from contextlib import redirect_stdout
from itertools import product
from typing import Any

from ..arithmetic import CELLS, Costs, Counts, Metric
from ..arithmetic.counts import real_number
from ..markup import UNDEFINED
from .answers import same
from .mistakes import SAY, TELLING, Mistake, mistakes
from .verdict import Verdict

SMALL = [Counts(tp=a, fp=b, fn=c, tn=d) for a, b, c, d in product(range(4), repeat=4)]
LARGE = [TELLING, Counts(tp=13, fp=4_001, fn=577, tn=90_019)]
MATRICES = sorted(SMALL, key=lambda counts: (counts.total, -counts.tp)) + LARGE
SIGNS = {" × ": " * ", "×": " * ", ")(": ") * (", "−": "-", ",": "_", "√": "math.sqrt"}


def in_python(metric: Metric) -> str:
    """The worked answer: the metric as the last line of a function of `c`."""
    bare = Costs(fp=metric.fp, fn=metric.fn) if isinstance(metric, Costs) else metric
    line = bare.formula("c.{}".format)
    for sign, python in SIGNS.items():
        line = line.replace(sign, python)
    return f"<code>return {line}</code>" if line else "This exercise has no formula to show."


def _say(message: str, counts: Counts, *details: object) -> str:
    return str(SAY[message].format(SAY["matrix"].format(counts), *details))


def check_function(function: Callable[[Counts], Any], metric: Metric, story: Counts) -> Verdict:
    got: dict[Counts, float] = {}
    for counts in [*MATRICES, story]:
        try:
            with redirect_stdout(io.StringIO()):  # a print inside would run hundreds of times
                result = function(counts)
            if result is ...:
                return Verdict(None, SAY["blank"])
            if result is None and not math.isnan(metric(counts)):
                return Verdict(False, _say("no_return", counts))
            no_value = str(result) in ("None", UNDEFINED, "nan", "inf")
            got[counts] = math.nan if no_value else real_number(result, "What it returns")
        except ZeroDivisionError:
            got[counts] = math.nan
        except (Exception, SystemExit) as error:
            return Verdict(False, _say("raised", counts, type(error).__name__, error))

    differ = [c for c in got if not same(got[c], metric(c))]
    # Dividing by zero is excused where a cell is empty.
    wrong = [c for c in differ if not math.isnan(got[c]) or all(getattr(c, n) for n in CELLS)]
    if not wrong:
        remark = _say("gap", differ[0], metric.name, metric(differ[0])) if differ else ""
        return Verdict(True, SAY["function_right"].format(metric.name, len(got)) + remark)
    example = min(wrong, key=lambda c: math.isnan(metric(c)))  # one with a value is clearer
    both = [f"{value:.12g}".replace("nan", UNDEFINED) for value in (got[example], metric(example))]
    others = [*mistakes(metric, story), Mistake(SAY["times_100"], lambda c: 100 * metric(c))]
    instead = [m.message for m in others if all(same(got[c], m.value(c)) for c in LARGE)]
    why = (
        SAY["returns_for_undefined"]
        if math.isnan(metric(example))
        else [*instead, SAY["brackets"]][0]
    )
    return Verdict(False, _say("function_wrong", example, metric.name, *both, why))
