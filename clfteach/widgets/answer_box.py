"""A box in which Enter gives an answer, and merely clicking elsewhere does not."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w


class AnswerBox(w.Text):
    """The browser reports Enter first, and only then sends what was typed.

    Sending every keystroke would not help: the last ones can be held back until after Enter.
    """

    def __init__(self, on_enter: Callable[[], object], on_answer: Callable[[], object]) -> None:
        super().__init__(description="Your answer", continuous_update=False)
        self.is_awaiting_text = False
        self._on_enter = on_enter
        self._on_answer = on_answer
        self.on_msg(self._heard)
        self.observe(self._changed, "value")

    def _heard(self, _: object, message: dict[str, Any], buffers: object) -> None:
        if message.get("event") == "submit":
            self._on_enter()

    def _changed(self, _: object) -> None:
        if self.is_awaiting_text:
            self._on_answer()

    def empty(self) -> None:
        self.is_awaiting_text = False
        self.value = ""
