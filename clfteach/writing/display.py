"""A cell's result, in two forms: HTML for the reader, and the same numbers as plain text."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from .markup import NOTHING, Rows, cell_output, joined, paragraph, table


@dataclass(frozen=True, repr=False)
class Display:
    text: str = ""
    html: Markup = NOTHING
    large: bool = False

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return cell_output(self.html, large=self.large)


def stack(*parts: Display | str, large: bool = False) -> Display:
    """One part under another. A string becomes a paragraph, and an empty one is left out."""
    shown = [Display(part, paragraph(part)) if isinstance(part, str) else part for part in parts]
    text = "\n".join(part.text for part in shown if part.text)
    return Display(text.strip(), joined(part.html for part in shown), large)


def text_table(
    header: list[str], rows: Rows, mark_up: Callable[[str], str] = str, align: str = "right"
) -> Display:
    """A table of plain text. `mark_up` may dress each cell below the header, for the HTML."""
    rows = list(rows)
    lines = [" | ".join(row).replace("\n", " ") for row in [header, *rows]]
    dressed = [[mark_up(cell) for cell in row] for row in rows]
    return Display("\n".join(lines), table(header, dressed, align))
