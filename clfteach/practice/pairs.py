"""The exercise on AUC: go through every pair of a positive and a negative."""

import math
from dataclasses import replace

import numpy as np

from ..arithmetic.metrics import accuracy
from ..arithmetic.scores import Scores, sweep_of
from ..writing.display import Display
from ..writing.formats import number
from ..writing.markup import fold, paragraph
from .problems.problem import Problem, Slip
from .verdict import NOT_TRIED, Verdict


def check_auc(answer: object, scores: object) -> Verdict:
    if not isinstance(scores, Scores) or math.isnan(scores.roc_auc):
        raise TypeError('To check "AUC", give Scores that have both classes.')
    problem = _as_a_problem(scores)
    hints = fold("Show the worked answer", paragraph(problem.solution))
    if answer is ...:
        verdict = NOT_TRIED
    elif unclear := problem.cannot_mark(answer):
        verdict = Verdict(False, unclear)
    elif slip := problem.slip_in(answer):
        verdict = Verdict(False, slip.message, misconception=slip.misconception)
    else:
        verdict = Verdict(True, problem.solution)
    return replace(verdict, hints=hints)


def _as_a_problem(scores: Scores) -> Problem:
    sweep = sweep_of(scores)
    pairs = sweep.positives * sweep.negatives
    ties = int(np.diff(sweep.tp).astype(np.int64) @ np.diff(sweep.fp))
    auc = scores.roc_auc
    wins = round(auc * pairs - ties / 2)
    slips = (
        Slip(wins / pairs, "That counts a tie as a loss. It counts as half a win.", ""),
        Slip((wins + ties) / pairs, "That counts a tie as a win. It counts as half of one.", ""),
        Slip(1 - auc, "That is how often the negative has the higher score.", "complement"),
    )
    return Problem(
        told=Display(),
        answer=auc,
        metric=accuracy,  # to be read as a share
        slips=tuple(slip for slip in slips if slip.reply != auc),
        solution=f"Of {pairs:,} pairs, the positive wins {wins:,} and ties {ties:,}. "
        f"So AUC = ({wins:,} + {ties:,}/2) / {pairs:,} = {number(auc)}.",
    )
