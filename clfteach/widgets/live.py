"""What every live view shares: its style, its error line and its stand-in for other viewers."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from ..markup import DATA, Display, paragraph

STYLE = f"<style>{(DATA / 'live.css').read_text(encoding='utf-8')}</style>"


def styled(widget: w.Widget, *classes: str) -> Any:
    for name in classes:
        widget.add_class(f"clf-{name}")
    return widget


def controls(*children: w.Widget) -> Any:
    return styled(w.HBox(children), "controls")


class Live(w.VBox):
    """Handlers change the state, and then `_draw` makes the widgets agree with it."""

    _draw: Callable[[], None]
    _summary: Callable[[], Display]
    _drawing = False
    # ipywidgets 7 would otherwise display the widget alone, without the stand-in.
    _ipython_display_ = None

    def _show(self, *children: w.Widget) -> None:
        self._problem = styled(w.HTML(), "problem")
        super().__init__([*children, self._problem, styled(w.HTML(STYLE), "style")])
        self.add_class("clf")
        self._redraw()

    def _redraw(self) -> None:
        self._drawing = True  # drawing moves the controls, and those moves are not the learner's
        try:
            self._draw()
        finally:
            self._drawing = False

    def _respond(self, handler: Callable[[], object]) -> None:
        """JupyterLab hides an exception in a callback, so it is shown in the view."""
        if self._drawing:
            return
        problem = ""
        for step in (handler, self._redraw):
            try:
                step()
            except Exception as error:
                problem = str(error) if isinstance(error, ValueError) else f"That failed: {error!r}"
        self._problem.value = problem and f'<div role="alert">{paragraph(problem)}</div>'

    def _watch(self, control: w.Widget, handler: Callable[[Any], object] = lambda _: None) -> Any:
        control.observe(lambda change: self._respond(lambda: handler(change.new)), "value")
        return control

    def _button(self, text: str, handler: Callable[[], object]) -> Any:
        button = w.Button(description=text)
        button.on_click(lambda _: self._respond(handler))
        return button

    def __repr__(self) -> str:
        return self._summary().text

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        summary = self._summary()
        stand_in = {"text/html": summary._repr_html_(), "text/plain": summary.text}
        return {"application/vnd.jupyter.widget-view+json": view, **stand_in}
