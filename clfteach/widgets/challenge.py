"""The explorer with a goal."""

from functools import cache

from ..practice.bank import CHALLENGES, look_up
from ..practice.challenges import GOAL_ID, Challenge
from ..practice.records import Record, keeping_notice, save
from ..writing.display import Display, stack
from ..writing.markup import paragraph, tag
from .explorer import Explorer
from .parts import Html


def challenge(name: str) -> "ChallengeView":
    """The explorer, with a goal that lights up when the counts meet it.

    >>> print(ct.challenge("accurate-but-blind"))
    Goal: accuracy above 90% with TNR below 20%.
    ...
    """
    return ChallengeView(look_up(CHALLENGES, name))


class ChallengeView(Explorer):
    def __init__(self, challenge: Challenge) -> None:
        self._challenge = challenge
        self._goal = f"Goal: {challenge.goal}"
        self._status = Html()
        self._save_once = cache(lambda: save(Record(challenge.name, GOAL_ID, True, "")))
        super().__init__(challenge.start, challenge.shown)

        # The goal is stated for one positive class, and for fixed or for free class sizes.
        self._swap_button.layout.display = "none"
        self._keep.value = not challenge.is_free
        self._keep.disabled = True
        self.children = (self._status, *self.children)

    def _draw(self) -> None:
        super()._draw()
        if self._challenge.is_met(self.counts):
            warning = self._save_once()
            self._say(f"✓ Met. {self._challenge.moral} {warning}", "clf-feedback clf-right")
        else:
            self._say("Not met yet.", "clf-feedback")

    def _say(self, state: str, style: str) -> None:
        lines = paragraph(self._goal, "clf-heading") + paragraph(state)
        self._status.show(tag("div", lines, role="status", class_=style) + keeping_notice())

    def _stand_in(self) -> Display:
        return stack(self._goal, super()._stand_in())
