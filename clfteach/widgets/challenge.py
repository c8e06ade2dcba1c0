"""The explorer with a goal."""

from functools import cache

import ipywidgets as w

from ..arithmetic import METRICS, Costs, Counts, chosen
from ..markup import Display, paragraph
from ..practice.bank import CHALLENGES, is_met, look_up
from ..practice.records import Record, save
from .explorer import Explorer


class Challenge(Explorer):
    def __init__(self, name: str) -> None:
        self._entry, self._goal = look_up(CHALLENGES, name), w.HTML()
        self._save_once = cache(lambda: save(Record(name, "goal", True, "")))
        costs = Costs(**self._entry["costs"]) if "costs" in self._entry else None
        metrics = chosen([METRICS[key] for key in self._entry["show"]], costs)
        super().__init__(Counts(**self._entry["start"]), metrics)
        # The goal is stated for one positive class, and for fixed or for free class sizes.
        self._keep.value, self._keep.disabled = not self._entry.get("free"), True
        self._swap_button.layout.display = "none"
        self.children: tuple[w.Widget, ...] = (self._goal, *self.children)

    def _draw(self) -> None:
        super()._draw()
        state, style = "Not met yet.", "clf-feedback"
        if is_met(self._entry, self.counts):
            state, style = (
                f"✓ Met. {self._entry['moral']} {self._save_once()}",
                f"{style} clf-right",
            )
        said = paragraph(f"Goal: {self._entry['goal']}", "clf-heading") + paragraph(state)
        self._goal.value = f'<div role="status" class="{style}">{said}</div>'

    def _summary(self) -> Display:
        return Display() + f"Goal: {self._entry['goal']}" + super()._summary()


def challenge(name: str) -> Challenge:
    """The explorer, with a goal that lights up when the counts meet it."""
    return Challenge(name)
