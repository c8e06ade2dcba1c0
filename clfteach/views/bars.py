"""A chart of shares, with one labelled bar to a line."""

from markupsafe import Markup

from ..writing.formats import shortened
from ..writing.markup import tag
from .chart import Chart, label, title

LINE = 20
LEFT = 250
FULL = 400


def bars(heading: str, shares: list[tuple[str, int, int]]) -> Markup:
    """Each share is a name, a part and a whole."""
    parts = [title(heading)]
    for line, (name, part, whole) in enumerate(shares, start=1):
        top = 4 + LINE * line
        bar = {"x": LEFT, "y": top, "height": LINE - 6}
        parts += [
            label(LEFT - 8, top + 11, shortened(name, 38), "clf-end"),
            tag("rect", width=FULL, class_="clf-track", **bar),
            tag("rect", width=f"{FULL * part / whole:.1f}", class_="clf-fill", **bar),
            label(LEFT + FULL + 8, top + 11, f"{part / whole:.0%}", "clf-start"),
        ]
    said = "; ".join(f"{name}: {part} of {whole}" for name, part, whole in shares)
    return Chart(LEFT + FULL + 50, LINE * (len(shares) + 1) + 6).svg(f"{heading}. {said}", *parts)
