"""Hold a result back until the learner has made a prediction, even after Run All."""

from typing import TypeVar

from markupsafe import Markup

from ..writing.display import Display
from ..writing.markup import fold, tag
from .live import Live
from .parts import controls
from .quiz import QuizView

T = TypeVar("T")
LABEL = "Make your prediction first. Then open this to see the result."


def reveal(result: T) -> "T | Display | Curtain":
    """The result itself once the last quiz shown has an answer, and until then folded away.

    >>> question = ct.quiz("accuracy-predict")
    >>> ct.reveal(ct.examples.churn)
    Make your prediction first. Then open this to see the result.
    """
    if QuizView.latest is None or QuizView.latest.has_an_answer():
        return result
    return Curtain(result) if isinstance(result, Live) else _folded(result)


def _folded(result: object) -> Display:
    as_html = getattr(result, "_repr_html_", None)
    html = Markup(as_html()) if as_html else tag("pre", repr(result))
    return Display(LABEL, fold(LABEL, html))


class Curtain(Live):
    """A live view cannot sit in a fold, so it waits behind a button."""

    def __init__(self, view: Live) -> None:
        super().__init__()
        self._view = view
        self._lay_out(controls(self._button(f"▶ {LABEL}", self._open)))

    def _open(self) -> None:
        self._lay_out(self._view)

    def _draw(self) -> None:
        """The view draws itself."""

    def _stand_in(self) -> Display:
        return _folded(self._view._stand_in())
