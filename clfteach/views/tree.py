"""A population as a tree of whole cases: first by what they are, then by what they are called."""

from html import escape

from ..arithmetic import Counts, words
from ..arithmetic.metrics import accuracy, npv, precision, recall, tnr
from ..markup import paragraph, percent
from .comparison import summary
from .marks import Scene, axis_labels, heading, side_by_side
from .readout import readout

SIZE = 100_000  # so that a prevalence of 0.1% still leaves a hundred positives
SHOWN = [recall, tnr, precision, npv, accuracy]


def _node(size: int, caption: str, style: str, branches: str = "") -> str:
    box = f'<div class="clf-node {style}"><b>{size:,}</b>{caption}</div>'
    return f"<li>{box}{branches and f'<ul>{branches}</ul>'}</li>"


def population(model: Counts, share: float) -> Scene:
    """The model's recall and TNR, held, where `share` per cent of the cases are positive."""
    found, cleared, story = recall(model), tnr(model), words(model)
    c = Counts.from_rates(recall=found, tnr=cleared, prevalence=share / 100, total=SIZE, **story)
    yes, no, positive, negative = axis_labels(c)
    upper = _node(c.tp, f"TP, {yes}", "clf-tp") + _node(c.fn, f"FN, {no}", "clf-fn")
    lower = _node(c.fp, f"FP, {yes}", "clf-fp") + _node(c.tn, f"TN, {no}", "clf-tn")
    classes = _node(c.tp + c.fn, positive, "", upper) + _node(c.fp + c.tn, negative, "", lower)
    tree = f'<ul class="clf-tree">{_node(c.total, escape(c.items), "", classes)}</ul>'
    note = f"Held: recall {percent(found)} and TNR {percent(cleared)}. "
    note = paragraph(note + "Rounding to whole cases can nudge them.", "clf-note")
    picture = side_by_side(tree + note, readout(c, SHOWN), "clf-lopsided")
    return Scene(heading(c) + picture, summary(c, SHOWN), c)
