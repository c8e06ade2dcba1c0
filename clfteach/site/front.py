"""The front page: what the course is, a Start button, and the lessons."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader

from ..course.notebooks import read_notebook

HEADING = re.compile(r"^# +(?P<title>.+)\s*(?P<opening>[^#\s].*)?", re.MULTILINE)
NUMBERED = re.compile(r"(?P<number>\d+) · (?P<title>.+)")
# Every stock lesson opens with these words, which a list need not repeat.
PROMISE = "By the end you will be able to "


class Page(NamedTuple):
    address: str
    number: str
    title: str
    summary: str


def add_front_page(site: Path, folder: Path, files: list[Path]) -> None:
    notebooks = [path for path in files if path.suffix == ".ipynb" and len(path.parts) == 1]
    pages = [describe(folder / path) for path in notebooks]
    (site / "index.html").write_text(front_page(pages), encoding="utf-8")


def describe(path: Path) -> Page:
    """A notebook's entry: its first heading, and what it promises to teach."""
    address = f"notebooks/index.html?path={quote(path.name)}"
    texts = [cell.source for cell in read_notebook(path).cells if cell.cell_type == "markdown"]
    heading = HEADING.search("\n\n".join(texts))
    if not heading:
        return Page(address, "", path.stem, "")
    title = _plain(heading["title"])
    summary = _summary(_plain(heading["opening"] or ""))
    if numbered := NUMBERED.fullmatch(title):
        return Page(address, numbered["number"], numbered["title"], summary)
    return Page(address, "", title, summary)


def front_page(pages: list[Page]) -> str:
    templates = Environment(loader=PackageLoader(__package__, "pages"), autoescape=True)
    return templates.get_template("front.html").render(
        start=pages[0],
        lessons=[page for page in pages if page.number],
        others=[page for page in pages[1:] if not page.number],
    )


def _plain(markdown: str) -> str:
    without_links = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", markdown)
    return re.sub(r"[*`]", "", without_links).strip()


def _summary(opening: str) -> str:
    if not opening.startswith(PROMISE):
        return ""
    skill = opening.removeprefix(PROMISE)
    return skill[:1].upper() + skill[1:]
