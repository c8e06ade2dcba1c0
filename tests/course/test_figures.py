"""Every percentage and price in the teaching text must round from a computed figure.

A page's figures come from its own saved outputs and code, and from the sums listed for it here.
"""

import re
from decimal import Decimal

import pytest

import clfteach as ct
from clfteach.arithmetic import METRICS, baselines
from clfteach.examples import churn, doodad_costs, doodads
from clfteach.markup import rounded
from clfteach.practice.bank import CHALLENGES, QUIZZES

from ..helpers import ROOT, counts, visible
from .lessons import FOLDER, NOTEBOOKS, cells, prose


def figures(*matrices, fp=100, fn=10):
    """Every metric of each matrix, and of its two baselines."""
    models = [m if isinstance(m, ct.Counts) else counts(*m) for m in matrices]
    models += [rule for model in models for rule in baselines(model).values()]
    return [metric(c) for c in models for metric in [*METRICS.values(), ct.Costs(fp=fp, fn=fn)]]


def harmonic(a, b):
    return 2 * a * b / (a + b)


RIVALS = [doodads, (4400, 10, 410, 180), (4750, 30, 60, 160)]
STORIES = figures(churn, doodads, doodads.swapped(), (1, 0, 9, 0))
# fmt: off
SUMS = {
    "02-accuracy": [*figures(churn, (6, 9, 4, 81), (0, 0, 1, 99)), 6 / 15, 1 / 100],
    "03-precision-and-recall": [*figures(doodads, (3, 1, 0, 9)), 19 / 4596, 1 / 4],
    "04-f1": [
        *STORIES, *figures((1, 1, 1, 97), (9, 1, 0, 0)), harmonic(1, 0.2), harmonic(0.9, 0.3),
        (0.9 + 0.3) / 2, (1 + 0.1) / 2,
    ],
    "05-costs": [
        *figures(*RIVALS, (4558, 0, 252, 190), (4748, 190, 62, 0), (1, 1, 1, 2), (2, 3, 0, 0)),
        *figures(*RIVALS, fn=2), *figures((0, 400, 10, 0), (0, 20, 30, 0), fp=5, fn=500),
        19_000 - 4_230, 9 * 100, 177 * 10,
    ],
    "06-prevalence": figures(doodads, (99, 999, 1, 98_901), (180, 490, 20, 9310), (9, 9, 1, 81)),
    "07-uncertainty": [
        *ct.interval(ct.tnr, doodads), *ct.interval(ct.recall, counts(9, 0, 1, 0)),
        *ct.interval(ct.recall, counts(90, 0, 10, 0)), 171 / 190, 3 / 10,
    ],
    "08-thresholds": [0.5 * 100, 0.5 * 10, 4_180 - 4_090],
    "09-curves-and-calibration": [23 / 544, 2 / 3, 1 / 2],
    "10-many-classes": [148 / 244, 115 / 177, harmonic(1, 0.5), (1 + 0.5) / 2],
    "11-your-own-model": [
        *figures(churn, churn.swapped()),
        *figures((120, 300, 80, 9500), (170, 900, 30, 8900), (17, 917, 3, 9063), fp=200, fn=5000),
    ],
    "glossary": [1 / 2],
    "in-class": [
        *figures((15, 5, 45, 95), (30, 20, 70, 180), (9, 1, 0, 0), (4, 1, 0, 0)),
        harmonic(0.8, 0.2), harmonic(0.1, 0.9), 4 * 50 + 60 * 2, 12 * 50 + 8 * 2,
        15 * 40 + 10 * 3, 5 * 40 + 70 * 3,
    ],
    "projector": STORIES,
    "instructor-guide": [
        *STORIES, *figures((99, 999, 1, 98_901), (4510, 5, 300, 185), (90, 9, 0, 1)),
        *ct.interval(ct.tnr, churn), (1 + 0.1) / 2,
        *(doodad_costs(ct.examples.doodad_scores().at(t)) for t in (0.5, 100 / 110)),
    ],
    "cases-key": figures(
        (390, 20, 10, 580), (340, 1, 60, 599), (24, 20, 16, 1940), (38, 196, 2, 1764),
        (30, 20, 20, 9930), (45, 300, 5, 9650), (99, 21, 1, 79), (85, 6, 15, 94), fp=10, fn=400,
    ),
}
# Figures that a page supposes, or that a wrong option offers, and does not work out.
GIVEN = {
    "02-accuracy": "20%", "03-precision-and-recall": "1%", "04-f1": "20% 30%",
    "05-costs": "$1 $5 $500 94% $4,000", "06-prevalence": "85% 98%",
    "07-uncertainty": "0% 5% 15% 80% 84% 100%", "08-thresholds": "80% $4,100",
    "09-curves-and-calibration": "1% 80%", "10-many-classes": "50%", "glossary": "95% 100%",
    "11-your-own-model": "$200 $5,000",
    "in-class": "$2 $3 $40 $50 97% 88%", "projector": "20% $10", "instructor-guide": "20% 99% 150%",
}
# fmt: on
FIGURE = re.compile(r"\$\d[\d,]*\d|\$\d|\d[\d.]*%")


def value(text):
    return Decimal(text.replace(",", "").strip("$").replace("%", "e-2"))


def page(name):
    """Its text, and what it shows computed."""
    if name == "instructor-guide":
        return (ROOT / "docs/instructor-guide.md").read_text(encoding="utf-8"), ""
    if name == "cases-key":
        return visible((FOLDER / "workshop/handouts/cases-key.html").read_text("utf-8")), ""
    practice = [entry for entry in (QUIZZES | CHALLENGES).values() if entry["lesson"] == name]
    # A quiz's output only repeats its text, so it is no evidence.
    code = [cell for cell in cells(name, "code") if not re.search("quiz|challenge", cell.source)]
    shown = [output["data"]["text/plain"] for cell in code for output in cell.outputs]
    return prose(name) + str(practice), " ".join([*shown, *(cell.source for cell in code)])


@pytest.mark.parametrize("name", sorted({*NOTEBOOKS, *SUMS} - {"00-start"}))
def test_figures_agree_with_computed_ones(name):
    text, shown = page(name)
    known = [
        value(n) for n in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?%?", shown + GIVEN.get(name, ""))
    ]
    known += [n for n in SUMS.get(name, []) if n == n]

    def agrees(figure):
        places = -figure.as_tuple().exponent
        return any(rounded(n, places) == figure for n in known)

    assert sorted({f for f in FIGURE.findall(text) if not agrees(value(f))}) == []


def test_the_real_data_are_as_the_lessons_describe_them():
    tumours, scores = ct.examples.tumours(), ct.examples.doodad_scores()
    found = [
        ct.Counts.from_labels(tumours.diagnosis, tumours[model], positive="malignant")
        for model in ("bayes", "logistic")
    ]
    sure = tumours[(tumours.logistic_score - 0.5).abs() > 0.49]
    assert found == [counts(188, 11, 24, 346), counts(203, 3, 9, 354)]
    assert (len(sure), sum(sure.logistic != sure.diagnosis)) == (402, 1)
    assert scores.at(0.9355) == doodads
    assert [doodad_costs(scores.at(t)) for t in (0.5, 100 / 110, 0.9035)] == [6950, 4180, 4090]
