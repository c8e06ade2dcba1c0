"""A column of options to pick from."""

from collections.abc import Sequence

import ipywidgets as w

from .parts import styled


class Choices(w.VBox):
    """The same buttons serve every question, so the keyboard's focus is never lost."""

    def __init__(self, buttons: list[w.Button]) -> None:
        super().__init__()
        self._buttons = buttons
        styled(self, "options")

    def offer(self, texts: Sequence[str], picked: int | None) -> None:
        for place, text in enumerate(texts):
            mark = "●" if place == picked else "○"
            self._buttons[place].description = f"{mark} {text}"
        self.children = self._buttons[: len(texts)]
