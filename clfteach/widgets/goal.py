"""A challenge's goal, which lights up when it is met."""

from functools import cache

from ..arithmetic.counts import Counts
from ..practice.challenges import GOAL_ID, Challenge
from ..practice.records import Record, keeping_notice, save
from ..writing.markup import paragraph, tag
from .parts import Html


class Goal(Html):
    def __init__(self, challenge: Challenge) -> None:
        super().__init__()
        self.text = f"Goal: {challenge.goal}"
        self._challenge = challenge
        self._save_once = cache(lambda: save(Record(challenge.name, GOAL_ID, True, "")))

    def judge(self, counts: Counts) -> None:
        if self._challenge.is_met(counts):
            warning = self._save_once()
            self._say(f"✓ Met. {self._challenge.moral} {warning}", "clf-feedback clf-right")
        else:
            self._say("Not met yet.", "clf-feedback")

    def _say(self, state: str, style: str) -> None:
        lines = paragraph(self.text, "clf-heading") + paragraph(state)
        self.show(tag("div", lines, role="status", class_=style) + keeping_notice())
