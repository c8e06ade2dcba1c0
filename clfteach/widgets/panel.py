"""A live view in which the picture is simply a function of a few controls."""

import ipywidgets as w

from ..arithmetic.counts import Counts
from ..views.scene import Scene
from ..writing.display import Display
from .live import Live
from .parts import Html


class Panel(Live):
    """A subclass makes the controls, and says in `_scene` what they come to."""

    def __init__(self, *inputs: w.Widget) -> None:
        super().__init__()
        self._picture = Html()
        for control in inputs:
            self._watch(control)

    def _scene(self) -> Scene:
        raise NotImplementedError

    @property
    def counts(self) -> Counts | None:
        """The counts on show, if this view has any."""
        return self._scene().counts

    def _draw(self) -> None:
        self._picture.show(self._scene().html)

    def _stand_in(self) -> Display:
        return self._scene().stand_in()
