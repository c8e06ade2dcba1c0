"""What a view hands to the widget that shows it."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from ..arithmetic.counts import Counts
from ..writing.display import Display


class Scene(NamedTuple):
    """One frame of a live view."""

    html: Markup
    # What to show where widgets cannot run. It is made only when asked for.
    stand_in: Callable[[], Display]
    counts: Counts | None = None
