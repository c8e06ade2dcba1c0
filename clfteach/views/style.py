"""The style sheet that gives every view its look."""

from markupsafe import Markup

from ..paths import DATA
from ..writing.markup import tag

STYLE = tag("style", Markup((DATA / "live.css").read_text(encoding="utf-8")))


def in_style(*content: str) -> Markup:
    """A view's markup, for an output that is no widget and so must bring the style with it."""
    return tag("div", STYLE, *content, class_="clf clf-still")
