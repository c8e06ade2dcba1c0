import re

import ipywidgets as w
import pytest

import clfteach as ct
from clfteach.examples import churn, doodad_costs, doodads

from ..helpers import HOSTILE, assert_stays_text, control, counts, html_of, parts, text_of


def sliders(view):
    return dict(zip(("tp", "fn", "fp", "tn"), parts(view, w.IntSlider), strict=True))


def test_each_metric_shows_value_change_baselines_formula_and_sentence():
    view = ct.explore(doodads)
    sliders(view)["fp"].value = 10
    assert view.counts == counts(4577, 10, 233, 180)
    assert control(view, "TN").value == sliders(view)["tn"].value == 180
    assert (
        "TNR specificity 94.74% ▲ 4.74 0.00% 100.00% 180 / ( 180 + 10 ) "
        "It finds 180 of 190 doodads that really are “defective”."
    ) in text_of(view)
    assert re.findall(r"<td><b>(.*?)</b>", html_of(view)) == ["96.20%", *["100.00%"] * 2, "98.06%"]


def test_a_slider_suits_its_row_and_grows_when_a_larger_number_is_typed():
    view = ct.explore(doodads)
    assert [slider.max for slider in sliders(view).values()] == [4810, 4810, 190, 190]
    control(view, "Keep class sizes").value = False
    control(view, "FP").value = 10**6
    assert view.counts == counts(4577, 10**6, 233, 171)
    assert sliders(view)["fp"].value == 10**6 < sliders(view)["fp"].max


@pytest.mark.parametrize(
    ("typed", "kept", "message"),
    [(-1, 85, "TP must be 0 or more"), (500, 90, "TP stops at 90, the size of its row")],
)
def test_impossible_entries_are_explained(typed, kept, message):
    view = ct.explore(churn)
    control(view, "TP").value = typed
    assert control(view, "TP").value == view.counts.tp == kept
    assert message in text_of(view)
    control(view, "TP").value = 80
    assert message not in text_of(view)


def test_swap_relabels_everything_and_reset_undoes_it():
    view = ct.explore(doodads, costs=doodad_costs)
    before = html_of(view)
    control(view, "Swap positive class").click()
    for expected in ("positive class: defective", "57.58% –", "$4,230 –", "$10 × 233"):
        assert expected in text_of(view)
    control(view, "TP").value = 3
    control(view, "Reset").click()
    assert html_of(view) == before


def test_counts_can_be_set_from_code():
    view = ct.explore(doodads, costs=doodad_costs)
    view.counts = counts(9000, 5, 10, 45)
    assert (control(view, "TP").value, view.counts.positive) == (9000, "good")
    view.counts = doodads.swapped()
    assert "$4,230" in text_of(view)
    with pytest.raises(ValueError, match="total must be from 0 to"):
        view.counts = counts(10**16, 0, 0, 0)


@pytest.mark.parametrize(
    ("cells", "dots", "said"),
    [
        ((0, 0, 0, 0), [0, 0, 0, 0], "Undefined, because there are no cases"),
        ((1, 0, 0, 0), [1, 0, 0, 0], "1 case ·"),
        ((10**6, 1, 0, 0), [100, 0, 1, 0], "A dot is up to 10,000 cases"),
        ((5 * 10**9, 1, 1, 0), [50, 1, 1, 0], ">99.99%"),
    ],
)
def test_extremes_stay_true(cells, dots, said):
    view = ct.explore(counts(*cells))
    assert [int(n) for n in re.findall(r"as dots: (\d+)", html_of(view))] == dots
    assert said in text_of(view)


def test_an_error_in_a_callback_is_shown_and_no_stale_figure_stays():
    view = ct.explore(churn, metrics=[ct.accuracy, lambda c: {0: 0, 85: 1, 90: 1}[c.tp]])
    control(view, "TP").value = 7
    assert "KeyError(7)" in text_of(view)
    assert "86.00%" not in text_of(view)


def test_it_has_a_stand_in_that_states_its_numbers():
    bundle = ct.explore(churn, metrics=[ct.tnr])._repr_mimebundle_()
    assert "this model | 10.00%" in bundle["text/plain"]
    assert "10.00%" in bundle["text/html"]
    assert "Precision" not in bundle["text/html"]


def test_users_words_stay_text():
    view = ct.explore(counts(0, 0, 1, 1, **HOSTILE), costs=ct.Costs(fp=1, fn=1, unit="<b>fraud"))
    assert_stays_text(html_of(view) + view._repr_mimebundle_()["text/html"])


@pytest.mark.parametrize(("keep_sizes", "messages"), [(True, 4), (False, 3)])
def test_a_slider_step_sends_one_picture_and_the_controls_that_follow(keep_sizes, messages):
    view = ct.explore(churn)
    control(view, "Keep class sizes").value = keep_sizes
    slider, changed = sliders(view)["tp"], []
    for part in parts(view):
        if part is not slider:
            part.observe(changed.append, [key for key in part.keys if not key.startswith("_")])
    slider.value -= 1
    assert len(changed) == messages
