"""Number formats, escaping and a plain table: how everything in the kit is written down."""

import math
import tomllib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from html import escape
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "data"
UNDEFINED = "undefined"
Rows = Iterable[Sequence[str]]


def load(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def rounded(value: float | Decimal, places: int, mode: str = ROUND_HALF_UP) -> Decimal:
    """Round the digits a person would see, half up, where `round` goes to the even digit."""
    return Decimal(str(value)).quantize(Decimal(10) ** -places, mode, Context(prec=400))


def percent(value: float) -> str:
    """A rate as a percentage that reads 0% or 100% only when it is exactly that."""
    if math.isnan(value):
        return UNDEFINED
    shown = f"{rounded(value, 4):.2%}"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(shown, shown) if 0 < value < 1 else shown


def number(value: float, places: int = 3) -> str:
    if not math.isfinite(value):
        return UNDEFINED if math.isnan(value) else str(value)
    return f"{rounded(value, 0 if value == int(value) else places):z,f}"


def shortened(text: str, length: int = 18) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def short_names(names: Sequence[str], length: int = 18) -> list[str]:
    """Long names cut short at the end, or at the start if that is what tells them apart."""
    heads = [shortened(name, length) for name in names]
    tails = [shortened(name[::-1], length)[::-1] for name in names]
    return max(heads, tails, key=lambda cut: len(set(cut)))


def listing(values: Iterable[object], most: int = 8) -> str:
    shown = [repr(value) for value in values]
    return ", ".join(shown[:most]) + (", …" if len(shown) > most else "")


def paragraph(text: str, style: str = "clf-text") -> str:
    return f'<p class="{style}">{escape(text)}</p>' if text else ""


def fold(summary: str, html: str) -> str:
    """Closed until the reader asks. The attribute keeps JupyterLab's hands off the Enter key."""
    title = f'<summary style="cursor:pointer" data-lm-suppress-shortcuts>{summary}</summary>'
    return f"<details>{title}{html}</details>"


def table(header: Sequence[str], rows: Rows, align: str = "right") -> str:
    """A table of HTML cells, each row headed by its first. It needs no style sheet."""
    left, side = 'style="text-align:left"', f'style="text-align:{align}"'
    html = f"<th {left}>{header[0]}</th>" if header[0] else "<td></td>"
    html += "".join(f'<th scope="col" {side}>{cell}</th>' for cell in header[1:])
    html = f"<thead><tr>{html}</tr></thead>"
    for first, *rest in rows:
        cells = "".join(f"<td {side}>{cell}</td>" for cell in rest)
        html += f'<tr><th scope="row" {left}>{first}</th>{cells}</tr>'
    return f'<table style="font-size:1em;margin-left:0">{html}</table>'


def block(html: str, large: bool = False) -> str:
    """Wrap a cell's result, so that JupyterLab does not typeset "$100 and $10" as maths."""
    size = ' style="font-size:28px;min-height:500px"' if large else ""
    return f'<div class="mathjax_ignore tex2jax_ignore"{size}>{html}</div>'


@dataclass(frozen=True, repr=False)
class Display:
    """A cell's result: HTML for the reader, and the same numbers as text. Add text to it."""

    text: str = ""
    html: str = ""
    large: bool = False

    def __add__(self, more: "Display | str") -> "Display":
        more = Display(more, paragraph(more)) if isinstance(more, str) else more
        return Display(f"{self.text}\n{more.text}".strip(), self.html + more.html, self.large)

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return block(self.html, self.large)


def text_table(
    header: list[str], rows: Rows, write: Callable[[str], str] = escape, align: str = "right"
) -> Display:
    """A table of plain text, each cell of which `write` turns into HTML."""
    rows = list(rows)
    text = "\n".join(" | ".join(row).replace("\n", " ") for row in [header, *rows])
    html = table(list(map(escape, header)), [list(map(write, row)) for row in rows], align)
    return Display(text, html)
