"""A small SVG chart. Its colours come from the style sheet, so it follows the theme."""

import math
from collections.abc import Callable, Iterable
from html import escape
from typing import NamedTuple

Pair = tuple[float, float]
Format = Callable[[float], str]
PLAIN, SHARE = "{:g}".format, "{:.0%}".format


def round_up(value: float) -> float:
    """The next 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(value))
    return next(step * power for step in (1, 2, 5, 10, 20) if step * power >= value)


def ticks(span: Pair, most: int = 5) -> list[float]:
    step = round_up((span[1] - span[0]) / most)
    first, last = math.ceil(span[0] / step - 1e-9), math.floor(span[1] / step + 1e-9)
    return [float(f"{i * step:.15g}") for i in range(first, last + 1)]


def label(x: float, y: float, text: str, style: str = "clf-middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" class="{style}">{escape(text)}</text>'


class Chart(NamedTuple):
    width: int
    height: int
    xs: Pair = (0, 1)
    ys: Pair = (0, 1)
    left: int = 44

    def place(self, x: float, y: float) -> Pair:
        """In pixels. A point off the scale is pinned at the edge."""
        across = min(max((x - self.xs[0]) / (self.xs[1] - self.xs[0]), 0), 1)
        up = min((y - self.ys[0]) / (self.ys[1] - self.ys[0]), 1.04)
        right, bottom = self.width - 18, self.height - 36
        return self.left + across * (right - self.left), bottom - up * (bottom - 30)

    def x_axis(self, title: str, write: Format = SHARE) -> str:
        marks = ticks(self.xs, self.width // 60)
        labels = [label(self.place(x, 0)[0], self.height - 20, write(x)) for x in marks]
        return "".join(labels) + label((self.left + self.width) / 2 - 9, self.height - 4, title)

    def y_axis(self, title: str, write: Format = SHARE) -> str:
        parts = label(0, 12, title, "clf-title")
        for y in ticks(self.ys):
            parts += self.line([(x, y) for x in self.xs], "clf-grid")
            parts += label(self.left - 6, self.place(0, y)[1] + 4, write(y), "clf-end")
        return parts

    def line(self, points: Iterable[Pair], style: str = "clf-line") -> str:
        places = (self.place(x, y) for x, y in points if not math.isnan(x + y))
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in places)
        return f'<polyline class="{style}" points="{path}"/>'

    def dot(self, x: float, y: float, style: str = "clf-here") -> str:
        return self.line([(x, y), (x, y)], style)  # a round-capped line of no length

    def svg(self, description: str, *parts: str) -> str:
        size = f'viewBox="0 0 {self.width} {self.height}" style="max-width:{self.width}px"'
        named = f'role="img" aria-label="{escape(description)}"'
        return f'<svg class="clf-chart" {size} {named}>{"".join(parts)}</svg>'
